"""Derives a test program and its flags from a seed."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ..process import ToolError, find_tool, run
from .flags import gen_dialect, gen_optimization_flags, gen_plugin_arguments
from .guarded_uses import FLAGS, gen_guarded_uses
from .program import gen_program


@dataclass(frozen=True)
class Case:
    name: str
    source: str
    driver: str                    # C source that calls SOURCE; empty if SOURCE has main
    is_cxx: bool
    language_flags: list[str]      # for every build
    optimization_flags: list[str]  # for every build but the reference
    plugin_arguments: list[str]
    terminates: bool               # Csmith's programs may not

    @property
    def file_name(self) -> str:
        return "program.cc" if self.is_cxx else "program.c"


def find_csmith_headers() -> Path:
    directory = Path(find_tool("csmith")).resolve().parents[1] / "include/csmith"
    if not (directory / "csmith.h").is_file():
        raise ToolError(f"cannot find csmith.h in {directory} (Debian package: libcsmith-dev)")
    return directory


def create_case(kind: str, seed: int) -> Case:
    random = Random(f"flags {seed}")
    if kind == "warnings":
        flags = random.choice(["-O1", "-O2", "-O2", "-O2 -fhardened", "-O3", "-Os"]).split()
        return Case(f"{kind}-{seed}", gen_guarded_uses(seed), "", False, FLAGS, flags, [], True)
    dialect = gen_dialect(random, is_generated=kind != "csmith")
    language = ["-w", "-ffp-contract=off", *dialect.get_flags()]
    optimization = gen_optimization_flags(random, seed)
    arguments = gen_plugin_arguments(random, seed)
    if kind == "csmith":
        language.append(f"-I{find_csmith_headers()}")
        with TemporaryDirectory() as directory:  # Csmith writes platform.info
            source = run(["csmith", "--seed", str(seed), "--max-funcs", "5"],
                         Path(directory)).stdout
        driver = ""
    else:
        source, driver = gen_program(seed, dialect)
    return Case(f"{kind}-{seed}", source, driver, dialect.is_cxx, language, optimization, arguments,
                terminates=kind != "csmith")
