"""Builds a unit with and without the plugin, and collects the metrics of each function."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ..compiler import query_compiler
from ..diagnostics import Diagnostic, parse_remarks, parse_threads, parse_warnings
from ..dumps import STOCK_THREADERS, Section, strip_clone_suffix
from ..process import ToolError, run
from .build import Build, compile_unit
from .commands import Unit

THREADING_PASSES = (*STOCK_THREADERS, "dom")
RESULT_DUMPS = ("-fdump-tree-optimized", "-fdump-tree-vect-optimized")

STOCK_THREAD_COUNT = re.compile(r"\nJumps threaded: (\d+)")
BRANCH = re.compile(r"\n  (?:if \(|switch \(|goto (?!<bb ))")
NM_FUNCTION = re.compile(r"^[0-9a-f]+ ([0-9a-f]+) [TtWw] (.*)", re.MULTILINE)
METRICS = ("threads", "branches", "size", "vectorized")


@dataclass(frozen=True)
class Rejection:
    position: str
    reason: str
    benefit: float | None  # branches per call; None for a limit on the whole function


@dataclass
class Function:
    file: str
    symbol: str
    name: str
    stock: Counter[str]  # by the names in METRICS
    plugin: Counter[str]
    rejections: list[Rejection]


@dataclass
class Comparison:
    functions: list[Function]
    warnings: dict[str, list[Diagnostic]]  # for "stock" and "plugin": those that the other lacks


class BuildMetrics:
    """The metrics of one build, by symbol."""

    def __init__(self, build: Build, nm: str) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.names: dict[str, str] = {}
        self.warnings = parse_warnings(build.stderr)
        for section in build.read_dumps("optimized"):
            self.add_count(section, "branches", len(BRANCH.findall(section.text)))
        for section in build.read_dumps("vect"):
            self.add_count(section, "vectorized", sum(
                each.text.startswith("loop vectorized") for each in parse_remarks(section.text)))
        listing = run([nm, "-S", "--defined-only", build.output]).stdout
        for size, symbol in NM_FUNCTION.findall(listing):
            # An alias has a size too, but no dump.
            if strip_clone_suffix(symbol) in self.counts and not symbol.endswith(".localalias"):
                self.counts[strip_clone_suffix(symbol)]["size"] += int(size, 16)

    def add_count(self, section: Section, metric: str, count: int) -> None:
        self.names.setdefault(section.origin, section.name)
        self.counts[section.origin][metric] += count


def read_plugin_dumps(unit: Unit, build: Build) -> list[Section]:
    sections = build.read_dumps("jtplugin")
    if not sections and build.read_dumps("optimized"):
        raise ToolError(f"{unit.name}: the plugin wrote no dump, so it did not run; it needs "
                        "-O1 or higher, without -fno-thread-jumps")
    return sections


def collect_rejections(unit: Unit, sections: Sequence[Section]) -> dict[str, list[Rejection]]:
    """Return the rejections by symbol, once for each position and reason.

    A search that ends at a limit has found no thread, and is omitted. So is a rejection at a
    position that a later instance threads. The benefit is the estimate of the last instance.
    SECTIONS must be in pass order.
    """
    rejections: dict[str, dict[tuple[str, str], Rejection]] = defaultdict(dict)
    threaded_later: set[str] = set()
    for _, instance in groupby(reversed(sections), lambda section: section.pass_name):
        remarks = [(section.origin, remark) for section in instance
                   for remark in parse_remarks(section.text)]
        for symbol, remark in sorted(remarks, key=lambda pair: -(pair[1].benefit or 0)):
            if ((remark.benefit is not None or remark.text.startswith("function refused"))
                    and remark.location not in threaded_later):
                key = unit.format_path(remark.location), remark.rejection_reason
                rejections[symbol].setdefault(key, Rejection(*key, remark.benefit))
        threaded_later |= {remark.location for _, remark in remarks if remark.thread_number}
    return {symbol: [*each.values()] for symbol, each in rejections.items()}


def compare_builds(unit: Unit) -> Comparison:
    nm = query_compiler(unit.compiler, "-print-prog-name=nm")
    stock_dumps = [f"-fdump-tree-{name}-stats" for name in THREADING_PASSES]
    with compile_unit(unit, [*RESULT_DUMPS, *stock_dumps]) as build:
        stock = BuildMetrics(build, nm)
        for section in build.read_dumps("|".join(THREADING_PASSES)):
            for count in STOCK_THREAD_COUNT.findall(section.text):
                stock.add_count(section, "threads", int(count))

    with compile_unit(unit, RESULT_DUMPS, "jtplugin-optimized-missed") as build:
        plugin = BuildMetrics(build, nm)
        sections = read_plugin_dumps(unit, build)
    for section in sections:
        if thread_count := len(parse_threads(section.text)):
            plugin.add_count(section, "threads", thread_count)
    rejections = collect_rejections(unit, sections)

    file = unit.name
    names = {section.origin: section.name for section in sections if section.origin in rejections}
    return Comparison([Function(file, symbol, name, stock.counts[symbol], plugin.counts[symbol],
                                rejections.get(symbol, []))
                       for symbol, name in (names | plugin.names | stock.names).items()],
                      {"stock": [each for each in stock.warnings if each not in plugin.warnings],
                       "plugin": [each for each in plugin.warnings if each not in stock.warnings]})
