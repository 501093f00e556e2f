"""Compiles a unit with or without the plugin, writing only to a temporary directory."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ..compiler import format_plugin_arguments
from ..dumps import Section, read_sections, sort_dumps
from ..process import ENVIRONMENT, EXCLUDED_VARIABLES, run
from .commands import Unit
from .modules import write_module_mapper


@dataclass(frozen=True)
class Build:
    output: Path  # an object, or the result of an LTO link
    stderr: str

    def read_dumps(self, pass_pattern: str) -> list[Section]:
        """Return the sections of the dumps whose pass matches PASS_PATTERN, in pass order."""
        paths = [path for path in self.output.parent.iterdir()
                 if re.search(rf"\.\d+t\.(?:{pass_pattern})\d*$", path.name)]
        return [section for path in sort_dumps(paths) for section in read_sections(path)]


def run_compiler(unit: Unit, arguments: Sequence[str], directory: Path, description: str) -> str:
    """Run UNIT's compiler with ARGUMENTS and return its stderr. Modules go to DIRECTORY."""
    command = [unit.compiler, *unit.flags, *arguments]
    if unit.is_fortran:
        command += ["-J", str(directory)]
    if {"-fmodules", "-fmodules-ts"} & set(unit.flags):
        command.append(f"-fmodule-mapper={write_module_mapper(unit, directory)}")
    environment = {name: value for name, value in unit.environment
                   if name not in (*EXCLUDED_VARIABLES, "LC_ALL")}
    return run(command, unit.directory, env=ENVIRONMENT | environment,
               description=description).stderr


@contextmanager
def compile_unit(unit: Unit, flags: Sequence[str], plugin_dump: str = "") -> Iterator[Build]:
    """Compile UNIT with stock GCC, or with the plugin if PLUGIN_DUMP gives its dump= argument."""
    with TemporaryDirectory() as directory:
        output = Path(directory, "unit.o")
        arguments = [*flags, "-fdiagnostics-plain-output"]
        if plugin_dump:
            arguments += [*unit.plugin_flags, *format_plugin_arguments([f"dump={plugin_dump}"])]
        arguments += ["-dumpdir", f"{directory}/", "-dumpbase", "unit", "-o", str(output)]
        arguments += (["-flto", *unit.link_inputs] if unit.link_inputs
                      else ["-c", "-x", unit.language, unit.source])
        description = f"compiling {unit.name} with {'the plugin' if plugin_dump else 'stock GCC'}"
        yield Build(output, run_compiler(unit, arguments, Path(directory), description))
