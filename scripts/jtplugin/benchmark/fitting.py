"""The mode `fit`: fits parameters of the plugin to per-function counts, by coordinate descent."""

import math
import statistics
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..compiler import format_plugin_arguments
from ..process import ToolError
from .cachegrind import read_profile
from .counts import collect_metrics, profile_programs
from .programs import Program
from .report import Report, Row, format_metrics
from .toolchain import Toolchain

# Any change to a large function may alter its register allocation, which is noise for the fit. So
# one function counts for at most this part of its program's instructions.
MAX_FUNCTION_CHANGE = 0.01
TEXT_WEIGHT = 0.25  # of the change in .text, relative to the change in instructions
MIN_IMPROVEMENT = 0.0005
COLUMNS = [(key, key, "+.4f") for key in ("instructions", "clipped", "text", "score")]


@dataclass(frozen=True)
class Counts:
    instructions: Counter[str]  # by function
    text_bytes: float


def count_programs(tools: Toolchain, programs: Sequence[Program], values: Mapping[str, str],
                   failures: list[str]) -> list[Counts]:
    flags = format_plugin_arguments(f"{name}={value}" for name, value in values.items())
    tools = replace(tools, variants={"stock": [], "plugin": [*tools.variants["plugin"], *flags]})
    tools.check_variants()
    profiled, differences = profile_programs(tools, programs, list(tools.variants))
    failures += differences
    results = []
    for program in programs:
        build = profiled[program.name]["plugin"]
        instructions: Counter[str] = Counter()
        for location, count in read_profile(build.directory, build.build)["instructions"].items():
            instructions[location.origin] += count
        results.append(Counts(instructions, collect_metrics(build)["text_bytes"]))
    return results


def score_change(before: Sequence[Counts], after: Sequence[Counts]) -> Row:
    """Return the mean relative changes over the programs. A lower score is better."""
    totals, clipped, text = [], [], []
    for old, new in zip(before, after, strict=True):
        changes = [(new.instructions[name] - old.instructions[name]) / old.instructions.total()
                   for name in {*old.instructions, *new.instructions}]
        totals.append(sum(changes))
        clipped.append(sum(max(-MAX_FUNCTION_CHANGE, min(MAX_FUNCTION_CHANGE, change))
                           for change in changes))
        text.append(math.log(new.text_bytes / old.text_bytes))
    mean = statistics.fmean
    return {"instructions": mean(totals), "clipped": mean(clipped), "text": mean(text),
            "score": mean(clipped) + TEXT_WEIGHT * mean(text)}


def fit_parameters(tools: Toolchain, programs: Sequence[Program],
                   candidates: Sequence[str]) -> Report:
    """Each of CANDIDATES is NAME=VALUE,VALUE,... A value is kept if it lowers the score."""
    if not candidates:
        raise ToolError("fit needs at least one NAME=VALUE,VALUE,... of a plugin parameter")
    tools.require_variants("stock", "plugin")
    report, rows = Report(), {}
    best_values: dict[str, str] = {}
    best = count_programs(tools, programs, best_values, report.failures)
    for name, _, values in (candidate.partition("=") for candidate in candidates):
        for value in values.split(","):
            counts = count_programs(tools, programs, best_values | {name: value}, report.failures)
            row = rows[f"{name}={value}"] = score_change(best, counts)
            if (row["score"] or 0) < -MIN_IMPROVEMENT:
                best, best_values[name] = counts, value
    fitted = " ".join(f"{name}={value}" for name, value in best_values.items())
    report.text = [format_metrics("Change against the best values so far", COLUMNS, rows),
                   f"Fitted: {fitted or 'the defaults'}"]
    report.data = {"candidates": rows, "fitted": best_values}
    return report
