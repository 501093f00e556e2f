"""The views of a set of units: the summary table, positions, a GIMPLE diff and a CFG drawing."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from ..dumps import Section
from ..parallel import map_parallel
from ..process import ToolError
from . import drawing, gimple_diff, measure, positions, summary, symbols
from .build import compile_unit
from .commands import Unit
from .listing import DUMP_FLAG
from .selection import Selection

Result = TypeVar("Result")
View = tuple[object, list[str]]  # the data for --json, and the lines of text


@dataclass
class Viewer:
    options: argparse.Namespace
    selection: Selection

    def map_units(self, function: Callable[[Unit], Result],
                  units: Sequence[Unit]) -> dict[Unit, Result]:
        """Return FUNCTION's results for the UNITS on which it succeeds, and record the failures."""
        def try_unit(unit: Unit) -> Result | ToolError:
            try:
                return function(unit)
            except ToolError as error:
                return error

        results = map_parallel(try_unit, units, self.options.jobs, "files")
        self.selection.failures += [str(each) for each in results.values()
                                    if isinstance(each, ToolError)]
        return {unit: each for unit, each in results.items() if not isinstance(each, ToolError)}

    def find_function(self, units: Sequence[Unit], pass_name: str, plugin_dump: str,
                      hint: str) -> tuple[Unit, list[Section]]:
        """Find the requested function in the dumps of PASS_NAME. HINT says why it may be absent."""
        function = self.options.gimple or self.options.draw

        def search_unit(unit: Unit) -> symbols.SearchResult:
            with compile_unit(unit, [DUMP_FLAG], plugin_dump) as build:
                return symbols.search_sections(build.read_dumps(pass_name), function)

        results = self.map_units(search_unit, units)
        if not results:
            raise ToolError("no file could be compiled")
        return symbols.select_unique_match(results, function, hint)

    def add_messages(self, data: dict[str, object]) -> dict[str, object]:
        return data | {"notes": self.selection.notes, "failures": self.selection.failures}

    def list_positions(self) -> View:
        parts = self.map_units(positions.collect_positions, self.selection.units)
        data, lines = positions.compare_positions([*chain.from_iterable(parts.values())])
        return self.add_messages(data), lines if parts else []

    def summarize_units(self) -> View:
        parts = self.map_units(measure.compare_builds, self.selection.units)
        merged = summary.merge_comparisons(parts.values())
        row_count = None if self.options.all else self.options.top
        return (self.add_messages(summary.serialize_summary(merged)),
                summary.format_summary(merged, row_count) if parts else [])

    def diff_gimple(self) -> View:
        hint = "may have inlined it everywhere"
        unit, stock = self.find_function(self.selection.units, "optimized", "",
                                         f"stock GCC {hint}")
        _, plugin = self.find_function([unit], "optimized", "jtplugin", f"the plugin build {hint}")
        left, right = ({each.symbol: each.text for each in side} for side in (stock, plugin))
        diffs = {symbol: gimple_diff.diff_listings(left.get(symbol, ""), right.get(symbol, ""))
                 for symbol in left | right}
        return ({symbol: [{"stock": one, "plugin": other} for one, other in rows]
                 for symbol, rows in diffs.items()},
                [line for symbol, rows in diffs.items()
                 for line in (f";; {symbol}", *gimple_diff.format_diff(rows, self.options.width))])

    def draw_cfg(self) -> View:
        unit, sections = self.find_function(self.selection.units, "jtplugin", drawing.PLAN_DUMP,
                                            "it may be unused, or the plugin did not run")
        draw = drawing.draw_thread if self.options.thread else drawing.draw_instance
        return draw(self.options, unit, sections)
