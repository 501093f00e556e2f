"""Reduces a failing program with C-Vise, which runs this module as its interestingness test."""

import pickle
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ..command_line import run_main
from ..process import format_command, run
from .runner import COMPILER_FAILS, CaseResult, CaseRunner, Toolchain

PACKAGE_PARENT = Path(__file__).resolve().parents[2]


def find_internal_errors(result: CaseResult) -> list[str]:
    return [line.partition("internal compiler error")[2]
            for line in result.executions[-1].stderr.splitlines() if "internal compiler" in line]


def has_same_failure(original: CaseResult, toolchain: Toolchain, source: str) -> bool:
    """Whether SOURCE fails as ORIGINAL did and, if it must run, shows no undefined behaviour."""
    with TemporaryDirectory() as name:
        runner = CaseRunner(replace(original.case, source=source), toolchain, Path(name))
        result = runner.compare_builds()
        if (result.status, result.error) != (original.status, original.error):
            return False
        if result.error.startswith(COMPILER_FAILS):
            return find_internal_errors(result) == find_internal_errors(original)
        sanitized = runner.run_sanitizers().executions[0]
        return not sanitized.error and all(each == sanitized for each in result.executions[:-1])


def reduce_failure(result: CaseResult, toolchain: Toolchain, saved: Path, jobs: int) -> str:
    """Reduce the program of RESULT to SAVED/reduced/, and return a line that reports it."""
    case = result.case
    if not has_same_failure(result, toolchain, case.source):
        return f"{case.name} is not reduced: it does not fail again, or fails without the plugin"
    directory = saved / "reduced"
    shutil.rmtree(directory, ignore_errors=True)
    shutil.copytree(saved, directory, ignore=shutil.ignore_patterns("report.txt"))
    with TemporaryDirectory() as name:
        state, test = Path(name, "state.pickle"), Path(name, "test.sh")
        state.write_bytes(pickle.dumps((result, toolchain)))
        command = ["env", f"PYTHONPATH={PACKAGE_PARENT}", sys.executable, "-m", __name__,
                   str(state)]
        test.write_text(f"#!/bin/sh\nexec {format_command(command)}\n")
        test.chmod(0o755)
        run(["cvise", "--n", str(jobs), "--tidy", test, case.file_name], directory)
    return f"{case.name} is reduced to {directory / case.file_name}"


def main() -> int:
    result, toolchain = pickle.loads(Path(sys.argv[1]).read_bytes())
    return 0 if has_same_failure(result, toolchain, Path(result.case.file_name).read_text()) else 1


if __name__ == "__main__":
    run_main(main)
