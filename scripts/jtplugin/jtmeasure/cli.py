"""Build the project in the current directory with and without jtplugin, and measure a workload."""

import argparse
import os
import re
import shlex
from pathlib import Path

from ..command_line import create_parser, parse_positive, print_result
from ..parallel import log_progress
from ..process import find_tool
from .function_list import format_list
from .html_report import format_html
from .measurement import Measurement
from .results import serialize_measurement
from .text_report import format_report
from .workspace import Workspace

USAGE = """jtmeasure [options] --run COMMAND --build COMMAND
       jtmeasure [options] --run COMMAND COMPILER ARGUMENT..."""
GCC_NAME = re.compile(r"(.*?)(?:gcc|g\+\+|gfortran)((?:-[\d.]+)?)")


def parse_pattern(text: str) -> re.Pattern[bytes]:
    try:
        return re.compile(os.fsencode(text), re.MULTILINE)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"'{text}' is no regular expression: {error}") from error


def parse_output_path(text: str) -> Path:
    """Validate the path early, because the measurement may take long."""
    path = Path(text).absolute()
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise argparse.ArgumentTypeError(f"cannot write the file {text}")
    return path


def find_default_gcc(command: list[str]) -> str:
    """Return the C driver beside the compiler of COMMAND, or else beside $CC."""
    for word in (*command[:2], *os.environ.get("CC", "").split()):
        if match := GCC_NAME.fullmatch(word):
            return f"{match[1]}gcc{match[2]}"
    return "gcc"


def parse_arguments() -> argparse.Namespace:
    parser = create_parser(__doc__, jobs=False, gcc=False)
    parser.usage = USAGE
    add = parser.add_argument
    add("--gcc", metavar="PATH", help="default: the compile command's, or $CC, or gcc")
    add("--build", metavar="COMMAND", help="a shell command that configures and builds")
    add("--run", metavar="COMMAND", required=True, help="the workload, as a shell command")
    add("--runs", type=parse_positive, default=10, metavar="N",
        help="timed runs of each build (default: %(default)s)")
    add("--compare", action="append", default=[], metavar="FILE",
        help="an output file to compare besides standard output; repeatable")
    add("--ignore-output", action="append", default=[], type=parse_pattern, metavar="REGEX",
        help="text to remove from the outputs before comparing them; repeatable")
    add("--exclude", action="append", default=[], metavar="GLOB",
        help="names of files and directories not to copy; repeatable")
    add("--profile-use", action="store_true", help="train each build, and rebuild with its profile")
    add("--train", metavar="COMMAND", help="for --profile-use (default: the workload)")
    add("--write-list", type=parse_output_path, metavar="FILE",
        help="write a verified list for -fplugin-arg-jtplugin-functions=FILE")
    add("--html", type=parse_output_path, metavar="FILE", help="write an HTML report")
    add("--json", action="store_true", help="print JSON")
    add("--top", type=parse_positive, default=15, metavar="N",
        help="functions to list (default: %(default)s)")
    add("command", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    options = parser.parse_args()
    command = options.command[options.command[:1] == ["--"]:]
    if bool(command) == bool(options.build):
        parser.error("give either --build or a compile command, which must follow all options")
    if options.train and not options.profile_use:
        parser.error("--train needs --profile-use")
    options.build = options.build or (shlex.join(command) if command[1:] else command[0])
    options.gcc = find_tool(options.gcc or find_default_gcc(command))
    return options


def main() -> int:
    options = parse_arguments()
    find_tool("valgrind")
    measurement = Measurement(options, Workspace(Path.cwd(), options.exclude))
    measurement.run_steps()
    with measurement.workspace.activate("plugin"):
        data = serialize_measurement(measurement)
        if options.html:
            options.html.write_text(format_html(data, measurement.functions, options.top),
                                    encoding="utf-8")
            log_progress(f"wrote {options.html}")
    if measurement.attempts and not measurement.failures:
        counts = ", ".join(f"{name} {build['instructions']:,}"
                           for name, build in data["builds"].items())
        selected = measurement.attempts[-1]
        options.write_list.write_text(format_list(selected.entries, [
            f"Written by jtmeasure: {selected.description}.", f"Instructions: {counts}."]),
            encoding="utf-8")
        log_progress(f"wrote {options.write_list}; build with "
                     f"-fplugin-arg-jtplugin-functions={options.write_list}")
    print_result(data, format_report(data, options.top), options.json)
    return 1 if measurement.failures else 0
