"""Converts a measurement to the JSON data from which the text and HTML reports are formatted."""

import statistics
import time
from collections import Counter
from linecache import getline
from pathlib import Path
from typing import Any

from .. import VERSION
from ..compiler import query_compiler
from ..jtdiff.symbols import demangle_symbols
from ..paired_runs import divide_pairs, estimate_geomean
from ..parallel import START_TIME
from ..profiles import EXACT_METRICS, get_source_line
from .comparison import Function
from .measurement import Measurement
from .threads import Thread
from .workspace import Workspace

Data = dict[str, Any]

FORMAT_VERSION = 1
MAX_LINES = 12  # for each function


def rank_threads(function: Function) -> list[tuple[Thread, int]]:
    """Return each thread with the change in the branches of its line, largest change first.

    Threads on lines that neither build executes come last.
    """
    changes: Counter[str] = Counter()
    for (file, line), counts in function.lines.items():
        changes[f"{Path(file).name}:{line}"] += counts.get_change("branches")
    lines = {thread: get_source_line(thread.position) for thread in function.threads}
    return [(thread, changes[lines[thread]]) for thread in sorted(
        lines, key=lambda each: (-abs(changes[lines[each]]), lines[each] not in changes))]


def serialize_function(function: Function, name: str, workspace: Workspace) -> Data:
    changed = [(key, counts) for key, counts in function.lines.items()
               if key[1] and function.has_changed and any(map(counts.get_change, EXACT_METRICS))]
    changed.sort(key=lambda item: -abs(item[1].get_change()))
    return {"symbol": function.symbol, "name": name, **function.builds, "noise": function.noise,
            "changed": function.has_changed,
            "threads": [{"position": workspace.format_path(str(thread.directory / thread.position)),
                         "pass": thread.pass_name, "symbol": thread.symbol, "text": thread.text,
                         "line_branch_change": change}
                        for thread, change in rank_threads(function)],
            "lines": [{"file": workspace.format_path(file), "line": line, **counts.builds,
                       "source": getline(str(workspace.tree / file), line).rstrip()}
                      for (file, line), counts in sorted(changed[:MAX_LINES],
                                                         key=lambda item: item[0])]}


def serialize_build(measurement: Measurement, build: str) -> Data:
    seconds = measurement.seconds[build]
    return {**{metric: measurement.profiles[build][metric].total() for metric in EXACT_METRICS},
            "seconds": seconds, "median_seconds": statistics.median(seconds),
            "time_ratio": None if build == "stock" else estimate_geomean(
                divide_pairs(seconds, measurement.seconds["stock"]))}


def serialize_measurement(measurement: Measurement) -> Data:
    """The plugin's build must be active, because source lines are read from it."""
    options, workload = measurement.options, measurement.workload
    names = demangle_symbols(function.symbol for function in measurement.functions)
    return {
        "version": FORMAT_VERSION, "jtplugin": VERSION,
        "gcc": query_compiler(options.gcc, "-dumpfullversion"),
        "build_command": options.build, "run_command": options.run,
        "plugin_arguments": options.plugin_arg, "profile_use": options.profile_use,
        "outputs_agree": not workload.differences,
        "compared_bytes": sum(len(content) for name, content in workload.expected[False].items()
                              if name != "exit status"),
        "builds": {build: serialize_build(measurement, build) for build in measurement.profiles},
        "noise": measurement.noise,
        "functions": [serialize_function(each, names.get(each.symbol, each.symbol),
                                         measurement.workspace) for each in measurement.functions],
        "list_attempts": [vars(attempt) for attempt in measurement.attempts],
        "failures": measurement.failures,
        "cost_seconds": {"builds": measurement.builder.seconds, "runs": workload.seconds,
                         "total": time.monotonic() - START_TIME}}
