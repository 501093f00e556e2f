"""Runs the user's command on the active build, and checks its output."""

import argparse
import os
import re
import shutil
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from tempfile import mkdtemp

from ..dumps import read_text
from ..process import ProcessResult, ToolError, run
from ..profiles import METRIC_EVENTS, Location, Profile, format_cachegrind_command, parse_profile
from .workspace import Workspace

Output = dict[str, bytes]  # by description, such as "standard output"

MAX_QUOTED_BYTES = 100


def describe_difference(expected: Output, actual: Output) -> str:
    name = next(name for name in expected if expected[name] != actual[name])
    pairs = zip_longest(*(each[name].splitlines(keepends=True) for each in (expected, actual)),
                        fillvalue=b"")
    number, (old, new) = next(each for each in enumerate(pairs, 1) if each[1][0] != each[1][1])
    start = max(0, len(os.path.commonprefix([old, new])) - MAX_QUOTED_BYTES // 2)
    old_text, new_text = (repr(line[start:start + MAX_QUOTED_BYTES])[1:] for line in (old, new))
    return f"{name}, line {number}: {new_text} instead of {old_text}"


def resolve_alias(location: Location, symbols: Collection[str]) -> Location:
    """Valgrind may name a constructor or destructor by its alias, which no dump or list has."""
    if location.origin in symbols or not location.function.startswith("_Z"):
        return location
    body = re.sub(r"([CD])1(?=[EIB])", r"\g<1>2", location.origin, count=1)
    return location._replace(function=body) if body in symbols else location


@dataclass
class Workload:
    """The first native run and the first run under valgrind must be those of the stock build."""
    options: argparse.Namespace
    workspace: Workspace
    expected: dict[bool, Output] = field(default_factory=dict)  # by whether valgrind ran it
    differences: dict[str, str] = field(default_factory=dict)  # from stock's output, by build
    seconds: float = 0  # of all runs

    def run_command(self, command: str, description: str, prefix: Sequence[str] = (),
                    check: bool = True) -> ProcessResult:
        tree = self.workspace.tree
        # Through a file, because run() decodes the output, which may be binary.
        result = run(["/bin/sh", "-c", 'exec "$@" >"$0"', self.workspace.active / "stdout", *prefix,
                      "/bin/sh", "-c", self.workspace.redirect_paths(command)], tree, check=check,
                     env=os.environ | {"PWD": str(tree)}, description=f"{description} ({command})")
        self.seconds += result.wall_seconds
        return result

    def read_output(self, status: int | None, is_required: bool) -> Output:
        output = {"standard output": (self.workspace.active / "stdout").read_bytes()}
        for name in self.options.compare:
            path = self.workspace.tree / self.workspace.redirect_paths(name)
            if is_required and not path.is_file():
                raise ToolError(f"--compare {name}: the workload wrote no such file")
            output[name] = path.read_bytes() if path.is_file() else b""
        for pattern in self.options.ignore_output:
            output = {name: pattern.sub(b"", content) for name, content in output.items()}
        return {"exit status": str(status).encode(), **output}

    def run_checked(self, build: str, prefix: Sequence[str] = ()) -> float:
        """Run on BUILD, which must be active, and return the wall time in seconds."""
        is_stock = build == "stock"
        description = f"the workload of the {build} build" + (" under valgrind" if prefix else "")
        result = self.run_command(self.options.run, description, prefix, check=is_stock)
        output = self.read_output(result.status, is_stock)
        expected = self.expected.setdefault(bool(prefix), output)
        if output != expected and is_stock:
            raise ToolError("two runs of the stock build differ, so the plugin's output cannot be "
                            f"checked: {describe_difference(expected, output)}; "
                            "--ignore-output removes the text that varies")
        if output != expected:
            self.differences.setdefault(build, describe_difference(expected, output))
        return result.wall_seconds

    def count_events(self, build: str, symbols: Collection[str]) -> Profile:
        """Profile the processes that execute one of SYMBOLS, which excludes shells and filters."""
        directory = Path(mkdtemp())
        self.run_checked(build, [*format_cachegrind_command(directory, "%p"),
                                 "--trace-children=yes"])
        total: Profile = {metric: Counter() for metric in METRIC_EVENTS}
        for path in directory.iterdir():
            profile = parse_profile(read_text(path), lambda _function, _file: True)
            # -ffile-prefix-map can make a path relative. Without line tables, it is "???".
            if any(each.origin in symbols and each.file != "???"
                   and not self.workspace.format_path(each.file).startswith("/")
                   for each in profile["instructions"]):
                for metric, counts in profile.items():
                    for location, count in counts.items():
                        total[metric][resolve_alias(location, symbols)] += count
        shutil.rmtree(directory)
        if not total["instructions"] and build not in self.differences:
            raise ToolError(f"the workload ({self.options.run}) executed no function that the "
                            "build compiled from this directory; name the program by a relative "
                            "path such as ./program, and do not strip it")
        return total
