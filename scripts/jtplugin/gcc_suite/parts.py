"""The parts of GCC's testsuite that check-gcc runs."""

import re
from dataclasses import dataclass
from pathlib import Path

# The plugin does nothing in a test that does not optimize.
OPTIMIZES = rb'options.*-O[123sf" ]'
# Most of the other tests of the target only check intrinsics, whose headers are slow to parse.
OPTIMIZES_WITHOUT_HEADERS = rb"\A(?![\s\S]*#include)[\s\S]*?" + OPTIMIZES


@dataclass(frozen=True)
class TestGroup:
    """Test files that one DejaGnu driver runs."""
    tool: str
    driver: str
    globs: str  # separated by spaces
    stride: int = 1  # selects every STRIDE-th file
    pattern: bytes = b""  # selects the files that contain it

    def list_files(self, suite: Path) -> list[str]:
        return sorted(str(path.relative_to(suite)) for glob in self.globs.split()
                      for path in suite.glob(glob)
                      if not path.name.endswith("-lib.c")
                      and re.search(self.pattern, path.read_bytes()))[::self.stride]


PARTS = {
    "execute": [TestGroup("gcc", "execute.exp", "gcc.c-torture/execute/*.c")],
    "ieee": [TestGroup("gcc", "ieee.exp", "gcc.c-torture/execute/ieee/*.c")],
    "builtins": [TestGroup("gcc", "builtins.exp", "gcc.c-torture/execute/builtins/*.c")],
    "compile": [TestGroup("gcc", "compile.exp", "gcc.c-torture/compile/*.c")],
    "torture": [TestGroup("gcc", "dg-torture.exp", "gcc.dg/torture/*.c c-c++-common/torture/*.c")],
    "tree-ssa": [TestGroup("gcc", "tree-ssa.exp", "gcc.dg/tree-ssa/*.c")],
    "uninit": [
        TestGroup("gcc", "dg.exp", "gcc.dg/uninit-*.c c-c++-common/uninit-*.c"),
        TestGroup("gcc", "analyzer.exp", "*/analyzer/uninit-*.c"),
        TestGroup("gcc", "analyzer-torture.exp", "gcc.dg/analyzer/torture/uninit-*.c"),
        TestGroup("gcc", "goacc.exp", "c-c++-common/goacc/uninit-*.c"),
        TestGroup("gcc", "gomp.exp", "gcc.dg/gomp/uninit-*.c")],
    "c++-uninit": [
        TestGroup("g++", "dg.exp", "g++.dg/uninit-*.C g++.dg/init/uninit* g++.dg/warn/*uninit*.C")],
    "auto-init": [TestGroup("gcc", "dg.exp", "gcc.dg/auto-init-uninit-*.c")],
    "dg": [TestGroup("gcc", "dg.exp", "gcc.dg/*.c c-c++-common/*.c", pattern=OPTIMIZES)],
    "i386": [
        TestGroup("gcc", "i386.exp", "gcc.target/i386/*.c", pattern=OPTIMIZES_WITHOUT_HEADERS)],
    "c++-dg": [TestGroup("g++", "dg.exp", "g++.dg/opt/*.C g++.dg/tree-ssa/*.C g++.dg/warn/*.C",
                         pattern=OPTIMIZES)],
    "c++-vect": [TestGroup("g++", "vect.exp", "g++.dg/vect/*.cc")],
    "vect": [TestGroup("gcc", "vect.exp", "gcc.dg/vect/*.c gcc.dg/vect/tsvc/*.c")],
    "c++": [TestGroup("g++", "dg-torture.exp", "g++.dg/torture/*.C")],
    "fortran": [TestGroup("gfortran", "dg.exp", "gfortran.dg/*.f90", stride=20)],
}
