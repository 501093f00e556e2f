"""Prove with Z3 that each branch which jtplugin decides has the decided outcome."""

import argparse
import gc
import shutil
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ..benchmark.programs import HELD_OUT_PROGRAMS, PROGRAMS
from ..cache import Cache, compute_digest
from ..command_line import (PROGRAM_NAME, add_directory_option, add_flags_option, create_parser,
                            parse_positive, report_totals, select_names)
from ..compiler import copy_plugin, format_plugin_arguments, format_plugin_flags
from ..jtdiff.build import run_compiler
from ..jtdiff.commands import Unit
from ..jtdiff.selection import is_database, select_units
from ..parallel import map_parallel
from ..process import ToolError, find_tool
from ..table import escape_unprintable
from .gimple import Function
from .results import Result, Status, validate_function
from .solver import find_z3, start_solver

USAGE = """check-proofs [options] COMPILER ARGUMENT...
       check-proofs [options] compile_commands.json
       check-proofs [options] corpus [PROGRAM...]"""
RECURSION_LIMIT = 20000  # substitution nests the terms of many blocks
GC_THRESHOLD = 200_000   # the default spends much of the time scanning live terms


def parse_arguments() -> argparse.Namespace:
    parser = create_parser(__doc__)
    parser.usage = USAGE
    add = parser.add_argument
    add("--file", action="append", default=[], metavar="TEXT",
        help="only sources whose path contains TEXT; repeatable")
    add("--keep", type=Path, metavar="DIR", help="write the exports and the SMT-LIB files to DIR")
    add("--timeout", type=parse_positive, default=1000, metavar="MS",
        help="for one solver query, and for the failed queries of one search "
             "(default: %(default)s)")
    add("--verbose", "-v", action="store_true", help="list each proof with what it trusts")
    add_flags_option(parser, "--flags", "the corpus, after -O2")
    add_directory_option(parser, "--cache", "build/bench")
    # Options may follow a database or `corpus`, but belong to the compiler after its name.
    add("input", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    options = parser.parse_args()
    words = options.input[1:] if options.input[:1] == ["--"] else options.input
    if not words:
        parser.error("give a compile command, a compile_commands.json or corpus")
    positionals: list[str] = []
    while words and (words[0] == "corpus" or is_database(words[0]) or positionals):
        positionals.append(words[0])
        words = parser.parse_args(words[1:], options).input
    if len(positionals) > 1 and positionals[0] != "corpus":
        parser.error(f"unexpected argument after {positionals[0]}: {positionals[1]}")
    options.input = positionals or words
    return options


def list_corpus_units(options: argparse.Namespace) -> dict[str, list[Unit]]:
    """Return the units of the selected benchmark programs, by program."""
    compiler = find_tool(options.gcc)
    plugin = copy_plugin(options.plugin, options.plugin_arg, compiler)
    plugin_flags = tuple(format_plugin_flags(plugin, options.plugin_arg))
    units = {}
    corpus = PROGRAMS | HELD_OUT_PROGRAMS
    for name in select_names("program", options.input[1:], corpus):
        program = corpus[name]
        root = program.fetch_source(Cache(options.cache)).root
        flags = ("-O2", *options.flags, *program.flags, *(f"-I{path}" for path in program.includes))
        units[name] = [Unit(root, compiler, flags, plugin_flags, str(source), "none")
                       for source in program.sources
                       if any(text in str(source) for text in options.file or [""])]
    return units


def list_command_units(options: argparse.Namespace) -> list[Unit]:
    selection = select_units(options, split_links=True)
    if selection.failures:
        raise ToolError("\n".join(selection.failures))
    for note in selection.notes:
        print(f"{PROGRAM_NAME}: note: {note}", file=sys.stderr)
    return selection.units


def validate_unit(unit: Unit, z3: str, options: argparse.Namespace) -> list[Result]:
    with TemporaryDirectory() as name, start_solver(z3, options.timeout) as solver:
        directory = Path(name)
        run_compiler(unit, [*unit.plugin_flags, *format_plugin_arguments([f"proof-dir={name}"]),
                            "-S", "-x", unit.language, unit.source, "-o", f"{name}/unit.s"],
                     directory, f"compiling {unit.name}")
        output_directory = None
        if options.keep:
            digest = compute_digest([unit.name, unit.flags])[:8]
            output_directory = options.keep / f"{Path(unit.source).name}-{digest}"
            output_directory.mkdir(parents=True, exist_ok=True)
        results: list[Result] = []
        folded: dict[str, int | None] = {}
        for path in sorted(directory.glob("*.jtplugin*.json")):
            if output_directory:
                shutil.copy(path, output_directory)
            results += validate_function(Function(path), solver, folded,
                                         output_directory and output_directory / path.stem)
        return results


def print_result(result: Result) -> None:
    reason = f" ({result.reason})" if result.reason else ""
    for line in (f"{result.description}: {result.status}{reason}",
                 *(f"    {line}" for line in result.counterexample),
                 *(f"    trusts {constraint}" for constraint in result.trusted)):
        print(escape_unprintable(line))


def format_counts(results: Sequence[Result]) -> str:
    counts = Counter(result.status for result in results)
    share = f" ({counts[Status.PROVED] / len(results):.1%} proved)" if results else ""
    return (f"{len(results)} decided branches: "
            + ", ".join(f"{counts[status]} {status}" for status in Status) + share)


def main() -> int:
    options = parse_arguments()
    if not (z3 := find_z3()):
        raise ToolError("cannot find z3; run `make setup check-proofs`")
    sys.setrecursionlimit(RECURSION_LIMIT)
    gc.set_threshold(GC_THRESHOLD)
    groups = (list_corpus_units(options) if options.input[0] == "corpus"
              else {"": list_command_units(options)})
    by_unit = map_parallel(lambda unit: validate_unit(unit, z3, options),
                           [unit for units in groups.values() for unit in units], options.jobs,
                           "files")
    results = [result for each in by_unit.values() for result in each]
    for result in results:
        if options.verbose or result.status != Status.PROVED:
            print_result(result)
    for name, units in groups.items():
        if name:
            print(f"{name}: {format_counts([each for unit in units for each in by_unit[unit]])}")
    kinds = Counter(kind for result in results
                    for kind in {constraint.partition(":")[0] for constraint in result.trusted})
    for kind, count in sorted(kinds.items()):
        print(f"trusted in {count} proofs: {kind}")
    print(format_counts(results))
    statuses = Counter(result.status for result in results)
    return report_totals(statuses[Status.PROVED], statuses[Status.REFUTED])
