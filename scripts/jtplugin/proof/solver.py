"""An interactive session with Z3."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..compiler import USER_CACHE
from ..process import ToolError, active_groups, kill_group

END_MARKER = "end of response"


def find_z3() -> str | None:
    """Return the Z3 that `make setup` installs, or else the one in PATH."""
    return shutil.which(USER_CACHE / "z3/bin/z3") or shutil.which("z3")


def parse_bit_vectors(text: str) -> list[int]:
    return [int(word[1:], 16 if word[0] == "x" else 2)
            for word in re.findall(r"#(x[0-9a-f]+|b[01]+)", text)]


class Solver:
    def __init__(self, process: subprocess.Popen[str], timeout_ms: int) -> None:
        assert process.stdin and process.stdout
        self.input, self.output = process.stdin, process.stdout
        self.timeout_ms = timeout_ms

    def send(self, commands: str) -> None:
        """Queue COMMANDS, which print nothing."""
        self.input.write(commands + "\n")

    def request(self, commands: str) -> str:
        """Run COMMANDS and return their output."""
        try:
            self.send(f'{commands}\n(echo "{END_MARKER}")')
            self.input.flush()
        except BrokenPipeError as error:
            raise ToolError("Z3 has exited") from error
        response = ""
        while END_MARKER not in (line := self.output.readline()):
            if not line or line.startswith("(error"):
                raise ToolError(f"Z3 failed: {line.strip() or 'it has exited'}")
            response += line
        return response.strip()


@contextmanager
def start_solver(executable: str, timeout_ms: int) -> Iterator[Solver]:
    process = subprocess.Popen([executable, "-in", f"-t:{timeout_ms}"], stdin=subprocess.PIPE,
                               stdout=subprocess.PIPE, text=True, start_new_session=True)
    active_groups.add(process.pid)
    try:
        yield Solver(process, timeout_ms)
    finally:
        active_groups.discard(process.pid)
        kill_group(process.pid)
        with suppress(BrokenPipeError):
            process.communicate()
