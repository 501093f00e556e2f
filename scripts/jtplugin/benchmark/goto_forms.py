"""The modes `generated-lexers` and `dispatch`: switch dispatch against the same code with gotos."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from string import ascii_lowercase

from ..cache import Cache
from ..command_line import select_names
from ..process import run
from .counts import collect_metrics, compare_outputs, compute_ratios, profile_programs
from .inputs import WORKLOADS
from .lexers import KEYWORDS
from .programs import PROGRAMS, Program, SourceTree
from .report import Report, Row, compute_ratio, format_metrics
from .toolchain import Toolchain

INTERPRETER = "lua5.4"
SIZES = ("40", "120", "450")  # numbers of keywords
TOKEN_COUNT = 100_000
IDENTIFIER_COUNT = 50
METRIC_FORMATS = {"instructions": ",", "branches": ",", "seconds": ".3f"}


def format_re2c_input(keywords: Sequence[str]) -> list[str]:
    # In the loop of --loop-switch, `continue` would not start the next token.
    patterns = [*(f'"{keyword}"' for keyword in keywords), "[a-z]+", "[0-9]+"]
    return ["unsigned long lex(const unsigned char *YYCURSOR, const unsigned char *end) {",
            "  unsigned long sum = 0;", "next:;", "/*!re2c",
            '  re2c:define:YYCTYPE = "unsigned char";', "  re2c:yyfill:enable = 0;",
            *(f"  {pattern} {{ sum = sum * 3 + {token}; goto next; }}"
              for token, pattern in enumerate(patterns, 1)),
            r'  "\x00" { return sum; }', "  * { goto next; }", "*/", "}"]


def format_ragel_input(keywords: Sequence[str]) -> list[str]:
    patterns = [*(f"'{keyword}'" for keyword in keywords), "[a-z]+", "[0-9]+"]
    return ["%%{", "  machine lexer;", "  alphtype unsigned char;", "  main := |*",
            *(f"    {pattern} => {{ sum = sum * 3 + {token}; }};"
              for token, pattern in enumerate(patterns, 1)),
            "    any;", "  *|;", "  write data;", "}%%",
            "unsigned long lex(const unsigned char *p, const unsigned char *pe) {",
            "  const unsigned char *eof = pe, *ts, *te;", "  unsigned long sum = 0;",
            "  int cs, act;", "  %% write init;", "  %% write exec;", "  return sum;", "}"]


@dataclass(frozen=True)
class Generator:
    format_input: Callable[[Sequence[str]], list[str]]
    options: Mapping[str, Sequence[str]]  # by form; they also turn off #line directives


GENERATORS = {
    "re2c": Generator(format_re2c_input, {"switch": ["-i", "--loop-switch"], "goto": ["-i"]}),
    "ragel": Generator(format_ragel_input, {"switch": ["-L", "-G1"], "goto": ["-L", "-G2"]})}


class GeneratedProgram(Program):
    """A program whose sources are absolute paths in the cache, instead of files of a package."""

    def fetch_source(self, cache: Cache) -> SourceTree:
        return SourceTree(Path(self.sources[0]).parent, "")


def generate_words(count: int) -> list[str]:
    """Return COUNT distinct words: KEYWORDS, followed by random words."""
    random, words = Random(0), dict.fromkeys(KEYWORDS[:count])
    while len(words) < count:
        words["".join(random.choices(ascii_lowercase, k=random.randint(3, 9)))] = None
    return list(words)


def generate_lexer(tools: Toolchain, name: str, keyword_count: int, form: str) -> Program:
    """Run the generator NAME. The lexer's input has keywords, identifiers and numbers."""
    generator, label = GENERATORS[name], f"{name}-{keyword_count}-{form}"
    words = generate_words(keyword_count + IDENTIFIER_COUNT)
    source = tools.create_unit(f"{label}.in", generator.format_input(words[:keyword_count])).source
    command = [name, *generator.options[form], str(source), "-o", "lexer.c"]
    directory, _ = tools.cache.get_entry(
        f"generated/{label}", [command, run([name, "--version"]).stdout],
        lambda directory: run(command, directory).stderr)
    text = " ".join(Random(1).choices([*words, "0", "42", "65536"], k=TOKEN_COUNT))
    return GeneratedProgram(label, [str(directory / "lexer.c")], WORKLOADS / "lexer.c",
                            lambda root: text.encode())


def compare_forms(tools: Toolchain, forms: Mapping[str, tuple[Program, Program]]) -> Report:
    """FORMS holds pairs of a switch form, built in each variant, and a goto form, in stock."""
    variants = tools.get_threaded_variants()
    switches, gotos = zip(*forms.values(), strict=True)
    switch_builds, _ = profile_programs(tools, switches, variants)
    goto_builds, _ = profile_programs(tools, gotos, ["stock"])
    report = Report()
    for name, (switch, goto) in forms.items():
        builds = {"goto": goto_builds[goto.name]["stock"], **switch_builds[switch.name]}
        report.failures += compare_outputs(name, builds)
        metrics = {form: collect_metrics(build) for form, build in builds.items()}
        row: Row = {f"{metric} {form}": value for form, values in metrics.items()
                    for metric, value in values.items()}
        row["seconds plugin/slower"] = compute_ratio(
            row.get("seconds plugin"), max(metrics[form]["seconds"] for form in ("goto", "stock")))
        report.data[name] = row | compute_ratios(metrics, [(each, "goto") for each in variants])
    for metric, specification in METRIC_FORMATS.items():
        columns = [(form, f"{metric} {form}", specification) for form in (*variants, "goto")]
        columns += [(pair, f"{metric} {pair}", ".3f")
                    for pair in ("stock/goto", "plugin/goto", "plugin/slower")]
        title = (f"Executed {metric}" if metric != "seconds"
                 else "Compiling, in seconds (slower: the larger of stock and goto)")
        report.text.append(format_metrics(title, columns, report.data))
    return report


def measure_lexers(tools: Toolchain, names: Sequence[str]) -> Report:
    """NAMES selects some of GENERATORS and of SIZES."""
    select_names("generator or size", names, [*GENERATORS, *SIZES])
    generators, sizes = ([each for each in known if each in names] or list(known)
                         for known in (tuple(GENERATORS), SIZES))
    return compare_forms(tools, {
        f"{name} {size}": (generate_lexer(tools, name, int(size), "switch"),
                           generate_lexer(tools, name, int(size), "goto"))
        for name in generators for size in sizes})


def measure_dispatch(tools: Toolchain) -> Report:
    goto = PROGRAMS[INTERPRETER]
    switch = replace(goto, flags=[*goto.flags, "-DLUA_USE_JUMPTABLE=0"])
    return compare_forms(tools, {INTERPRETER: (switch, goto)})
