"""The result of a benchmark mode, and the arithmetic and tables that the modes share."""

import statistics
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..table import format_table

Row = dict[str, float | None]  # metrics by name; None if a variant was not selected
Column = tuple[str, str, str]  # heading, key into a Row, format specification


@dataclass
class Report:
    text: list[str] = field(default_factory=list)       # paragraphs
    data: dict[str, Any] = field(default_factory=dict)  # the same results, for --json
    failures: list[str] = field(default_factory=list)


def compute_ratio(value: float | None, base: float | None) -> float | None:
    return value / base if value is not None and base else None


def compute_geomean(values: Iterable[float | None]) -> float | None:
    """Return the geometric mean of VALUES, or None if one of them is None or zero."""
    numbers = [value or 0 for value in values]
    return statistics.geometric_mean(numbers) if numbers and all(numbers) else None


def append_geomean(rows: Mapping[str, Row]) -> dict[str, Row]:
    return {**rows, "geomean": {key: compute_geomean(row[key] for row in rows.values())
                                for key in next(iter(rows.values()))}}


def format_cell(value: float | None, specification: str) -> str:
    return "-" if value is None else format(value, specification)


def format_rows(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a table whose first column is a label. Columns without a value are omitted."""
    columns = [column for column in zip(headings, *rows, strict=True) if set(column[1:]) - {"-"}]
    lines = format_table(list(zip(*columns, strict=True)), 0) if columns else ["(nothing)"]
    return "\n".join([title, *lines])


def format_metrics(title: str, columns: Sequence[Column], rows: Mapping[str, Row]) -> str:
    return format_rows(title, ["", *(heading for heading, _, _ in columns)],
                       [[name, *(format_cell(row.get(key), spec) for _, key, spec in columns)]
                        for name, row in rows.items()])
