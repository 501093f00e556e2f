"""Runs cachegrind, parses its profiles, and attributes their counts to functions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from .process import find_tool

# With chasing enabled, valgrind merges some pairs of branches and counts them as one.
CACHEGRIND_OPTIONS = ["--tool=cachegrind", "--cache-sim=no", "--branch-sim=yes",
                      "--vex-guest-chase=no", "--demangle=no", "--quiet"]
# Each metric is a sum of cachegrind's events, in which c is conditional and i is indirect.
METRIC_EVENTS = {"instructions": ("Ir",), "branches": ("Bc", "Bi"),
                 "mispredictions": ("Bcm", "Bim")}
EXACT_METRICS = ("branches", "instructions")  # mispredictions are simulated


class Location(NamedTuple):
    function: str
    file: str
    line: int

    @property
    def origin(self) -> str:
        """Clones such as f.part.0 and f.cold differ between builds, so they count as f."""
        return self.function.partition(".")[0]

    @property
    def source_line(self) -> str:
        return f"{Path(self.file).name}:{self.line}"


Profile = dict[str, Counter[Location]]  # with the keys of METRIC_EVENTS
Totals = dict[str, Counter[str]]  # by the names in EXACT_METRICS, then by function or line


def format_cachegrind_command(directory: Path, name_pattern: str) -> list[str]:
    """Return the prefix that profiles a command. In NAME_PATTERN, %p is the process ID."""
    return [find_tool("valgrind"), *CACHEGRIND_OPTIONS,
            f"--cachegrind-out-file={str(directory).replace('%', '%%')}/{name_pattern}"]


def get_source_line(position: str) -> str:
    """Convert GCC's PATH:LINE:COLUMN to the form of Location.source_line."""
    return Path(position).name.rpartition(":")[0]


def parse_profile(text: str, is_counted: Callable[[str, str], bool]) -> Profile:
    """Return the counts of each function and file for which IS_COUNTED is true."""
    profile: Profile = {metric: Counter() for metric in METRIC_EVENTS}
    events: list[str] = []
    file = function = ""
    for line in text.splitlines():
        if line.startswith("events:"):
            events = line.split()[1:]
        elif line.startswith("fl="):
            file = line[3:]
        elif line.startswith("fn="):
            function = line[3:]
        elif line[:1].isdigit() and is_counted(function, file):
            number, *values = map(int, line.split())
            counts = dict(zip(events, values, strict=False))
            location = Location(function, file, number)
            for metric, names in METRIC_EVENTS.items():
                profile[metric][location] += sum(counts[name] for name in names)
    return profile


def group_profile(profile: Profile, get_key: Callable[[Location], str]) -> Totals:
    totals: Totals = {metric: Counter() for metric in EXACT_METRICS}
    for metric in EXACT_METRICS:
        for location, count in profile[metric].items():
            totals[metric][get_key(location)] += count
    return totals


def map_lines_to_functions(locations: Iterable[Location]) -> defaultdict[str, set[str]]:
    """Return the functions that execute each source line, which are several after inlining."""
    functions = defaultdict(set)
    for location in locations:
        functions[location.source_line].add(location.origin)
    return functions
