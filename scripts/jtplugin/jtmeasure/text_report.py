"""Formats the results as text. The HTML report shows the same cells and sentences."""

from collections.abc import Iterator

from ..paired_runs import CONFIDENCE, format_estimate
from ..table import format_table
from .results import Data

METRICS = ("instructions", "branches")
COUNT_HEADINGS = ["instructions", "change", "branches", "change"]
MAX_THREADS = 3  # for each function
MAX_NAME_LENGTH = 100


def format_counts(row: Data) -> list[str]:
    """Return the cells under COUNT_HEADINGS: stock's counts, and what the plugin adds to them."""
    return [cell for metric in METRICS for cell in (
        f"{row['stock'][metric]:,}", f"{row['plugin'][metric] - row['stock'][metric]:+,}")]


def format_totals(data: Data) -> list[list[str]]:
    stock = data["builds"]["stock"]
    rows = [["build", "instructions", "/ stock", "branches", "/ stock", "median ms",
             f"time / stock ({CONFIDENCE:.0%} interval)"]]
    for name, build in data["builds"].items():
        counts = [cell for metric in METRICS
                  for cell in (f"{build[metric]:,}", f"{build[metric] / stock[metric]:.4f}")]
        rows.append([name, *counts, f"{1000 * build['median_seconds']:.1f}",
                     format_estimate(build["time_ratio"]) if build["time_ratio"] else "-"])
    return rows


def describe_results(data: Data) -> Iterator[str]:
    yield from (f"Failure: {failure}." for failure in data["failures"])
    if data["outputs_agree"]:
        yield (f"The outputs agree ({data['compared_bytes']:,} bytes)." if data["compared_bytes"]
               else "Only the exit status was compared, because the workload prints nothing; "
               "--compare names an output file.")
    ratio = data["builds"]["plugin"]["time_ratio"]
    if ratio["low"]:
        yield ("The plugin's build is faster." if ratio["high"] < 1 else
               "The plugin's build is slower." if ratio["low"] > 1 else
               "The difference in wall time is not significant; --runs narrows the interval.")
    if data["noise"]:
        yield (f"The counts are not exact: two runs of the stock build differ by {data['noise']:,} "
               "instructions, summed over the functions.")
    for attempt in data["list_attempts"]:
        outcome = "Selected" if attempt is data["list_attempts"][-1] else "Rejected"
        yield (f"{outcome} list: {attempt['description']} (entries: {len(attempt['entries'])}, "
               f"instructions: {attempt['instructions']:,}).")


def describe_thread(thread: Data) -> str:
    return f"{thread['position']}: {thread['text']} ({thread['pass']})"


def select_functions(data: Data, row_count: int) -> tuple[list[Data], str]:
    """Return the ROW_COUNT functions that change most, and a sentence about the selection."""
    changed = [function for function in data["functions"] if function["changed"]]
    return changed[:row_count], (
        f"{len(changed)} of {len(data['functions'])} executed functions changed"
        + (f"; --top shows more than these {row_count}." if len(changed) > row_count else ".")
        + " The counts are stock's, and a negative change is a gain.")


def format_report(data: Data, row_count: int) -> list[str]:
    functions, caption = select_functions(data, row_count)
    rows = [[*COUNT_HEADINGS, "function"]]
    for function in functions:
        name, threads = function["name"], function["threads"]
        details = [*map(describe_thread, threads[:MAX_THREADS])]
        if len(threads) > MAX_THREADS:
            details.append(f"and {len(threads) - MAX_THREADS} more")
        rows.append([*format_counts(function),
                     name if len(name) <= MAX_NAME_LENGTH else f"{name[:MAX_NAME_LENGTH]}..."])
        rows += [[""] * len(COUNT_HEADINGS) + [f"  {detail}"] for detail in details]
    return [*format_table(format_totals(data), 0), "", *describe_results(data), "", caption,
            *(format_table(rows) if functions else [])]
