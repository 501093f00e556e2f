"""Splits GCC's dump files into functions."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .process import ToolError

STOCK_THREADERS = ("ethread", "thread", "threadfull")  # the passes that the plugin replaces
HEADER = re.compile(r"(.*) \((.*), funcdef_no=")
CLONE_SUFFIX = re.compile(r"(?:\.(?:part|isra|constprop|cold|localalias|lto_priv)(?:\.\d+)?)+$")


@dataclass(frozen=True)
class Section:
    """One function's part of a dump."""
    pass_name: str
    name: str
    symbol: str
    origin: str  # the symbol without its clone suffix
    text: str


def strip_clone_suffix(symbol: str) -> str:
    """Return the function that SYMBOL was cloned from. Two builds may make different clones."""
    return CLONE_SUFFIX.sub("", symbol)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise ToolError(f"cannot read {path}: {error.strerror}") from error


def sort_dumps(paths: Iterable[Path]) -> list[Path]:
    """Sort PATHS, which end like .376t.jtplugin2, in the order in which their passes run."""
    return sorted(paths, key=lambda path: (path.name.split(".")[-2], path))


def read_sections(path: Path) -> Iterator[Section]:
    for part in ("\n" + read_text(path)).split("\n;; Function ")[1:]:
        if header := HEADER.match(part):
            # A name given with asm("...") is starred, and quoted if it has special characters.
            symbol = header[2].removeprefix("*").strip('"')
            yield Section(path.suffix[1:], strip_clone_suffix(header[1]), symbol,
                          strip_clone_suffix(symbol), part[part.find("\n"):])
