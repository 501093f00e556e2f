"""Lists where the most branches execute, and where the plugin differs most from stock GCC."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from linecache import getline
from pathlib import Path

from ..diagnostics import Remark, parse_threads
from ..process import run
from ..profiles import (EXACT_METRICS, Location, Profile, Totals, get_source_line, group_profile,
                        map_lines_to_functions)
from .cachegrind import read_profile
from .counts import profile_programs
from .programs import Program
from .report import Report, format_rows
from .toolchain import Toolchain

HEADINGS = ("branches", "branches-stock", "instructions", "instructions-stock")
CELL_FORMATS = (",", "+,", ",", "+,")


def describe_function(symbol: str) -> str:
    return run(["c++filt", "--no-params", symbol]).stdout.strip()[:90]


def describe_line(location: str) -> str:
    file, _, number = location.rpartition(":")
    return f"{Path(file).name}:{number}  {' '.join(getline(file, int(number)).split())[:60]}"


# For each granularity: the key of a location, and the label of a key.
GROUPINGS: dict[str, tuple[Callable[[Location], str], Callable[[str], str]]] = {
    "functions": (lambda location: location.origin, describe_function),
    "lines": (lambda location: f"{location.file}:{location.line}", describe_line)}


def rank_keys(totals: Totals, stock: Totals, row_count: int) -> dict[str, list[tuple[str, int]]]:
    rankings = {"most branches left": totals["branches"].most_common(row_count)}
    for metric, counts in totals.items():
        for word, change in (("more", counts - stock[metric]), ("fewer", stock[metric] - counts)):
            if change:
                rankings[f"{word} {metric} than stock"] = change.most_common((row_count + 1) // 2)
    return rankings


def assign_threads(threads: Iterable[Remark], locations: Iterable[Location]
                   ) -> dict[str, list[str]]:
    """Return the descriptions of THREADS by function.

    A thread belongs to each function that executes its source line according to LOCATIONS, which
    accounts for inlining.
    """
    functions = map_lines_to_functions(locations)
    assigned = defaultdict(list)
    for thread in sorted(set(threads), key=lambda each: (each.location, each.text)):
        for function in functions[get_source_line(thread.location)]:
            assigned[function].append(f"{Path(thread.location).name}: {thread.text}")
    return assigned


def list_changed_functions(name: str, threads: Iterable[Remark], profiles: Sequence[Profile],
                           row_count: int) -> Report:
    """Report the functions whose counts differ most between the two PROFILES, with THREADS."""
    totals, stock = (group_profile(profile, GROUPINGS["functions"][0]) for profile in profiles)
    assigned = assign_threads(threads, (each for p in profiles for each in p["instructions"]))
    report = Report()
    for function in dict.fromkeys(
            function for title, ranking in rank_keys(totals, stock, row_count).items()
            if title.endswith("than stock") for function, _ in ranking):
        changes = {metric: totals[metric][function] - stock[metric][function]
                   for metric in EXACT_METRICS}
        report.data[function] = {**changes, "threads": assigned.get(function, [])}
    for function, row in sorted(report.data.items(), key=lambda item: -item[1]["instructions"]):
        report.text.append("\n    ".join([
            f"{name}: {describe_function(function)}: {row['instructions']:+,} instructions, "
            f"{row['branches']:+,} branches", *(row["threads"] or ["no thread on its lines"])]))
    return report


def list_hotspots(tools: Toolchain, programs: Sequence[Program], row_count: int) -> Report:
    """Report on the plugin variant, or on stock if the plugin is not selected."""
    variants = tools.get_threaded_variants()
    if "plugin" in variants:
        tools = replace(tools, variants={
            **tools.variants, "plugin": [*tools.variants["plugin"], "-fopt-info-optimized"]})
    profiled, failures = profile_programs(tools, programs, variants)
    report = Report(failures=failures)
    for name, by_variant in profiled.items():
        last = by_variant[variants[-1]]
        branch_count, instruction_count = (last.totals[metric] for metric in EXACT_METRICS)
        profiles = [read_profile(b.directory, b.build) for b in (last, by_variant["stock"])]
        report.text.append(f"{name} ({variants[-1]}): {branch_count:,} branches, "
                           f"{instruction_count:,} instructions\nsources: {last.build.tree.root}")
        for kind, (get_key, describe) in GROUPINGS.items():
            totals, stock = (group_profile(profile, get_key) for profile in profiles)
            for title, ranking in rank_keys(totals, stock, row_count).items():
                rows = {key: [value for metric, counts in totals.items()
                              for value in (counts[key], counts[key] - stock[metric][key])]
                        for key, _ in ranking}
                report.data.setdefault(name, {})[f"{kind}: {title}"] = {
                    key: dict(zip(HEADINGS, row, strict=True)) for key, row in rows.items()}
                report.text.append(format_rows(
                    f"{name}: {kind} with {title}", ["", "share", *HEADINGS],
                    [[describe(key), f"{row[0] / branch_count:.1%}",
                      *map(format, row, CELL_FORMATS)] for key, row in rows.items()]))
        threads = parse_threads("".join(part.stderr for part in last.build.compilations))
        changed = list_changed_functions(name, threads, profiles, row_count)
        report.text += changed.text
        report.data[name]["changed functions"] = changed.data
    return report
