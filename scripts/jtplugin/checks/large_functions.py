"""Compile very large functions under a memory cap, with stock GCC too if jtplugin fails."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from tempfile import mkdtemp

from ..command_line import create_parser, parse_options, parse_positive, report_totals, select_names
from ..compiler import copy_plugin, format_plugin_flags
from ..parallel import run_parallel
from ..process import find_tool, run

MEMORY_BYTES = 4 << 30
PRELUDE = "void note(int); int fetch(void), flag; void f(int x, int **cells) {"


def repeat_line(template: str, count: int) -> list[str]:
    """Return COUNT lines, with `{0}` in TEMPLATE as the index and `{1}` as a permutation of it."""
    return [template.format(index, (index * 7 + 3) % count) for index in range(count)]


FUNCTIONS: dict[str, Callable[[], Iterable[str]]] = {
    "blocks": lambda: repeat_line("if (x & 1 << {0} % 8) note({0});", 50_000),
    "switches": lambda: 2 * ["switch (x) {", *repeat_line("case {0}: note({0}); break;", 10_000),
                             "}"],
    "states": lambda: ["for (;;) switch (x) {", "default: return;",
                       *repeat_line("case {0}: x = fetch() ? {1} : {0} + 1; break;", 10_000), "}"],
    "nest": lambda: ["int state = 0; if (x) note(0), state = 1;",
                     *repeat_line("while (fetch())", 200), "if (state) note(1);"],
    "phi": lambda: [*repeat_line("if (fetch()) {{ x = {0}; goto out; }}", 10_000),
                    "out: note(0); if (x & 1) note(1);"],
    "assignments": lambda: ["unsigned value = x ? (note(0), 1) : 2;",
                            *repeat_line("value = value * 3 ^ {0};", 50_000),
                            "if (value > 7) note(1);"],
    "stores": lambda: ["if (x) note(0), flag = 1;", *repeat_line("*cells[{0}] = {0};", 20_000),
                       "if (flag) note(1);"],
}


def main() -> int:
    parser = create_parser(__doc__)
    parser.add_argument("functions", nargs="*", metavar="FUNCTION",
                        help=f"{', '.join(FUNCTIONS)} (default: all)")
    parser.add_argument("--timeout", type=parse_positive, default=600, metavar="SECONDS",
                        help="processor time for one compilation (default: %(default)s)")
    options = parse_options(parser)
    names = select_names("function", options.functions, FUNCTIONS)
    gcc = find_tool(options.gcc)
    plugin = copy_plugin(options.plugin, options.plugin_arg, gcc)

    def compile_source(source: Path, flags: Sequence[str]) -> tuple[bool, str]:
        result = run(["prlimit", f"--as={MEMORY_BYTES}", f"--cpu={options.timeout}", gcc, "-O2",
                      *flags, "-S", source], source.parent, check=False)
        cause = "out of memory" if "memory" in result.stderr else "killed"
        outcome = "compiled" if result.status == 0 else cause
        return result.status == 0, f"{outcome} after {result.cpu_seconds:.1f} s"

    def check_function(name: str) -> bool:
        source = Path(mkdtemp(), f"{name}.c")
        source.write_text("\n".join([PRELUDE, *FUNCTIONS[name](), "}\n"]))
        passed, message = compile_source(source, format_plugin_flags(plugin, options.plugin_arg))
        if not passed:
            stock_passed, stock_message = compile_source(source, [])
            passed, message = not stock_passed, f"{message}; stock GCC: {stock_message}"
        print(f"{'PASS' if passed else 'FAIL'}: {name}: {message}", flush=True)
        return passed

    results = list(run_parallel(check_function, names, options.jobs))
    return report_totals(results.count(True), results.count(False))
