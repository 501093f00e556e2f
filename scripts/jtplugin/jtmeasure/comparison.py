"""Compares the profiles of two builds by function, and assigns the threads to the functions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..profiles import (EXACT_METRICS, Profile, get_source_line, group_profile,
                        map_lines_to_functions)
from .threads import Thread

BUILDS = ("stock", "plugin")


@dataclass
class Counts:
    """The events of a function or a source line, by build and then by metric."""
    builds: dict[str, dict[str, int]] = field(
        default_factory=lambda: {build: dict.fromkeys(EXACT_METRICS, 0) for build in BUILDS})

    def get_change(self, metric: str = "instructions") -> int:
        return self.builds["plugin"][metric] - self.builds["stock"][metric]


@dataclass
class Function(Counts):
    symbol: str = ""
    noise: int = 0  # the difference in instructions between two runs of the stock build
    lines: defaultdict[tuple[str, int], Counts] = field(default_factory=lambda: defaultdict(Counts))
    threads: list[Thread] = field(default_factory=list)

    @property
    def has_changed(self) -> bool:
        return abs(self.get_change()) > self.noise or (
            not self.noise and self.get_change("branches") != 0)


def compare_functions(profiles: Mapping[str, Profile], repeated_stock: Profile,
                      threads: Sequence[Thread]) -> list[Function]:
    """Return the executed functions, with the largest change in instructions first."""
    functions: dict[str, Function] = defaultdict(Function)
    for build in BUILDS:
        for metric in EXACT_METRICS:
            for location, count in profiles[build][metric].items():
                function = functions[location.origin]
                function.builds[build][metric] += count
                function.lines[location.file, location.line].builds[build][metric] += count
    repeated = group_profile(repeated_stock, lambda location: location.origin)["instructions"]
    for symbol, function in functions.items():
        function.symbol = symbol
        function.noise = abs(function.builds["stock"]["instructions"] - repeated[symbol])
    executing = map_lines_to_functions(
        location for build in BUILDS for location in profiles[build]["instructions"])
    for thread in threads:
        # Inlining carries an early thread into the callers.
        callers = executing[get_source_line(thread.position)] if thread.is_early else set()
        for symbol in (callers | {thread.symbol}) & functions.keys():
            functions[symbol].threads.append(thread)
    return sorted(functions.values(), key=lambda each: (
        not each.has_changed, -abs(each.get_change()), each.symbol))
