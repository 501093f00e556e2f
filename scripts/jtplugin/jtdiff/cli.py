"""Compile with GCC's jump threading and with jtplugin, and show what differs."""

import argparse
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

from ..command_line import create_parser, parse_positive, print_result
from . import dump_diff, graphviz
from .selection import is_database, select_units
from .views import Viewer

USAGE = """jtdiff [options] COMPILER ARGUMENT...
       jtdiff [options] compile_commands.json
       jtdiff [--json] --dumps OLD NEW"""


def parse_arguments() -> argparse.Namespace:
    parser = create_parser(__doc__, gcc=False)
    parser.usage = USAGE
    add_view = parser.add_mutually_exclusive_group().add_argument
    add_view("--gimple", metavar="FUNCTION", help="show its optimized GIMPLE side by side")
    add_view("--draw", metavar="FUNCTION", help="draw its CFG before and after threading")
    add_view("--positions", action="store_true",
             help="list the branches that only stock GCC or only the plugin threads")
    add_view("--dumps", nargs=2, type=Path, metavar=("OLD", "NEW"),
             help="compare two saved jtplugin dumps, or two directories of them")
    add = parser.add_argument
    add("--json", action="store_true", help="print JSON")
    add("--top", type=parse_positive, default=30, metavar="N", help="rows to list (default: 30)")
    add("--all", action="store_true", help="list every function, or draw every block")
    add("--file", action="append", default=[], metavar="TEXT",
        help="only sources whose path contains TEXT; repeatable")
    add("--output", "-o", type=Path, metavar="FILE",
        help="for --draw: ." + ", .".join(graphviz.FORMATS))
    add_scope = parser.add_mutually_exclusive_group().add_argument
    add_scope("--pass", dest="pass_name", metavar="PASS",
              help="for --draw: such as jtplugin2 (default: the one with the most threads)")
    add_scope("--thread", type=parse_positive, metavar="N", help="for --draw: only thread N")
    add("--width", type=parse_positive, default=shutil.get_terminal_size((140, 0)).columns,
        metavar="N", help="for --gimple (default: the terminal's)")
    add("input", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.input[:1] == ["--"]:
        del options.input[0]
    if options.input and is_database(options.input[0]):  # options may follow it
        database, *rest = options.input
        parser.parse_args(rest, options)
        if options.input:
            parser.error(f"unexpected argument after {database}: {options.input[0]}")
        options.input = [database]
    if bool(options.input) == bool(options.dumps):
        parser.error("give one of a compile command, a compile_commands.json and --dumps")
    if options.draw and not options.output:
        parser.error("--draw needs --output, such as -o cfg.svg")
    if not options.draw and (options.output or options.pass_name or options.thread):
        parser.error("--output, --pass and --thread need --draw")
    return options


def main() -> int:
    options = parse_arguments()
    if options.dumps:
        differences = dump_diff.compare_dumps(*options.dumps)
        print_result({"functions": [asdict(each) for each in differences]},
                     dump_diff.format_differences(differences), options.json)
        return 0
    if options.draw:
        graphviz.check_output_path(options.output)
    selection = select_units(options)
    selection.notes += dict.fromkeys(note for unit in selection.units for note in unit.notes)
    for note in selection.notes:
        print(f"jtdiff: note: {note}", file=sys.stderr)
    viewer = Viewer(options, selection)
    try:
        create_view = (viewer.draw_cfg if options.draw else viewer.diff_gimple if options.gimple
                       else viewer.list_positions if options.positions else viewer.summarize_units)
        print_result(*create_view(), options.json)
    finally:
        for failure in selection.failures:
            print(f"jtdiff: {failure}", file=sys.stderr)
    return 2 if selection.failures else 0
