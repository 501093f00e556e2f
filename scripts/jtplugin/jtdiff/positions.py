"""Lists the source positions of the branches that only stock GCC or only the plugin threads."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..diagnostics import parse_remarks
from ..stock_threads import UNKNOWN_POSITION, format_dump_flags, list_passes, read_stock_threads
from ..table import format_table
from .build import compile_unit
from .commands import Unit
from .measure import RESULT_DUMPS, read_plugin_dumps


@dataclass
class Position:
    position: str
    stock_passes: set[str]
    plugin_passes: set[str]
    rejection_reasons: set[str]


def collect_positions(unit: Unit) -> list[Position]:
    stock, plugin, reasons = (defaultdict[str, set[str]](set) for _ in range(3))
    levels = [flag for flag in unit.flags if flag.startswith("-O")]
    passes = list_passes([unit.compiler, *levels])
    with compile_unit(unit, format_dump_flags(passes)) as build:
        for pass_name, position in read_stock_threads(build.output.parent, passes):
            stock[position].add(pass_name)
    stock.pop(UNKNOWN_POSITION, None)
    with compile_unit(unit, RESULT_DUMPS, "jtplugin-optimized-missed") as build:
        for section in read_plugin_dumps(unit, build):
            for remark in parse_remarks(section.text):
                if remark.thread_number:
                    plugin[remark.location].add(section.pass_name)
                elif remark.rejection_reason:
                    reasons[remark.location].add(remark.rejection_reason)
    return [Position(unit.format_path(each), stock[each], plugin[each], reasons[each])
            for each in stock | plugin]


def merge_positions(positions: Sequence[Position]) -> list[Position]:
    """Merge the POSITIONS that several units have, such as those in a header, and sort them."""
    merged: dict[str, Position] = {}
    for each in positions:
        total = merged.setdefault(each.position, each)
        total.stock_passes |= each.stock_passes
        total.plugin_passes |= each.plugin_passes
        total.rejection_reasons |= each.rejection_reasons
    return sorted(merged.values(), key=lambda each: re.sub(
        r"\d+", lambda number: number[0].zfill(10), each.position))


def compare_positions(positions: Sequence[Position]) -> tuple[dict[str, object], list[str]]:
    """Return the JSON data and the lines of text."""
    merged = merge_positions(positions)
    only_stock = [{"position": each.position, "passes": sorted(each.stock_passes),
                   "reasons": sorted(each.rejection_reasons) or ["not found"]}
                  for each in merged if not each.plugin_passes]
    only_plugin = [{"position": each.position, "passes": sorted(each.plugin_passes)}
                   for each in merged if not each.stock_passes]
    common_count = len(merged) - len(only_stock) - len(only_plugin)
    lines = format_table([["only", "position"], *(
        [side, f"{row['position']}  {', '.join(row['passes'])}"
         + (f"  (plugin: {', '.join(row['reasons'])})" if "reasons" in row else "")]
        for side, rows in (("stock", only_stock), ("plugin", only_plugin)) for row in rows)])
    return ({"only_stock": only_stock, "only_plugin": only_plugin, "both": common_count},
            [*lines, f"positions threaded: {len(only_stock)} only by stock GCC, "
             f"{len(only_plugin)} only by the plugin, {common_count} by both"])
