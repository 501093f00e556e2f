"""Compares two saved jtplugin dumps, or two directories of them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..diagnostics import Remark, parse_remarks
from ..dumps import read_sections
from ..process import ToolError
from ..table import format_change, format_table
from .symbols import demangle_symbols

DUMP_NAME = re.compile(r"(.*)\.\d+t\.jtplugin\d*", re.DOTALL)
# The groups are named as the JSON keys. A function without a branch has no such line.
TOTAL_LINE = re.compile(r"\ntotal: threads (?P<threads>\d+), copies (?P<copies>\d+), "
                        r"size (?P<growth>[-+]\d+), refusals (?P<refusals>\d+)")
COLUMNS = tuple(TOTAL_LINE.groupindex)


@dataclass
class Record:
    """One function's totals and remarks in all dumps of one side."""
    name: str = ""
    counts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(COLUMNS, 0))
    remarks: Counter[Remark] = field(default_factory=Counter)


@dataclass
class Difference:
    file: str
    symbol: str
    name: str
    old: dict[str, int]
    new: dict[str, int]
    removed: list[str]
    added: list[str]


def find_dumps(path: Path) -> list[tuple[str, Path]]:
    """Return the dumps in PATH, each with its source's name. A single file may have any name."""
    if not path.is_dir():
        return [("", path)]
    return [(match[1], file) for file in sorted(path.rglob("*t.jtplugin*"))
            if (match := DUMP_NAME.fullmatch(str(file.relative_to(path))))]


def read_records(path: Path) -> dict[tuple[str, str], Record]:
    records: dict[tuple[str, str], Record] = {}
    has_plugin_dump = False
    for source, file in find_dumps(path):
        for section in read_sections(file):
            record = records.setdefault((source, section.origin), Record(section.name))
            record.remarks.update(remark for remark in parse_remarks(section.text)
                                  if remark.thread_number or remark.rejection_reason)
            if totals := TOTAL_LINE.search(section.text):
                record.counts = {key: record.counts[key] + int(totals[key]) for key in COLUMNS}
            has_plugin_dump |= bool(totals or DUMP_NAME.fullmatch(file.name))
    if not has_plugin_dump:
        raise ToolError(f"no jtplugin dump in {path}; "
                        "-fplugin-arg-jtplugin-dump=jtplugin-details writes them")
    return records


def compare_dumps(old_path: Path, new_path: Path) -> list[Difference]:
    if old_path.exists() and new_path.exists() and old_path.is_dir() != new_path.is_dir():
        raise ToolError("--dumps takes two files or two directories, not one of each")
    old_side, new_side = read_records(old_path), read_records(new_path)
    # A dump without -details counts rejections but does not list them, which is no difference.
    lists_rejections = all(
        any(remark.rejection_reason for record in side.values() for remark in record.remarks)
        or not any(record.counts["refusals"] for record in side.values())
        for side in (old_side, new_side))

    def format_remarks(remarks: Counter[Remark]) -> list[str]:
        return [f"{remark.location}: {remark.text}" for remark in remarks.elements()
                if lists_rejections or remark.thread_number]

    signatures = demangle_symbols(symbol for _, symbol in old_side | new_side)
    differences = []
    for key, record in (old_side | new_side).items():
        old, new = old_side.get(key, Record()), new_side.get(key, Record())
        removed, added = map(format_remarks, (old.remarks - new.remarks, new.remarks - old.remarks))
        if old.counts != new.counts or removed or added:
            differences.append(Difference(*key, signatures.get(key[1], record.name), old.counts,
                                          new.counts, removed, added))
    return differences


def format_differences(differences: Sequence[Difference]) -> list[str]:
    if not differences:
        return ["the dumps report the same threads and rejections"]
    rows = [[*COLUMNS, "function (old -> new)"]]
    details = []
    for each in differences:
        title = f"{each.file}: {each.name}" if each.file else each.name
        rows.append([*map(format_change, each.old.values(), each.new.values()), title])
        if each.removed or each.added:
            details += ["", title, *(f"- {line}" for line in each.removed),
                        *(f"+ {line}" for line in each.added)]
    return [*format_table(rows), *details]
