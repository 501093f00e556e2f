"""Runs test files under DejaGnu in one compiler configuration, and stores their results."""

import json
import re
import shlex
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from ..cache import compute_digest, write_json_atomically
from ..process import ToolError, run
from .parts import TestGroup

RESULT = re.compile(r"(?:PASS|FAIL|XPASS|XFAIL|UNRESOLVED|UNSUPPORTED|UNTESTED|ERROR): ([^\s:]*)")
UNDER_TEST = {"gcc": "GCC_UNDER_TEST", "g++": "GXX_UNDER_TEST", "gfortran": "GFORTRAN_UNDER_TEST"}


def split_by_file(summary: str, files: Sequence[str]) -> dict[str, list[str]]:
    """Group the result lines of SUMMARY. One that names none of FILES joins the previous one."""
    results: dict[str, list[str]] = {file: [] for file in files}
    current = files[0]
    for line in summary.splitlines():
        if match := RESULT.match(line):
            current = match[1] if match[1] in results else current
            results[current].append(" ".join(line.split()))
    return results


class TestRunner:
    """Runs SUITE with the compiler command of each tool, and stores results in DIRECTORY."""

    def __init__(self, directory: Path, suite: Path, commands: Mapping[str, list[str]],
                 settings: Sequence[str]) -> None:
        self.directory = directory
        # DejaGnu splits paths at spaces, so it gets temporary symlinks and wrappers.
        links = Path(mkdtemp())
        (links / "testsuite").symlink_to(suite)
        self.site_lines = [f"set srcdir {links}/testsuite", "set tmpdir [pwd]", "set rootme [pwd]",
                           'set CFLAGS ""', 'set CXXFLAGS ""', *settings]
        for tool, command in commands.items():
            (links / tool).write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
            (links / tool).chmod(0o755)
            self.site_lines.append(f"set {UNDER_TEST[tool]} {links / tool}")

    def get_records(self, group: TestGroup, files: Sequence[str]) -> dict[str, Any]:
        """Return the "lines" and the "log" of each of FILES, running those with no record."""
        paths = {file: self.directory / f"{file}.json" for file in files}
        if missing := [file for file in files if not paths[file].exists()]:
            log = f"logs/{compute_digest(missing)}.log"
            for file, lines in self.run_files(group, missing, self.directory / log).items():
                write_json_atomically(paths[file], {"log": log, "lines": lines})
        return {file: json.loads(path.read_text()) for file, path in paths.items()}

    def run_files(self, group: TestGroup, files: Sequence[str], log: Path) -> dict[str, list[str]]:
        log.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as directory:
            Path(directory, "site.exp").write_text("\n".join([*self.site_lines, ""]))
            result = run(["runtest", "--tool", group.tool, f"{group.driver}={' '.join(files)}"],
                         Path(directory), check=False, merge_stderr=True)
            summary_file = Path(directory, f"{group.tool}.sum")
            if not summary_file.exists():
                raise ToolError(f"runtest did not start:\n{result.stdout}")
            summary = summary_file.read_text(errors="replace")
            shutil.copyfile(summary_file.with_suffix(".log"), log)
        results = split_by_file(summary, files)
        if " Summary ===" not in summary or "tcl error" in summary or not any(results.values()):
            raise ToolError(f"runtest did not finish {group.driver}; see {log}")
        return results
