"""Runs external programs."""

import os
import shlex
import shutil
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Timer

Command = Sequence[str | Path]

# Diagnostics are parsed, so the locale is fixed. The excluded variables make GCC write dependency
# files or compile everything twice.
EXCLUDED_VARIABLES = ("DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES", "GCC_COMPARE_DEBUG")
ENVIRONMENT = {name: value for name, value in os.environ.items()
               if name not in EXCLUDED_VARIABLES} | {"LC_ALL": "C"}
# By program, where the two names differ.
DEBIAN_PACKAGES = {"apt-get": "apt", "c++filt": "binutils", "dpkg-source": "dpkg-dev",
                   "nm": "binutils", "runtest": "dejagnu", "size": "binutils", "tclsh": "tcl"}
MAX_ERROR_LINES = 40

active_groups: set[int] = set()  # process groups, which do not receive the terminal's SIGINT


class ToolError(Exception):
    """An error that is reported by its message alone, without a traceback."""


@dataclass(frozen=True)
class ProcessResult:
    status: int | None  # None after a timeout
    stdout: str
    stderr: str
    cpu_seconds: float  # user and system time, children included
    wall_seconds: float


def find_tool(name: str) -> str:
    """Return the absolute path of the program NAME, without resolving symlinks."""
    if path := shutil.which(name):
        return str(Path(path).absolute())
    hint = "" if "/" in name else f" (Debian package: {DEBIAN_PACKAGES.get(name, name)})"
    raise ToolError(f"cannot find {name}{hint}")


def format_command(command: Command) -> str:
    return shlex.join(map(str, command))


def kill_group(group: int) -> None:
    with suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)


def wait_for_exit(process: subprocess.Popen[bytes], timeout: float | None) -> tuple[bool, float]:
    """Return whether PROCESS exceeded TIMEOUT seconds, and the CPU seconds that it used.

    A timeout or an interrupt kills the process group, because cc1 outlives a killed gcc.
    """
    expired = Event()

    def expire() -> None:
        expired.set()
        kill_group(process.pid)

    timer = Timer(timeout or 0, expire)
    active_groups.add(process.pid)
    try:
        if timeout:
            timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        return expired.is_set(), usage.ru_utime + usage.ru_stime
    finally:
        timer.cancel()
        active_groups.discard(process.pid)
        if process.returncode is None:
            kill_group(process.pid)


def run(command: Command, cwd: Path | None = None, *, stdin: bytes = b"", check: bool = True,
        env: Mapping[str, str] = ENVIRONMENT, timeout: float | None = None,
        merge_stderr: bool = False, description: str = "") -> ProcessResult:
    """Run COMMAND and capture its output.

    With CHECK, a nonzero status or a timeout raises a ToolError that names DESCRIPTION, or else
    the command. MERGE_STDERR redirects standard error to standard output.
    """
    # Files rather than pipes: Popen.communicate reaps the child and discards its resource usage.
    with TemporaryFile() as source, TemporaryFile("a+b") as out, TemporaryFile("a+b") as err:
        source.write(stdin)
        source.seek(0)
        program = str(command[0])
        start_time = time.perf_counter()
        process = subprocess.Popen(
            command, executable=program if "/" in program else find_tool(program), cwd=cwd, env=env,
            stdin=source, stdout=out, stderr=out if merge_stderr else err, start_new_session=True)
        expired, cpu_seconds = wait_for_exit(process, timeout)
        wall_seconds = time.perf_counter() - start_time
        out.seek(0)
        err.seek(0)
        stdout, stderr = (file.read().decode(errors="replace") for file in (out, err))
    if check and process.returncode:
        description = description or format_command(command) + (f" (in {cwd})" if cwd else "")
        cause = (f"timed out after {timeout} s" if expired
                 else f"failed with status {process.returncode}")
        raise ToolError("\n".join([f"{description} {cause}:",
                                   *(stderr or stdout).splitlines()[-MAX_ERROR_LINES:]]))
    return ProcessResult(None if expired else process.returncode, stdout, stderr, cpu_seconds,
                         wall_seconds)
