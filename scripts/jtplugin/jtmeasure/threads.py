"""Reads the threads from the dumps that the plugin's build leaves beside its objects."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..diagnostics import parse_threads
from ..dumps import Section, read_sections, sort_dumps
from ..process import ToolError
from .workspace import DUMP_PATTERN

EARLY_PASS = "jtplugin1"  # runs before inlining


@dataclass(frozen=True)
class Thread:
    position: str  # as the compiler prints it
    text: str
    symbol: str  # of the function that was threaded, without a clone suffix
    pass_name: str
    section: Section = field(compare=False)
    directory: Path = field(compare=False)  # to which the position is relative

    @property
    def is_early(self) -> bool:
        return self.pass_name == EARLY_PASS


def find_compile_directory(dump: Path, position: str, directories: Sequence[Path]) -> Path:
    """Return the one of DIRECTORIES that has the file of POSITION and is nearest to DUMP."""
    file = position.rsplit(":", 2)[0]
    return max(directories, key=lambda each: (
        (each / file).exists(), dump.is_relative_to(each), len(each.parts)))


def read_threads(tree: Path, directories: Sequence[Path]) -> tuple[list[Thread], set[str]]:
    """Return the distinct threads, and the symbols of all functions that the plugin saw.

    DIRECTORIES are the working directories of the compilers.
    """
    threads, symbols = [], set()
    for dump in sort_dumps(tree.rglob(DUMP_PATTERN)):
        directory = None
        for section in read_sections(dump):
            symbol = section.symbol.partition(".")[0]
            symbols.add(symbol)
            for remark in parse_threads(section.text):
                directory = directory or find_compile_directory(dump, remark.location, directories)
                threads.append(Thread(remark.location, remark.text, symbol, section.pass_name,
                                      section, directory))
    if not symbols:
        raise ToolError("the plugin compiled no function in the project's directory; the build "
                        "needs -O1 or higher (for CMake, -DCMAKE_BUILD_TYPE=Release), without "
                        "-fno-thread-jumps, and must write its objects inside that directory")
    return list(dict.fromkeys(threads)), symbols
