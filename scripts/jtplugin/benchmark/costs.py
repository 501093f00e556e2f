"""Compares the compile time and memory of the plugin with those of stock GCC."""

from collections.abc import Mapping, Sequence

from .report import Row, compute_ratio
from .toolchain import Compilation

COST_COLUMNS = [
    ("compile: stock", "seconds stock", ".3f"), ("plugin", "seconds plugin", ".3f"),
    ("ratio", "seconds plugin/stock", ".3f"), ("threader: stock", "threader_seconds stock", ".5f"),
    ("plugin", "threader_seconds plugin", ".5f"), ("ratio", "threader_seconds plugin/stock", ".2f"),
    ("peak memory ratio", "peak_kb plugin/stock", ".3f")]


def sum_costs(parts: Sequence[Compilation]) -> dict[str, float]:
    return {"seconds": sum(part.seconds for part in parts),
            "threader_seconds": sum(part.threader_seconds for part in parts),
            "peak_kb": max(part.peak_kb for part in parts)}


def compare_costs(by_variant: Mapping[str, Sequence[Compilation]]) -> Row:
    """Return a row for COST_COLUMNS."""
    totals = {variant: sum_costs(parts) for variant, parts in by_variant.items()}
    row: Row = {}
    for cost in next(iter(totals.values())):
        stock, plugin = (totals.get(variant, {}).get(cost) for variant in ("stock", "plugin"))
        row |= {f"{cost} stock": stock, f"{cost} plugin": plugin,
                f"{cost} plugin/stock": compute_ratio(plugin, stock)}
    return row
