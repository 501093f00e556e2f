"""Check that jtplugin ran when each BINARY was built, from the markers in its .comment section.

The exit status is 0 if it ran for all, 1 if it did not, and 2 if a file cannot be read.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum
from pathlib import Path

from .command_line import PROGRAM_NAME
from .object_files import ELF_MAGIC, is_archive, read_members, read_sections
from .process import ToolError

MARKER = re.compile(rb"jtplugin (\d[\w.+-]*): ([ -~]+)")  # written by plugin/gcc/marker.cc


class ExitStatus(IntEnum):
    SUCCESS = 0
    FAILURE = 1
    ERROR = 2


class Outcome(Enum):
    """What the markers of one ELF file show. Each value is the message."""

    RAN = "ran"
    RAN_IN_LINK = "ran in the LTO link"
    BYTECODE = "compiled it for LTO; the link needs -fplugin too"
    NO_FUNCTION = ("was loaded, but ran on no function; check for -O0, -fno-thread-jumps and "
                   "effort=stock")
    MISSING_IN_LINK = ("compiled the objects, but did not run in the LTO link, so GCC's own "
                       "threaders did the work; add -fplugin=/path/to/jtplugin.so to the link "
                       "command, without the argument disable or -fno-ident")
    NO_MARKER = ("left no marker; compile with -fplugin=/path/to/jtplugin.so, without the argument "
                 "disable or -fno-ident")
    NO_COMMENT = ("cannot be detected without a .comment section; verify the file before that "
                  "section is stripped, and compile without -fno-ident")

    @property
    def is_success(self) -> bool:
        return self in (Outcome.RAN, Outcome.RAN_IN_LINK, Outcome.BYTECODE)


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    versions: tuple[str, ...] = ()

    def format_message(self) -> str:
        return " ".join(filter(None, ["jtplugin", " and ".join(self.versions), self.outcome.value]))


def classify_events(events: set[str], has_bytecode: bool) -> Outcome:
    if not events:
        return Outcome.NO_MARKER
    if has_bytecode:
        return Outcome.BYTECODE if events & {"ran", "compiled for LTO"} else Outcome.NO_FUNCTION
    if "ran in the LTO link" in events:
        return Outcome.RAN_IN_LINK
    if "compiled for LTO" in events and "loaded in the LTO link" not in events:
        return Outcome.MISSING_IN_LINK
    return Outcome.RAN if "ran" in events else Outcome.NO_FUNCTION


def verify_elf(image: memoryview) -> Result:
    sections = read_sections(image)
    if b".comment" not in sections:
        return Result(Outcome.NO_COMMENT)
    markers = [match for text in bytes(sections[b".comment"]).split(b"\0")
               if (match := MARKER.fullmatch(text))]
    has_bytecode = any(name.startswith(b".gnu.lto_") for name in sections)
    return Result(classify_events({marker[2].decode() for marker in markers}, has_bytecode),
                  tuple(sorted({marker[1].decode() for marker in markers})))


def verify_archive(path: Path, image: memoryview) -> Iterator[tuple[str, Result]]:
    """Yield one result for each kind of success, and one for each member that fails.

    A member fails for lack of functions only if the plugin ran on no member, since it may hold
    only data. A member without a .comment section, such as one from assembly, is treated alike.
    """
    results = [(f"{path}({name})", verify_elf(contents))
               for name, contents in read_members(image, path.parent)
               if contents[:len(ELF_MAGIC)] == ELF_MAGIC]
    if not results:
        raise ToolError("the archive has no ELF member")
    successes = [result for _, result in results if result.outcome.is_success]
    tolerated = (Outcome.NO_FUNCTION, Outcome.NO_COMMENT) if successes else ()
    for result in dict.fromkeys(successes):
        yield f"{path} ({successes.count(result)} of {len(results)} members)", result
    for name, result in results:
        if not result.outcome.is_success and result.outcome not in tolerated:
            yield name, result


def report_file(path: Path, is_quiet: bool) -> ExitStatus:
    try:
        if path.exists() and not path.is_file():
            raise ToolError("not a regular file")
        image = memoryview(path.read_bytes())
        results = (list(verify_archive(path, image)) if is_archive(image)
                   else [(str(path), verify_elf(image))])
    except ToolError as error:
        print(f"{PROGRAM_NAME}: {path}: {error}", file=sys.stderr)
        return ExitStatus.ERROR
    except OSError as error:
        print(f"{PROGRAM_NAME}: {error.filename or path}: {error.strerror}", file=sys.stderr)
        return ExitStatus.ERROR
    status = ExitStatus.SUCCESS
    for name, result in results:
        if not result.outcome.is_success:
            status = ExitStatus.FAILURE
            print(f"{name}: FAILED: {result.format_message()}")
        elif not is_quiet:
            print(f"{name}: {result.format_message()}")
    return status


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--quiet", "-q", action="store_true", help="print only failures")
    parser.add_argument("binaries", nargs="+", type=Path, metavar="BINARY",
                        help="an executable, shared library, object file or archive")
    options = parser.parse_args()
    return int(max(report_file(path, options.quiet) for path in options.binaries))
