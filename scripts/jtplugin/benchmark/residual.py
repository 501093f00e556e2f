"""The mode `residual`: the threads that GCC's threaders still make after the plugin's instances."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from ..compiler import format_plugin_arguments
from ..diagnostics import parse_remarks
from ..dumps import read_text
from ..profiles import get_source_line, group_profile
from ..stock_threads import format_dump_flags, list_passes, read_stock_threads
from .cachegrind import ProfiledBuild, read_profile
from .counts import collect_metrics, compute_ratios, profile_programs
from .programs import Program
from .report import Report, Row, append_geomean, format_metrics, format_rows
from .toolchain import Toolchain

VARIANTS = ("plugin", "both")  # "both" also runs GCC's threaders
KEEP_ARGUMENT = "keep-stock-threaders=1"
RATIO_COLUMNS = [(metric, f"{metric} both/plugin", ".4f")
                 for metric in ("branches", "instructions")]
CAUSE_COLUMNS = [("threads", "threads", ","), ("lines", "lines", ","),
                 ("executed", "executed", ".3%"), ("removed", "removed", ".3%")]


@dataclass(frozen=True)
class ResidualBranch:
    """A branch that one of GCC's passes threads. The counts are those of its source line."""
    program: str
    position: str
    stock_pass: str
    reasons: Sequence[str]  # why the plugin did not thread it
    thread_count: int
    executed: int  # with the plugin alone
    removed: int  # by adding GCC's threaders
    program_total: int  # executed branches, with the plugin alone


def find_residual_branches(name: str, builds: Mapping[str, ProfiledBuild],
                           passes: Sequence[str]) -> Iterator[ResidualBranch]:
    before, after = (group_profile(read_profile(builds[variant].directory, builds[variant].build),
                                   lambda location: location.source_line)["branches"]
                     for variant in VARIANTS)
    threads: Counter[tuple[str, str]] = Counter()
    reasons = defaultdict(set)
    for part in builds["both"].build.compilations:
        threads.update(read_stock_threads(part.output.parent, passes))
        for dump in part.output.parent.glob("*t.jtplugin*"):
            for remark in parse_remarks(read_text(dump)):
                if remark.rejection_reason:
                    reasons[remark.location].add(remark.rejection_reason)
    for (stock_pass, position), count in threads.items():
        line = get_source_line(position)
        yield ResidualBranch(name, Path(position).name, stock_pass,
                             sorted(reasons[position]) or ["not found"], count,
                             before[line], before[line] - after[line], before.total())


def group_by_cause(branches: Sequence[ResidualBranch], program_count: int) -> dict[str, Row]:
    """Sum BRANCHES by pass and each reason. Counts become mean shares of a program's branches."""
    causes = defaultdict(list)
    for branch in branches:
        for reason in branch.reasons:
            causes[f"{branch.stock_pass}: {reason}"].append(branch)
    rows: dict[str, Row] = {}
    for cause, members in causes.items():
        lines = {(each.program, get_source_line(each.position)): each for each in members}.values()
        rows[cause] = {
            "threads": sum(each.thread_count for each in members), "lines": len(lines),
            "executed": sum(each.executed / each.program_total for each in lines) / program_count,
            "removed": sum(each.removed / each.program_total for each in lines) / program_count}
    return dict(sorted(rows.items(), key=lambda item: (item[1]["removed"], item[1]["executed"]),
                       reverse=True))


def list_residual_threads(tools: Toolchain, programs: Sequence[Program], row_count: int) -> Report:
    tools.require_variants("plugin")
    plugin_flags = tools.variants["plugin"]
    keep_flags = format_plugin_arguments([KEEP_ARGUMENT])
    passes = list_passes([*tools.get_base_command("plugin"), *keep_flags])
    dump_flags = [*format_plugin_arguments(["dump=jtplugin-missed-lineno"]),
                  *format_dump_flags(passes)]
    tools = replace(tools, variants={
        "plugin": plugin_flags, "both": [*plugin_flags, *keep_flags, *dump_flags]})
    profiled, failures = profile_programs(tools, programs, VARIANTS)
    ratios = append_geomean({
        name: compute_ratios({variant: collect_metrics(each) for variant, each in builds.items()},
                             [("both", "plugin")]) for name, builds in profiled.items()})
    branches = sorted((branch for name, builds in profiled.items()
                       for branch in find_residual_branches(name, builds, passes)),
                      key=lambda b: (-b.removed / b.program_total, -b.executed / b.program_total))
    causes = group_by_cause(branches, len(programs))
    return Report(
        [format_metrics("Executed with GCC's threaders after the plugin / with the plugin alone",
                        RATIO_COLUMNS, ratios),
         format_metrics("Residual threads by cause (mean shares of a program's executed branches)",
                        CAUSE_COLUMNS, dict(list(causes.items())[:row_count])),
         format_rows("Residual threads, by the share of the program's branches removed on the line",
                     ["", "pass", "threads", "executed", "removed", "share", "reasons"],
                     [[f"{b.program}: {b.position}", b.stock_pass, str(b.thread_count),
                       f"{b.executed:,}", f"{b.removed:,}", f"{b.removed / b.program_total:.3%}",
                       ", ".join(b.reasons)]
                      for b in branches[:row_count]])],
        {"comparison": ratios, "causes": causes, "branches": [*map(asdict, branches)]}, failures)
