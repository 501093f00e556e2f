"""The default mode: execution counts, code size and compile cost."""

from collections.abc import Collection, Mapping, Sequence

from ..profiles import EXACT_METRICS, METRIC_EVENTS
from .build import build_programs
from .cachegrind import ProfiledBuild, profile_build
from .costs import COST_COLUMNS, compare_costs, sum_costs
from .programs import Program
from .report import Report, Row, append_geomean, compute_ratio, format_metrics
from .toolchain import PEER, Toolchain, measure_text_bytes

METRIC_HEADINGS = {**{metric: metric for metric in METRIC_EVENTS}, "text_bytes": ".text"}
PAIRS = (("stock", "none"), ("plugin", "none"), ("plugin", "stock"), (PEER, "stock"))
RATIO_COLUMNS = [(f"{prefix}{heading}", f"{metric} {variant}/stock", ".4f")
                 for variant, prefix in (("plugin", ""), (PEER, f"{PEER}: "))
                 for metric, heading in METRIC_HEADINGS.items()]
TABLES = {
    "Ratios to stock (below 1 is better)": RATIO_COLUMNS,
    **{f"{metric.title()} removed against none (gain: plugin's share / stock's)": [
        ("stock", f"{metric} removed stock", ".2%"), ("plugin", f"{metric} removed plugin", ".2%"),
        ("gain", f"{metric} gain", ".2f")] for metric in EXACT_METRICS},
    "Size of .text against none": [(variant, f"text_bytes {variant}/none", ".3f")
                                   for variant in ("stock", "plugin")],
    "Compiling, in seconds (in the last row, seconds are sums and the threader ratio is theirs)":
        COST_COLUMNS,
}


def compare_outputs(name: str, by_variant: Mapping[str, ProfiledBuild]) -> list[str]:
    """Return a message for each output that differs from that of the first variant."""
    outputs = {variant: each.directory / "output" for variant, each in by_variant.items()}
    base, expected = next(iter(outputs.items()))
    return [f"{name}: the output of {variant} differs from that of {base}: {output}, {expected}"
            for variant, output in outputs.items() if output.read_bytes() != expected.read_bytes()]


def profile_programs(tools: Toolchain, programs: Sequence[Program], variants: Sequence[str]
                     ) -> tuple[dict[str, dict[str, ProfiledBuild]], list[str]]:
    """Return the profiles by program and variant, and a message for each output that differs."""
    profiled = build_programs(tools, programs, variants, lambda b: profile_build(tools.cache, b))
    return profiled, [failure for item in profiled.items() for failure in compare_outputs(*item)]


def collect_metrics(profiled: ProfiledBuild) -> dict[str, float]:
    return {**profiled.totals, "text_bytes": sum(map(measure_text_bytes, profiled.build.objects)),
            **sum_costs(profiled.build.compilations)}


def compute_ratios(by_variant: Mapping[str, Mapping[str, float]],
                   pairs: Sequence[tuple[str, str]] = PAIRS) -> Row:
    return {f"{metric} {variant}/{base}": compute_ratio(by_variant.get(variant, {}).get(metric),
                                                        by_variant.get(base, {}).get(metric))
            for metric in (*METRIC_HEADINGS, "seconds", "peak_kb") for variant, base in pairs}


def create_row(programs: Collection[Mapping[str, ProfiledBuild]], ratios: Row) -> Row:
    """Combine RATIOS with the compile costs of PROGRAMS and the fractions that threading removes.

    The fractions of the mean are derived from the mean of the ratios.
    """
    row = compare_costs({
        variant: [part for program in programs for part in program[variant].build.compilations]
        for variant in next(iter(programs))}) | ratios
    for metric in EXACT_METRICS:
        stock, plugin = (None if ratio is None else 1 - ratio for ratio in
                         (row[f"{metric} stock/none"], row[f"{metric} plugin/none"]))
        row |= {f"{metric} removed stock": stock, f"{metric} removed plugin": plugin,
                f"{metric} gain": compute_ratio(plugin, stock) if stock and stock > 0 else None}
    return row


def measure_programs(tools: Toolchain, programs: Sequence[Program]) -> Report:
    profiled, failures = profile_programs(tools, programs, list(tools.variants))
    metrics = {name: {variant: collect_metrics(each) for variant, each in by_variant.items()}
               for name, by_variant in profiled.items()}
    ratios = append_geomean({name: compute_ratios(each) for name, each in metrics.items()})
    rows = {name: create_row([profiled[name]] if name in profiled else profiled.values(), row)
            for name, row in ratios.items()}
    versions = {program.name: program.fetch_source(tools.cache).version for program in programs}
    tables = [format_metrics(title, columns, rows) for title, columns in TABLES.items()
              if any(rows["geomean"][key] is not None for _, key, _ in columns)]
    return Report(tables, {"versions": versions, "figures": metrics, "comparison": rows}, failures)
