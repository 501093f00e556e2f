"""Formats plain text tables."""

from collections.abc import Sequence


def escape_unprintable(text: str) -> str:
    """Escape TEXT so that a newline or a control sequence in it cannot corrupt the output."""
    return text if text.isprintable() else "".join(
        each if each.isprintable() else repr(each)[1:-1] for each in text)


def format_change(old: int, new: int) -> str:
    return str(old) if old == new else f"{old} -> {new}"


def format_table(rows: Sequence[Sequence[str]], text_column: int = -1) -> list[str]:
    """Return one line for each of ROWS. TEXT_COLUMN is left-aligned, the others right-aligned."""
    cells = [[*map(escape_unprintable, row)] for row in rows]
    formats = [f">{max(map(len, column))}" for column in zip(*cells, strict=True)]
    formats[text_column] = formats[text_column].replace(">", "<")
    return ["  ".join(map(format, row, formats)).rstrip() for row in cells]
