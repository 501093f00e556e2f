"""Builds and runs one test case, compares the outputs, and saves a failure."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import Literal

from ..compiler import find_driver, format_plugin_flags
from ..diagnostics import parse_warnings
from ..process import format_command, run
from .cases import Case
from .driver import INVALID_FLAG_PREFIX
from .flags import PROFILE_USE
from .steering import FUNCTION_LIST, FUNCTION_LIST_NAME

COMPILE_TIMEOUT_SECONDS = 120
CSMITH_REFERENCE_TIMEOUT_SECONDS = 2
RUN_TIMEOUT_SECONDS = 10  # well above the reference's, so that system load is not taken for a hang
SANITIZER_FLAGS = ("-O0", "-fsanitize=address,undefined,float-cast-overflow",
                   "-fno-sanitize-recover=all", "-ftrivial-auto-var-init=pattern")
PROGRAM_HANGS = "the program hangs"
COMPILER_FAILS = "the compiler fails"


@dataclass(frozen=True)
class Toolchain:
    gcc: str
    plugin: Path | None
    plugin_arguments: Sequence[str]


@dataclass(frozen=True)
class Execution:
    error: str  # empty if the program exited normally
    stdout: str
    stderr: str = field(compare=False)
    command: str = field(compare=False)
    invalid_inputs: int = field(default=0, compare=False)  # a bit for each FE_INVALID input


@dataclass(frozen=True)
class CaseResult:
    case: Case
    status: Literal["PASSED", "FAILED", "SKIPPED"]
    error: str = ""
    executions: Sequence[Execution] = ()


@cache
def find_compiler(gcc: str, is_cxx: bool) -> str:
    return find_driver(gcc, "g++") if is_cxx else gcc


@cache
def find_linker_flags(gcc: str) -> list[str]:
    """Select gold if GCC can use it, since it links a small program in half the time of ld."""
    gold = "-fuse-ld=gold"
    return [gold] if run([gcc, gold, "-Wl,--version"], check=False).status == 0 else []


@cache
def compile_driver(gcc: str, source: str) -> Path:
    """Return an object file for SOURCE. All programs share a few drivers."""
    directory = Path(mkdtemp())
    (directory / "driver.c").write_text(source)
    run([gcc, "-w", "-O1", "-fPIC", "-c", "driver.c"], directory)
    return directory / "driver.o"


@dataclass(frozen=True)
class CaseRunner:
    case: Case
    toolchain: Toolchain
    directory: Path  # empty, and not shared with another runner

    def __post_init__(self) -> None:
        # Commands use relative paths, so that they also work in the directory of a saved failure.
        (self.directory / self.case.file_name).write_text(self.case.source)
        (self.directory / FUNCTION_LIST_NAME).write_text(FUNCTION_LIST)
        driver = compile_driver(self.toolchain.gcc, self.case.driver) if self.case.driver else None
        for path in filter(None, (driver, self.toolchain.plugin)):
            (self.directory / path.name).symlink_to(path)

    def build_and_run(self, name: str, flags: Sequence[str],
                      timeout: float = RUN_TIMEOUT_SECONDS) -> Execution:
        case, gcc = self.case, self.toolchain.gcc
        build = [find_compiler(gcc, case.is_cxx), *case.language_flags, *flags, "-pipe",
                 *find_linker_flags(gcc), *["-fno-use-linker-plugin"] * ("-flto" not in flags),
                 case.file_name, *["driver.o", "-lm"] * bool(case.driver), "-o", name]
        command = f"{format_command(build)} && ./{name}"
        if PROFILE_USE in flags:
            training = self.build_and_run(
                name, ["-fprofile-generate" if each == PROFILE_USE else each for each in flags])
            if training.error:
                return training
            command = f"rm -f {name}*.gcda; {training.command} >/dev/null && {command}"
        result = run(build, self.directory, check=False, timeout=COMPILE_TIMEOUT_SECONDS)
        if result.status != 0:
            error = COMPILER_FAILS if result.status else "the compiler hangs"
            return Execution(error, "", result.stderr, command)
        result = run([f"./{name}"], self.directory, check=False, timeout=timeout)
        if result.status != 0:
            error = "the program crashes" if result.status else PROGRAM_HANGS
            return Execution(error, "", f"{result.stderr}status: {result.status}\n", command)
        stdout, _, invalid_inputs = result.stdout.partition(INVALID_FLAG_PREFIX)
        return Execution("", stdout, result.stderr, command, int(invalid_inputs or "0", 2))

    def save_failure(self, result: CaseResult, saved: Path) -> None:
        saved.mkdir(parents=True, exist_ok=True)
        for pattern in (self.case.file_name, FUNCTION_LIST_NAME, "driver.o", "*.so"):
            for path in self.directory.glob(pattern):
                shutil.copy(path, saved)
        if self.case.driver:
            (saved / "driver.c").write_text(self.case.driver)
        executions = result.executions
        (saved / "commands.sh").write_text("".join(f"{each.command}\n" for each in executions))
        (saved / "report.txt").write_text("\n".join(
            [result.error,
             *(f"$ {each.command}\n{each.stdout}{each.stderr}" for each in executions)]))

    def make_failure(self, error: str, *executions: Execution) -> CaseResult:
        return CaseResult(self.case, "FAILED", error, executions)

    def run_sanitizers(self) -> CaseResult:
        """Test the generator instead of the plugin."""
        execution = self.build_and_run("sanitized", SANITIZER_FLAGS)
        if execution.error:
            return self.make_failure(f"{execution.error} under the sanitizers", execution)
        return CaseResult(self.case, "PASSED", "", [execution])

    def list_warnings(self, flags: Sequence[str]) -> Execution:
        """Compile only. The output is the sorted options of the warnings, one for each."""
        case = self.case
        build = [self.toolchain.gcc, *case.language_flags, *case.optimization_flags, *flags,
                 "-fdiagnostics-plain-output", "-S", case.file_name]
        result = run(build, self.directory, check=False, timeout=COMPILE_TIMEOUT_SECONDS)
        options = sorted(each.text.rpartition(" ")[2] for each in parse_warnings(result.stderr))
        return Execution("" if result.status == 0 else COMPILER_FAILS, " ".join(options),
                         result.stderr, format_command(build))

    def compare_warnings(self) -> CaseResult:
        """Fail if the plugin breaks a build that stock GCC completes under -Werror."""
        assert self.toolchain.plugin
        threaded = self.list_warnings(format_plugin_flags(f"./{self.toolchain.plugin.name}",
                                                          self.toolchain.plugin_arguments))
        stock = self.list_warnings([])
        if threaded.error or (threaded.stdout and not stock.stdout):
            return self.make_failure(threaded.error or f"new {threaded.stdout}", stock, threaded)
        return CaseResult(self.case, "SKIPPED" if threaded.stdout else "PASSED",
                          "only stock warns" if stock.stdout and not threaded.stdout else "")

    def compare_builds(self) -> CaseResult:
        case, toolchain = self.case, self.toolchain
        assert toolchain.plugin
        timeout = RUN_TIMEOUT_SECONDS if case.terminates else CSMITH_REFERENCE_TIMEOUT_SECONDS
        reference = self.build_and_run("reference", ["-O0"], timeout)
        if reference.error == PROGRAM_HANGS and not case.terminates:
            return CaseResult(case, "SKIPPED")
        if reference.error:
            return self.make_failure(f"{reference.error} at -O0 without the plugin", reference)

        flags = format_plugin_flags(f"./{toolchain.plugin.name}",
                                    [*case.plugin_arguments, *toolchain.plugin_arguments])
        threaded = self.build_and_run("threaded", [*case.optimization_flags, *flags])
        lost_inputs = reference.invalid_inputs & ~threaded.invalid_inputs
        if threaded == reference and not lost_inputs:
            return CaseResult(case, "PASSED")

        stock = self.build_and_run("stock", case.optimization_flags)
        if threaded == reference:
            if lost_inputs & stock.invalid_inputs:
                return self.make_failure("FE_INVALID is lost", reference, stock, threaded)
            return CaseResult(case, "PASSED")
        error = threaded.error or "the output differs"
        if stock == threaded:
            return CaseResult(case, "SKIPPED", f"{error}, and in the same way with stock GCC")
        if not threaded.error and not stock.error and stock != reference:
            return CaseResult(case, "SKIPPED", f"{error}, and so does that of stock GCC")
        return self.make_failure(error, reference, stock, threaded)
