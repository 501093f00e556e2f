"""Demangles symbols, and resolves the function name that the user gave."""

import difflib
import shutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ..dumps import Section
from ..process import ToolError, run
from ..table import escape_unprintable
from .commands import Unit


@dataclass(frozen=True)
class SearchResult:
    matches: list[Section]  # named by their signature, if they have one
    all_names: set[str]


def demangle_symbols(symbols: Iterable[str]) -> dict[str, str]:
    """Return the signatures of the C++ SYMBOLS, or none if c++filt is not installed."""
    mangled = sorted({symbol for symbol in symbols if symbol.startswith("_Z")})
    if not mangled or not shutil.which("c++filt"):
        return {}
    signatures = run(["c++filt"], stdin="\n".join(mangled).encode()).stdout.splitlines()
    return dict(zip(mangled, signatures, strict=True))


def search_sections(sections: Sequence[Section], function: str) -> SearchResult:
    """FUNCTION is a name with or without its scope, a signature or a symbol. Clones match too."""
    signatures = demangle_symbols(section.origin for section in sections)
    origins = {section.origin for section in sections
               if function in (section.origin, signatures.get(section.origin))
               or any(f"::{name}".endswith(f"::{function}")
                      for name in (section.name, section.name.partition("<")[0]))}
    return SearchResult([replace(each, name=signatures.get(each.origin, each.name))
                         for each in sections if each.origin in origins or each.symbol == function],
                        {section.name for section in sections})


def select_unique_match(results: Mapping[Unit, SearchResult], function: str,
                        hint: str) -> tuple[Unit, list[Section]]:
    """Return the only function that matches. HINT explains why there may be none."""
    candidates = {(unit.name, section.origin): section.name
                  for unit, result in results.items() for section in result.matches}
    if not candidates:
        names = {name for result in results.values() for name in result.all_names}
        similar = difflib.get_close_matches(function, sorted(names))
        raise ToolError(f"no function '{function}' in the dumps; {hint}"
                        + (f"\nsimilar names: {', '.join(similar)}" if similar else ""))
    if len(candidates) > 1:
        raise ToolError("\n".join([
            f"'{function}' names several functions; give a symbol, or narrow it with --file:",
            *(escape_unprintable(f"  {file}: {symbol}  {name}")
              for (file, symbol), name in candidates.items())]))
    return next((unit, result.matches) for unit, result in results.items() if result.matches)
