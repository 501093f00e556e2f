"""Selects the units to compare, and finds the plugin for their compilers."""

import argparse
import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..compiler import find_loadable_plugin, format_plugin_arguments, format_plugin_flags
from ..process import ToolError, run
from .commands import Unit, parse_command, read_database, split_words


@dataclass
class Selection:
    units: list[Unit]
    notes: list[str] = field(default_factory=list)  # how it differs from the user's build
    failures: list[str] = field(default_factory=list)

    def skip_units(self, is_skipped: Callable[[Unit], bool], cause: str) -> None:
        kept = [unit for unit in self.units if not is_skipped(unit)]
        if not kept:
            raise ToolError(f"every source is {cause}")
        if skipped_count := len(self.units) - len(kept):
            self.notes.append(f"skipped {skipped_count} of {len(self.units)} commands: {cause}")
        self.units = kept


def is_database(word: str) -> bool:
    return word.lower().endswith(".json") or (os.path.isdir(word) and not shutil.which(word))


def read_input(words: Sequence[str]) -> Selection:
    first, *rest = words
    entries = (read_database(Path(first)) if is_database(first) else
               [parse_command(words if rest else split_words(first, "the argument"), Path.cwd())])
    if not any(entries):
        raise ToolError(f"no C, C++ or Fortran source is compiled by: {' '.join(words)}")
    selection = Selection([unit for units in entries for unit in units])
    if empty := [number for number, units in enumerate(entries, 1) if not units]:
        selection.notes.append(f"skipped {len(empty)} of {len(entries)} entries, such as entry "
                               f"{empty[0]}: no C, C++ or Fortran source is compiled to code")
    return selection


def add_plugin_flags(selection: Selection, options: argparse.Namespace) -> None:
    """Skip the units of other compilers, and record a failure for each GCC without a plugin."""
    load_flags: dict[str, list[str]] = {}
    other_compilers = []
    for compiler in dict.fromkeys(unit.compiler for unit in selection.units):
        try:
            if "Free Software Foundation" in run([compiler, "--version"]).stdout:
                load_flags[compiler] = format_plugin_flags(
                    find_loadable_plugin(compiler, options.plugin))
            else:
                other_compilers.append(compiler)
        except (ToolError, OSError) as error:
            selection.failures.append(str(error))
    selection.skip_units(lambda unit: unit.compiler in other_compilers,
                         f"compiled by {' or '.join(other_compilers)}, which is not GCC")
    if not load_flags:
        raise ToolError("\n".join(selection.failures))
    selection.units = [replace(unit, plugin_flags=(*load_flags[unit.compiler], *unit.plugin_flags,
                                                   *format_plugin_arguments(options.plugin_arg)))
                       for unit in selection.units if unit.compiler in load_flags]


def select_units(options: argparse.Namespace, split_links: bool = False) -> Selection:
    """With SPLIT_LINKS, each source of an LTO link is a unit of its own, without LTO."""
    selection = read_input(options.input)
    if split_links:
        selection.units = [part for unit in selection.units for part in unit.link_parts or [unit]]
    selection.units = [unit for unit in selection.units
                       if any(text in unit.name for text in options.file or [""])]
    if not selection.units:
        raise ToolError(f"no source's path contains {' or '.join(options.file)}")
    selection.skip_units(lambda unit: not unit.is_optimized,
                         "unoptimized, and threading needs -O1 or higher")
    add_plugin_flags(selection, options)
    first_units: dict[Path, Unit] = {}
    selection.skip_units(lambda unit: unit is not first_units.setdefault(
        (unit.directory / unit.source).resolve(), unit), "a source that an earlier one compiles")
    return selection
