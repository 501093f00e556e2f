"""Run GCC's testsuite with and without jtplugin, and compare.

Results are stored, so the same command resumes an interrupted run.
"""

import argparse
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path

from ..cache import compute_digest
from ..command_line import create_parser, parse_options, parse_positive, report_totals, select_names
from ..compiler import copy_plugin, find_driver, format_plugin_flags, query_compiler
from ..parallel import log_progress, run_parallel
from ..process import ToolError, find_tool
from ..sources import fetch_gcc_testsuite
from .dejagnu import TestRunner
from .parts import PARTS, TestGroup
from .regressions import CATEGORIES, classify_result, find_regressions

QUICK_SETTINGS = ["set TORTURE_OPTIONS [list { -O2 }]", "set gpp_std_list [list 20]",
                  "set et_cache(lto,unix,default) 0"]  # the LTO variants take most of the time

Chunk = tuple[TestGroup, list[str]]
Regressions = list[tuple[str, Path]]  # result lines, each with its log


def parse_arguments() -> argparse.Namespace:
    parser = create_parser(__doc__, output="build/check-gcc")
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    add("--quick", action="store_true", help="test only -O2 and C++20, without LTO")
    add("--only", action="append", metavar="GLOB", help="test files by name; repeatable")
    add("--chunk", type=parse_positive, default=100, metavar="N",
        help="files for each run of DejaGnu (default: %(default)s)")
    add("--source", type=Path, metavar="TARBALL", help="default: download Debian's GCC 16")
    options = parse_options(parser)
    options.parts = select_names("part", options.parts, PARTS)
    return options


def select_chunks(options: argparse.Namespace, suite: Path) -> list[Chunk]:
    chunks = []
    selected: set[str] = set()  # some parts overlap
    for group in (group for name in options.parts for group in PARTS[name]):
        files = [file for file in group.list_files(suite) if file not in selected
                 and any(fnmatch(Path(file).name, glob) for glob in options.only or ["*"])]
        selected.update(files)
        chunks += [(group, files[start:start + options.chunk])
                   for start in range(0, len(files), options.chunk)]
    if not chunks:
        raise ToolError(f"no test file matches {' or '.join(options.only or ['the parts'])}")
    return chunks


def compare_chunk(chunk: Chunk, threaded: TestRunner,
                  stock: TestRunner) -> tuple[Counter[str], Regressions]:
    """Run CHUNK with the plugin. STOCK runs only the files that have an unexpected result."""
    group, files = chunk
    records = threaded.get_records(group, files)
    baseline = stock.get_records(group, [file for file in files
                                         if find_regressions(records[file]["lines"])])
    counts = Counter(files=len(files))
    regressions: Regressions = []
    for file, record in records.items():
        new_lines = find_regressions(record["lines"], baseline.get(file, {}).get("lines", []))
        counts.update(line.partition(":")[0] for line in record["lines"] if line not in new_lines)
        regressions += [(line, threaded.directory / record["log"]) for line in new_lines]
    return counts, regressions


def print_report(counts: Counter[str], regressions: Regressions) -> int:
    for category in CATEGORIES:
        matches = sorted(each for each in regressions if classify_result(each[0]) is category)
        if matches:
            print(f"\n{category.title} ({len(matches)}{', fatal' if category.fatal else ''}):")
        for line, log in matches:
            print(f"  {line}" + (f"\n    log: {log}" if category.fatal else ""))
    fatal_count = sum(classify_result(line).fatal for line, _ in regressions)
    print(f"\n{counts['files']} files; {counts['FAIL']} failures that stock has too; "
          f"{len(regressions) - fatal_count} new results that are not fatal")
    return report_totals(counts["PASS"], fatal_count)


def main() -> int:
    options = parse_arguments()
    find_tool("runtest")
    gcc = find_tool(options.gcc)
    plugin = copy_plugin(options.plugin, options.plugin_arg, gcc)
    suite = fetch_gcc_testsuite(options.source)
    chunks = select_chunks(options, suite)
    drivers = {tool: find_driver(gcc, tool) for tool in {group.tool for group, _ in chunks}}
    settings = QUICK_SETTINGS if options.quick else []

    def create_runner(name: str, flags: list[str], *key: object) -> TestRunner:
        digest = compute_digest([gcc, query_compiler(gcc, "-v"), suite.name, settings, *key])
        commands = {tool: [driver, "-fchecking", *flags] for tool, driver in drivers.items()}
        return TestRunner(options.output / f"{name}-{digest}", suite, commands, settings)

    stock = create_runner("stock", [])
    threaded = create_runner("plugin", format_plugin_flags(plugin, options.plugin_arg),
                             compute_digest(plugin.read_bytes()), options.plugin_arg)
    counts: Counter[str] = Counter()
    regressions: Regressions = []
    file_count = sum(len(files) for _, files in chunks)
    for chunk_counts, chunk_regressions in run_parallel(
            lambda chunk: compare_chunk(chunk, threaded, stock), chunks, options.jobs):
        counts += chunk_counts
        regressions += chunk_regressions
        log_progress(f"{counts['files']} of {file_count} files, {len(regressions)} new results")
    return print_report(counts, regressions)
