"""Reports the line and branch coverage of a plugin that was built with --coverage."""

import json
import os
from collections import Counter, defaultdict
from pathlib import Path

from ..compiler import PROJECT_ROOT, find_driver
from ..process import ToolError, run

TOTALS = ("plugin/core/", "plugin/gcc/")

LineCounts = dict[str, Counter[int]]                # by file, then by line
BranchCounts = dict[str, Counter[tuple[int, int]]]  # by file, then by line and branch index


def reset_counters(build_directory: Path) -> None:
    for path in build_directory.rglob("*.gcda"):
        path.unlink()


def read_counts(build_directory: Path, gcc: str) -> tuple[LineCounts, BranchCounts]:
    """Sum the counts of all translation units, since each has its own copy of a header's code."""
    notes = sorted(build_directory.absolute().glob("plugin/**/*.gcno"))
    if not notes:
        raise ToolError(f"no .gcno files in {build_directory}; build it with --coverage")
    gcov = Path(find_driver(gcc, "gcc"))
    gcov = gcov.with_name("gcov".join(gcov.name.rsplit("gcc", 1)))
    output = run([gcov, "--json-format", "--stdout", "--branch-probabilities", *notes],
                 PROJECT_ROOT).stdout
    lines: LineCounts = defaultdict(Counter)
    branches: BranchCounts = defaultdict(Counter)
    for unit in output.splitlines():
        for file in json.loads(unit)["files"]:
            name = os.path.normpath(file["file"])
            for line in file["lines"] if name.startswith(TOTALS) else []:
                lines[name][line["line_number"]] += line["count"]
                for index, branch in enumerate(line["branches"]):
                    branches[name][line["line_number"], index] += branch["count"]
    return lines, branches


def format_coverage(counts: list[int]) -> str:
    covered = sum(count > 0 for count in counts)
    return f"{covered:5}/{len(counts):<5} {covered / len(counts) if counts else 1:6.1%}"


def report_coverage(build_directory: Path, gcc: str, output_directory: Path) -> None:
    """Print a row for each file, and list the unexecuted lines in OUTPUT_DIRECTORY."""
    lines, branches = read_counts(build_directory, gcc)
    print(f"{'lines':^18}  {'branches':^18}")
    for prefix in (*sorted(lines), *TOTALS):
        names = [name for name in lines if name == prefix or
                 (prefix in TOTALS and name.startswith(prefix))]
        print(format_coverage([count for name in names for count in lines[name].values()]),
              format_coverage([count for name in names for count in branches[name].values()]),
              prefix, sep="  ")
    output_directory.mkdir(parents=True, exist_ok=True)
    listing = output_directory / "uncovered.txt"
    with listing.open("w") as file:
        for name, counts in sorted(lines.items()):
            text = (PROJECT_ROOT / name).read_text().splitlines()
            file.writelines(f"{name}:{number}: {text[number - 1].strip()}\n"
                            for number, count in sorted(counts.items()) if not count)
    print(f"unexecuted lines: {listing}")
