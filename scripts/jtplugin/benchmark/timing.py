"""The mode `wall`: paired wall times, with each program linked at several offsets."""

import statistics
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ..paired_runs import (CONFIDENCE, divide_pairs, estimate_geomean, format_estimate,
                           time_interleaved)
from ..parallel import log_progress
from .build import Build, Workload, build_programs
from .programs import Program
from .report import Report, Row, format_rows
from .toolchain import PEER, Toolchain

# Without valgrind a workload is so short that process startup would hide part of a difference.
ITERATION_FACTOR = 5
# A loop's offset in its cache line can change a time by 10%, so the runs cycle through offsets.
CACHE_LINE_BYTES = 64
OFFSETS = range(0, CACHE_LINE_BYTES, 16)

Layouts = Sequence[Workload]  # one workload, linked at each of OFFSETS


def link_at_offsets(tools: Toolchain, name: str, objects: Sequence[Path],
                    libraries: Sequence[str] = ()) -> list[Path]:
    def compile_padding(offset: int) -> Path:
        code = f'__asm__(".text\\n.balign {CACHE_LINE_BYTES}\\n.skip {CACHE_LINE_BYTES + offset}");'
        return tools.compile_unit(tools.create_unit("padding.c", [code]), "driver").output

    return [tools.link_objects(name, [compile_padding(offset), *objects], libraries)
            for offset in OFFSETS]


def time_layouts(workloads: Mapping[str, Layouts], run_count: int) -> dict[str, list[float]]:
    return time_interleaved(workloads, run_count, lambda name, index:
                            workloads[name][index % len(OFFSETS)].run().wall_seconds)


def estimate_ratios(ratios: Mapping[str, Sequence[float]]) -> dict[str, Row]:
    """Estimate each group's mean ratio, and the mean of all groups, with one sample per run."""
    means = [statistics.geometric_mean(run) for run in zip(*ratios.values(), strict=True)]
    return {name: estimate_geomean(each) for name, each in {**ratios, "geomean": means}.items()}


def compare_times(groups: Mapping[str, Mapping[str, Layouts]], pairs: Sequence[tuple[str, str]],
                  run_count: int) -> Report:
    """Time the workloads of each group. A pair (A, B) requests the ratio of A's time to B's."""
    report = Report()
    seconds = {}
    forms = list(next(iter(groups.values())))
    for name, workloads in groups.items():
        log_progress(f"timing {name}")
        # These runs also warm the caches.
        if len({each.run().stdout for layouts in workloads.values() for each in layouts}) > 1:
            report.failures.append(f"{name}: the outputs of {', '.join(forms)} differ")
        seconds[name] = time_layouts(workloads, run_count)
    columns = {f"{form}/{base}": estimate_ratios({
        name: divide_pairs(times[form], times[base])
        for name, times in seconds.items()}) for form, base in pairs if {form, base} <= set(forms)}
    rows = []
    for name in [*groups, "geomean"]:
        times = seconds.get(name, {})
        ratios = {heading: column[name] for heading, column in columns.items()}
        report.data[name] = {"seconds": times, "ratios": ratios}
        rows.append([name, *(f"{1000 * statistics.median(times[form]):.1f}" if times else "-"
                             for form in forms), *map(format_estimate, ratios.values())])
    report.text.append(format_rows(
        f"Median wall time, and ratios of {run_count} paired runs (below 1 is faster): geometric "
        f"mean and its {CONFIDENCE:.0%} confidence interval",
        ["name", *(f"{form} ms" for form in forms), *columns], rows))
    return report


def time_programs(tools: Toolchain, programs: Sequence[Program], run_count: int) -> Report:
    def link_layouts(build: Build) -> Layouts:
        program = build.program
        objects = [*build.objects, build.driver_object]
        arguments = program.get_arguments(ITERATION_FACTOR)
        return [replace(build.workload, executable=path, arguments=arguments)
                for path in link_at_offsets(tools, program.name, objects, program.libraries)]

    return compare_times(build_programs(tools, programs, list(tools.variants), link_layouts),
                         [("stock", "none"), ("plugin", "stock"), (PEER, "stock")], run_count)
