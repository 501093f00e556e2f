"""Finds a function list whose build executes no more instructions than either other build.

The counts by function only suggest a list: inlining moves instructions between functions, and a
function's effort level changes what is inlined. So each candidate is built and measured.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from .comparison import Function

Entries = dict[str, str]  # effort levels by symbol

HEADER = "jtplugin-functions 1"


@dataclass(frozen=True)
class Attempt:
    description: str
    entries: Entries
    instructions: int


def format_list(entries: Entries, comments: Iterable[str] = ()) -> str:
    return "\n".join([HEADER, *(f"# {comment}" for comment in comments),
                      *(f"{level} {symbol}" for symbol, level in sorted(entries.items())), ""])


def list_candidates(functions: Sequence[Function], symbols: Collection[str],
                    plugin_level: str) -> dict[str, Entries]:
    """Return distinct lists by description. SYMBOLS excludes the functions of system libraries."""
    def select_symbols(sign: int, with_inlined: bool) -> set[str]:
        selected = [each for each in functions
                    if each.symbol in symbols and sign * each.get_change() > each.noise]
        return {each.symbol for each in selected} | {
            thread.symbol for each in selected for thread in each.threads if with_inlined}

    candidates: dict[str, Entries] = {}
    for description, listed, level, others in (
            ("stock GCC for the functions that lose", select_symbols(1, False), "stock", {}),
            ("stock GCC for the functions that lose and the threaded functions inlined into them",
             select_symbols(1, True), "stock", {}),
            ("the plugin only for the functions that gain", select_symbols(-1, True), plugin_level,
             {"*": "stock"})):
        entries = dict.fromkeys(listed, level) | others
        if listed and entries not in candidates.values():
            candidates[description] = entries
    return candidates


def search_list(candidates: dict[str, Entries], stock_count: int, plugin_count: int, noise: int,
                count_instructions: Callable[[Entries], int]) -> list[Attempt]:
    """Return the lists that were measured. The last one is the result.

    It is the first of CANDIDATES that beats both counts by at least NOISE, or else the list that
    reproduces the better of the two builds.
    """
    attempts = []
    for description, entries in candidates.items():
        attempts.append(Attempt(description, entries, count_instructions(entries)))
        if attempts[-1].instructions + noise <= min(stock_count, plugin_count):
            return attempts
    description, entries = (("stock GCC for all functions", {"*": "stock"})
                            if stock_count < plugin_count else ("the plugin for all functions", {}))
    return [*attempts, Attempt(description, entries, count_instructions(entries))]
