"""The command line of scripts/bench."""

import argparse
import json
import sys
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from ..cache import Cache
from ..command_line import (add_directory_option, add_flags_option, create_parser, parse_options,
                            parse_positive, select_names)
from ..compiler import PLUGIN_NAME, PROJECT_ROOT, find_plugin, format_plugin_flags, query_compiler
from ..process import format_command
from . import (chart, counts, fitting, goto_forms, hotspots, interfaces, lexers, residual, shapes,
               side_effects, timing)
from .build import get_units
from .loop_checks import LEVELS
from .programs import HELD_OUT_PROGRAMS, PROGRAMS, Program
from .report import Report
from .toolchain import VARIANTS, Toolchain

MODES = {
    "counts": "execution counts, size and compile cost on the training set (the default)",
    "held-out": "the same on the validation set",
    "wall": "wall time in paired runs; `wall held-out` takes the validation set",
    "residual": "the threads that GCC's threaders still make after the plugin",
    "fit": "fit the plugin's parameters; names: programs, and NAME=VALUE,VALUE,...",
    "generated-lexers": "re2c and Ragel lexers against their goto form; names:\n"
                        f"{'':20}{' '.join([*goto_forms.GENERATORS, *goto_forms.SIZES])}",
    "dispatch": "Lua's switch dispatch against its computed gotos",
    "lexers": f"keyword lexers against their goto form; names: {' '.join(lexers.SIZES)}",
    "shapes": f"compile time on generated code; names: {' '.join(shapes.SHAPES)}",
    "interfaces": "compile time in other languages and with other flags; names: programs, and\n"
                  f"{'':20}{' '.join(interfaces.CASES)}",
    "harm": f"side effects; names: programs, and {' '.join(side_effects.CHECKS)}",
}
COUNT_MODES = ("counts", "held-out")
# The options that only some modes accept.
OPTION_MODES = {"hot": COUNT_MODES, "commands": COUNT_MODES, "chart": COUNT_MODES,
                "lto": COUNT_MODES, "profile_use": (*COUNT_MODES, "wall", "fit"),
                "levels": ("harm",),
                "peer": (*COUNT_MODES, "wall", "lexers"),
                "repeat": (*COUNT_MODES, "generated-lexers", "shapes", "interfaces")}
# The pairs of options that exclude each other, apart from the views.
CONFLICTS = (("peer", "lto"), ("peer", "profile_use"), ("peer", "hot"), ("commands", "lto"),
             ("commands", "profile_use"))


def format_option(attribute: str) -> str:
    return f"--{attribute.replace('_', '-')}"


def parse_arguments(arguments: Sequence[str] | None = None) -> argparse.Namespace:
    parser = create_parser(
        "Measure jtplugin against stock GCC and against no threading.\n\nmodes:\n"
        + "\n".join(f"  {mode:18}{purpose}" for mode, purpose in MODES.items()))
    parser.usage = "%(prog)s [MODE] [NAME ...] [options]"
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="what to measure or check (default: all)")
    add("--variants", metavar="LIST",
        help=f"of {','.join(VARIANTS)} (default: stock,plugin; all for --chart and harm)")
    add_flags_option(parser, "--flags", "all variants")
    add_flags_option(parser, "--plugin-flags", "the plugin variant only")
    add("--opt", default="-O2", metavar="LEVEL", help="default: %(default)s")
    add("--lto", action="store_true", help="compile and link the programs with -flto")
    add("--profile-use", action="store_true", help="train each variant on the workload first")
    add("--levels", metavar="LIST",
        help=f"for harm warnings and loops (default: {','.join(LEVELS)})")
    add_directory_option(parser, "--cache", "build/bench")
    add("--fresh", action="store_true", help="recompile, to time the variants under the same load")
    add("--runs", type=parse_positive, default=16, metavar="N",
        help="for wall and lexers (default: 16)")
    add("--repeat", type=parse_positive, metavar="N", help="average N compilations of each file")
    add("--peer", metavar="CLANG", help="also measure a Clang, such as clang-22")
    add("--json", action="store_true", help="print JSON instead of tables")
    add_view = parser.add_mutually_exclusive_group().add_argument
    add_view("--chart", type=Path, metavar="FILE.svg", help="also draw the counts and sizes")
    add_view("--hot", action="store_true", help="list hot and changed functions and lines")
    add_view("--commands", action="store_true", help="print the programs' compile commands")
    add("--top", type=parse_positive, default=20, metavar="N",
        help="rows for --hot and residual (default: 20)")
    options = parse_options(parser, arguments)
    options.mode = options.names.pop(0) if options.names and options.names[0] in MODES else "counts"
    if not options.opt.startswith("-O"):
        parser.error(f"--opt takes a level such as -O2, not '{options.opt}'")
    for option, modes in OPTION_MODES.items():
        if getattr(options, option) and options.mode not in modes:
            parser.error(f"{format_option(option)} is not valid in mode {options.mode}")
    for pair in CONFLICTS:
        if all(getattr(options, option) for option in pair):
            parser.error(f"{' and '.join(map(format_option, pair))} cannot be combined")
    if options.variants is None:
        needs_none = options.chart or options.mode == "harm"
        options.variants = ",".join(VARIANTS) if needs_none else "stock,plugin"
    if options.chart and (options.chart.suffix != ".svg" or not options.chart.parent.is_dir()):
        parser.error(f"--chart takes a .svg file in an existing directory, not '{options.chart}'")
    return options


def select_programs_and_cases(kind: str, names: Sequence[str], cases: Collection[str],
                              defaults: Sequence[str] = ()) -> tuple[list[Program], list[str]]:
    """Split NAMES into programs, which default to DEFAULTS or else all, and some of CASES."""
    select_names(f"{kind} or program", names, [*cases, *PROGRAMS])
    programs = [name for name in names if name in PROGRAMS] or defaults
    return ([PROGRAMS[name] for name in select_names("program", programs, PROGRAMS)],
            select_names(kind, [name for name in names if name in cases], cases))


def create_toolchain(options: argparse.Namespace) -> Toolchain:
    cache = Cache(options.cache)
    names = select_names("variant", options.variants.split(","), VARIANTS)
    flags = {"none": ["-fno-thread-jumps"], "stock": []}
    if "plugin" in names:
        plugin = (options.plugin or PROJECT_ROOT / PLUGIN_NAME).absolute()
        if not options.commands:
            # The copy survives a rebuild, and its path adds its digest to every cache key.
            plugin = cache.store_file("plugins", PLUGIN_NAME, find_plugin(plugin).read_bytes())
        flags["plugin"] = [*format_plugin_flags(plugin, options.plugin_arg), *options.plugin_flags]
    tools = Toolchain(cache, [options.opt, *options.flags], {name: flags[name] for name in names},
                      options.jobs, options.fresh, options.repeat or 1).with_compiler(options.gcc)
    if options.peer:
        tools = tools.with_peer(options.peer, lexers.PEER_FLAGS if options.mode == "lexers" else ())
    return replace(tools, use_lto=options.lto, use_profile=options.profile_use)


def list_commands(tools: Toolchain, programs: Sequence[Program]) -> Report:
    """Report the compile commands of the last selected variant."""
    commands = {program.name: [format_command(tools.get_command(unit, list(tools.variants)[-1]))
                               for unit in get_units(tools, program)] for program in programs}
    return Report(["\n".join(lines) for lines in commands.values()], commands)


def run_mode(options: argparse.Namespace) -> Report:
    tools = create_toolchain(options)
    if not options.commands:
        tools.check_variants()
    names = options.names
    match options.mode:
        case "lexers":
            return lexers.time_lexers(tools, select_names("lexer", names, lexers.SIZES),
                                      options.runs)
        case "generated-lexers":
            return goto_forms.measure_lexers(tools, names)
        case "dispatch":
            select_names("interpreter", names, [goto_forms.INTERPRETER])
            return goto_forms.measure_dispatch(tools)
        case "fit":
            programs = select_names("program", [name for name in names if "=" not in name],
                                    PROGRAMS)
            return fitting.fit_parameters(tools, [PROGRAMS[name] for name in programs],
                                          [name for name in names if "=" in name])
        case "shapes":
            return shapes.time_shapes(tools, select_names("shape", names, shapes.SHAPES))
        case "interfaces":
            return interfaces.time_interfaces(tools, *select_programs_and_cases(
                "case", names, interfaces.CASES, interfaces.DEFAULT_PROGRAMS))
        case "harm":
            levels = select_names("level", options.levels.split(",") if options.levels else [],
                                  LEVELS)
            return side_effects.run_checks(
                tools, *select_programs_and_cases("check", names, side_effects.CHECKS), levels)
    return run_program_mode(tools, options)


def run_program_mode(tools: Toolchain, options: argparse.Namespace) -> Report:
    names, is_held_out = options.names, options.mode == "held-out"
    if options.mode == "wall" and names[:1] == ["held-out"]:
        names, is_held_out = names[1:], True
    known = HELD_OUT_PROGRAMS if is_held_out else PROGRAMS
    programs = [known[name] for name in select_names("program", names, known)]
    if options.mode == "wall":
        return timing.time_programs(tools, programs, options.runs)
    if options.mode == "residual":
        return residual.list_residual_threads(tools, programs, options.top)
    if options.commands:
        return list_commands(tools, programs)
    if options.hot:
        return hotspots.list_hotspots(tools, programs, options.top)
    if options.chart:
        tools.require_variants(*VARIANTS)
    report = counts.measure_programs(tools, programs)
    if options.chart:
        version = query_compiler(tools.compiler, "-dumpfullversion")
        caption = f"GCC {version}, {format_command(tools.flags)}"
        options.chart.write_bytes(chart.draw_chart(report.data["comparison"], caption).encode())
    return report


def main() -> int:
    options = parse_arguments()
    report = run_mode(options)
    print(json.dumps({**report.data, "failures": report.failures}, indent=2) if options.json
          else "\n\n".join(report.text), flush=True)
    for failure in report.failures:
        print(f"FAIL: {failure}", file=sys.stderr)
    return 1 if report.failures else 0
