"""Compare random programs built with and without jtplugin."""

import argparse
import itertools
import math
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from ..command_line import create_parser, parse_positive, report_totals
from ..compiler import PLUGIN_NAME, copy_plugin
from ..parallel import log_progress, run_parallel
from ..process import find_tool
from .cases import create_case
from .coverage import report_coverage, reset_counters
from .reduction import reduce_failure
from .runner import CaseResult, CaseRunner, Toolchain

DEFAULT_COUNT = 100
PROGRESS_INTERVAL = 500  # programs


def parse_arguments() -> argparse.Namespace:
    parser = create_parser(__doc__, output="build/fuzz")
    add = parser.add_argument
    add("kind", choices=["generated", "csmith", "warnings"],
        help="the project's generator, Csmith, or functions that invite false warnings")
    add("--count", type=parse_positive, metavar="N",
        help=f"default: {DEFAULT_COUNT}, or no limit with --minutes")
    add("--seed", type=parse_positive, default=1, metavar="S", help="the first seed (default: 1)")
    add("--minutes", type=float, metavar="M", help="start no program after this time")
    add("--print", action="store_true", help="print the program for --seed, and exit")
    add("--sanitize", action="store_true", help="check the programs for undefined behaviour")
    add("--reduce", action="store_true", help="reduce each failing program with C-Vise")
    add("--coverage", type=Path, metavar="DIR",
        help="test the plugin that was built with --coverage in DIR, and report its coverage")
    options = parser.parse_args()
    if options.sanitize and (options.reduce or options.coverage):
        parser.error("--sanitize runs no plugin, so it excludes --reduce and --coverage")
    if options.kind == "warnings" and (options.sanitize or options.reduce):
        parser.error("`warnings` runs no program, so it excludes --sanitize and --reduce")
    if options.coverage and options.plugin:
        parser.error("--coverage selects the plugin, so it excludes --plugin")
    if options.minutes is not None and not 0 < options.minutes < math.inf:
        parser.error(f"--minutes takes a positive number, not {options.minutes}")
    return options


def iterate_seeds(options: argparse.Namespace) -> Iterator[int]:
    deadline = time.monotonic() + 60 * (options.minutes or math.inf)
    count = options.count or (None if options.minutes else DEFAULT_COUNT)
    return itertools.takewhile(lambda _: time.monotonic() < deadline,
                               itertools.islice(itertools.count(options.seed), count))


def main() -> int:
    options = parse_arguments()
    if options.print:
        case = create_case(options.kind, options.seed)
        print(case.source, case.driver, sep="", end="")
        return 0
    gcc = find_tool(options.gcc)
    if options.reduce:
        find_tool("cvise")
    if options.coverage:
        options.plugin = options.coverage / PLUGIN_NAME
        reset_counters(options.coverage)
    plugin = None if options.sanitize else copy_plugin(options.plugin, options.plugin_arg, gcc)
    toolchain = Toolchain(gcc, plugin, options.plugin_arg)

    def run_seed(seed: int) -> CaseResult:
        case = create_case(options.kind, seed)
        with TemporaryDirectory() as name:
            runner = CaseRunner(case, toolchain, Path(name))
            result = (runner.compare_warnings() if options.kind == "warnings"
                      else runner.compare_builds() if plugin else runner.run_sanitizers())
            if result.status == "FAILED":
                runner.save_failure(result, options.output / case.name)
        return result

    failures: list[CaseResult] = []
    counts: Counter[str] = Counter()
    for result in run_parallel(run_seed, iterate_seeds(options), options.jobs):
        counts[result.status] += 1
        message = f"{result.status}: {result.case.name}: {result.error}"
        if result.status == "FAILED":
            failures.append(result)
            message += f"; see {options.output / result.case.name}"
        if result.error:
            print(message, flush=True)
        if counts.total() % PROGRESS_INTERVAL == 0:
            log_progress(f"{counts.total()} programs, {counts['FAILED']} failed")
    for result in failures if options.reduce else []:
        log_progress(f"reducing {result.case.name}")
        print(reduce_failure(result, toolchain, options.output / result.case.name, options.jobs))
    if options.coverage:
        report_coverage(options.coverage, gcc, options.output)
    last_seed = options.seed + counts.total() - 1
    print(f"seeds {options.seed} to {last_seed}, {counts['SKIPPED']} skipped")
    return report_totals(counts["PASSED"], counts["FAILED"])
