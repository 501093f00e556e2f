"""The entry point and the command-line options that the executables share."""

import argparse
import io
import json
import os
import re
import shlex
import signal
import sys
import tempfile
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from . import VERSION
from .compiler import PROJECT_ROOT
from .process import ToolError
from .table import escape_unprintable

PROGRAM_NAME = Path(sys.argv[0]).name
FLAG_OPTIONS = ("--opt", "--flags", "--plugin-flags")  # whose values start with a dash


def run_main(main: Callable[[], int]) -> None:
    """Exit with MAIN's status, or with 2 after an error.

    Whatever MAIN creates through the tempfile module is removed at exit.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # DejaGnu and unquoted shell variables need a path without special characters.
    parent = None if re.fullmatch(r"[\w/.-]+", tempfile.gettempdir()) else "/tmp"
    try:
        with tempfile.TemporaryDirectory(prefix="jtplugin-", dir=parent) as tempfile.tempdir:
            sys.exit(main())
    except BrokenPipeError:  # a pager has exited
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ToolError, OSError) as error:
        print(f"{PROGRAM_NAME}: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def print_result(data: object, lines: Sequence[str], as_json: bool) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if text := json.dumps(data, indent=2) if as_json else "\n".join(map(escape_unprintable, lines)):
        print(text, flush=True)


def report_totals(passed_count: int, failed_count: int) -> int:
    """Print the last line of a check, and return its exit status."""
    print(f"{passed_count} passed, {failed_count} failed")
    return 1 if failed_count else 0


def parse_positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a positive integer")
    return int(text)


def create_parser(description: str | None, *, jobs: bool = True, gcc: bool = True,
                  output: str = "") -> argparse.ArgumentParser:
    """Return a parser with the plugin's options, and with --jobs, --gcc and --output if set."""
    parser = argparse.ArgumentParser(description=description, allow_abbrev=False)
    add = parser.add_argument
    add("--version", action="version", version=f"%(prog)s (jtplugin) {VERSION}")
    add("--plugin", type=Path, metavar="PATH", help="default: the project's jtplugin.so")
    add("--plugin-arg", action="append", default=[], metavar="KEY[=VALUE]", help="repeatable")
    if jobs:
        add("--jobs", "-j", type=parse_positive, default=len(os.sched_getaffinity(0)), metavar="N",
            help="default: the number of processors")
    if gcc:
        add("--gcc", default="gcc", metavar="PATH", help="default: %(default)s")
    if output:
        add_directory_option(parser, "--output", output)
    return parser


def add_directory_option(parser: argparse.ArgumentParser, option: str, default: str) -> None:
    parser.add_argument(option, type=lambda text: Path(text).resolve(), metavar="DIR",
                        default=PROJECT_ROOT / default, help=f"default: the project's {default}")


def add_flags_option(parser: argparse.ArgumentParser, option: str, builds: str) -> None:
    parser.add_argument(option, type=shlex.split, action="extend", default=[], metavar="FLAGS",
                        help=f"compiler flags for {builds}")


def parse_options(parser: argparse.ArgumentParser,
                  arguments: Sequence[str] | None = None) -> argparse.Namespace:
    """Parse ARGUMENTS, accepting `--flags -O3`, whose value argparse would take for an option."""
    words = iter(sys.argv[1:] if arguments is None else arguments)
    return parser.parse_intermixed_args([f"{word}={next(words, '')}" if word in FLAG_OPTIONS
                                         else word for word in words])


def select_names(kind: str, names: Sequence[str], known: Collection[str]) -> list[str]:
    """Validate NAMES and return them in the order of KNOWN. No names selects all of KNOWN."""
    for name in names:
        if name not in known:
            raise ToolError(f"unknown {kind} '{name}'; choose from: {', '.join(known)}")
    return [name for name in known if name in names or not names]
