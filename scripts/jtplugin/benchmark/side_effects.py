"""The mode `harm`: checks for regressions in warnings, loops, size, profiles and determinism."""

import re
from collections.abc import Callable, Mapping, Sequence

from ..compiler import format_plugin_arguments
from ..diagnostics import parse_warnings
from ..dumps import read_sections
from ..parallel import log_progress, map_parallel
from ..process import ToolError
from .build import MEASURE_FLAGS, get_units
from .loop_checks import LEVELS, PAIR, compare_gcc_test_loops, compare_loops, compile_at_level
from .programs import Program
from .report import Report, append_geomean, compute_ratio, format_metrics
from .toolchain import CompileError, Toolchain, Unit

INCONSISTENT_PROFILE = "profile: consistent before, inconsistent after"


def index_warnings(stderr: str) -> dict[tuple[str, ...], str]:
    """Key warnings by location and option: their text has ranges that threading changes."""
    return {(each.location, *re.findall(r"\[-W\S+\]$", each.text)):
            f"{each.location}: warning: {each.text}" for each in parse_warnings(stderr)}


def merge_reports(parts: Mapping[str, Report]) -> Report:
    return Report([text for part in parts.values() for text in part.text],
                  {name: part.data for name, part in parts.items()},
                  [failure for part in parts.values() for failure in part.failures])


def check_warnings(tools: Toolchain, programs: Sequence[Program], levels: Sequence[str]) -> Report:
    units = get_units(tools, *programs)
    report = Report()
    for level in levels:
        compiled = compile_at_level(tools, units, level)
        flags = " ".join(LEVELS[level])
        row = report.data[flags] = {"stock": 0, "added": 0, "gone": 0}
        for unit in units:
            stock, plugin = (index_warnings(compiled[unit, variant].stderr) for variant in PAIR)
            added = [f"{flags}: {line}" for key, line in plugin.items() if key not in stock]
            row["stock"] += len(stock)
            row["added"] += len(added)
            row["gone"] += len(stock.keys() - plugin.keys())
            report.failures += added
    report.text.append(format_metrics("Warnings", [(key, key, "d") for key in row], report.data))
    return report


def check_loops(tools: Toolchain, programs: Sequence[Program], levels: Sequence[str]) -> Report:
    units = get_units(tools, *programs)
    return merge_reports({
        " ".join(LEVELS[level]): compare_loops(tools, "the programs", units, level)
        for level in levels})


def check_size(tools: Toolchain, programs: Sequence[Program]) -> Report:
    bases = [variant for variant in tools.variants if variant != "plugin"]
    compiled = compile_at_level(tools, get_units(tools, *programs), "Os", list(tools.variants))
    rows = {}
    for program in programs:
        units = get_units(tools, program)
        sizes = {variant: sum(compiled[unit, variant].text_bytes for unit in units)
                 for variant in tools.variants}
        rows[program.name] = {base: compute_ratio(sizes["plugin"], sizes[base]) for base in bases}
    rows = append_geomean(rows)
    return Report(
        [format_metrics("Size of .text at -Os", [(f"plugin/{b}", b, ".4f") for b in bases], rows)],
        rows, [f".text at -Os is {ratio:.4f} times that of {base}"
               for base, ratio in rows["geomean"].items() if ratio and round(ratio, 6) > 1])


def check_profile(tools: Toolchain, programs: Sequence[Program]) -> Report:
    compiled = tools.compile_units(get_units(tools, *programs), ["plugin"],
                                   format_plugin_arguments(["dump=jtplugin"]))
    dumps = [dump for compilation in compiled.values()
             for dump in sorted(compilation.output.parent.glob("*.jtplugin*"))]
    if not dumps:
        raise ToolError("the plugin wrote no dumps, so its profiles cannot be checked")
    failures = [f"profile made inconsistent: {section.name} in {dump}" for dump in dumps
                for section in read_sections(dump) if INCONSISTENT_PROFILE in section.text]
    return Report([f"Profiles made inconsistent: {len(failures)} in {len(dumps)} dumps"],
                  {"dumps": len(dumps), "inconsistent": len(failures)}, failures)


def check_each_file(tools: Toolchain, programs: Sequence[Program], title: str,
                    find_failure: Callable[[Toolchain, Unit], str]) -> Report:
    """Apply FIND_FAILURE, which returns a message or an empty string, to each file of PROGRAMS."""
    units = get_units(tools, *programs)
    messages = map_parallel(lambda unit: find_failure(tools, unit), units, tools.jobs, "files")
    failures = list(filter(None, messages.values()))
    return Report([f"{title}: {len(failures)} of {len(units)} files"],
                  {"files": len(units), "failed": len(failures)}, failures)


def find_compare_debug_failure(tools: Toolchain, unit: Unit) -> str:
    try:
        tools.compile_unit(unit, "plugin", ["-fcompare-debug"])
    except CompileError as error:
        return str(error)
    return ""


def find_nondeterminism(tools: Toolchain, unit: Unit) -> str:
    # -pipe does not affect the object, but gives the second build its own cache entry.
    first, second = (tools.compile_unit(unit, "plugin", flags).output
                     for flags in (MEASURE_FLAGS, (*MEASURE_FLAGS, "-pipe")))
    is_equal = first.read_bytes() == second.read_bytes()
    return "" if is_equal else f"two builds differ: {first}, {second}"


# Each check takes the programs and the names of the selected levels.
CHECKS: dict[str, Callable[[Toolchain, Sequence[Program], Sequence[str]], Report]] = {
    "warnings": check_warnings,
    "loops": check_loops,
    "gcc-loops": lambda tools, *_: compare_gcc_test_loops(tools),
    "size": lambda tools, programs, _: check_size(tools, programs),
    "profile": lambda tools, programs, _: check_profile(tools, programs),
    "compare-debug": lambda tools, programs, _: check_each_file(
        tools, programs, "Failures of -fcompare-debug", find_compare_debug_failure),
    "repeat": lambda tools, programs, _: check_each_file(
        tools, programs, "Objects that differ between two builds", find_nondeterminism)}


def run_checks(tools: Toolchain, programs: Sequence[Program], names: Sequence[str],
               levels: Sequence[str]) -> Report:
    tools.require_variants(*PAIR)
    parts = {}
    for name in names:
        log_progress(f"checking {name}")
        parts[name] = CHECKS[name](tools, programs, levels)
    return merge_reports(parts)
