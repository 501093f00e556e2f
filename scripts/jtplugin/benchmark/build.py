"""Builds the benchmark programs in each variant."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from ..cache import compute_digest
from ..parallel import map_parallel
from ..process import ProcessResult, run
from .inputs import WORKLOADS
from .programs import Program, SourceTree
from .time_report import TIME_REPORT
from .toolchain import PEER, Compilation, Toolchain, Unit

Result = TypeVar("Result")

# Without the recorded switches, equal code gives equal objects, whose counts are then reused.
MEASURE_FLAGS = ("-g1", "-gno-record-gcc-switches", TIME_REPORT)
PEER_MEASURE_FLAGS = ("-gdwarf-4", "-g1")  # valgrind 3.19 cannot read Clang's DWARF 5
RUN_TIMEOUT_SECONDS = 300
DRIVER_VERSION = compute_digest((WORKLOADS / "driver.h").read_bytes())


@dataclass(frozen=True)
class Workload:
    """An executable with its arguments and input."""
    executable: Path
    arguments: Sequence[str]
    stdin: bytes
    ignored_output: str = ""

    def run(self, wrapper: Sequence[str] = ()) -> ProcessResult:
        """Run with a fixed path and environment, because their sizes shift the stack."""
        result = run([*wrapper, f"./{self.executable.name}", *self.arguments],
                     self.executable.parent, stdin=self.stdin, env={"LC_ALL": "C"},
                     timeout=RUN_TIMEOUT_SECONDS)
        return replace(result, stdout=re.sub(self.ignored_output, "", result.stdout))


@dataclass(frozen=True)
class Build:
    program: Program
    tree: SourceTree
    variant: str
    compilations: Sequence[Compilation]  # with LTO, the link is the last one
    workload: Workload
    objects: Sequence[Path]  # the program's own machine code
    driver_object: Path


def get_unit(tools: Toolchain, program: Program, source: str | Path, version: str = "") -> Unit:
    tree = program.fetch_source(tools.cache)
    flags = (*program.flags, *(f"-I{tree.root / name}" for name in program.includes))
    return Unit(f"{program.name}/{Path(source).name}", tree.root / source, flags,
                tree.version + version)


def get_units(tools: Toolchain, *programs: Program) -> list[Unit]:
    return [get_unit(tools, program, source) for program in programs for source in program.sources]


def get_driver(tools: Toolchain, program: Program) -> Unit:
    return get_unit(tools, program, program.driver, DRIVER_VERSION)


def create_workload(tools: Toolchain, program: Program, executable: Path) -> Workload:
    return Workload(executable, program.get_arguments(),
                    program.generate_input(program.fetch_source(tools.cache).root),
                    program.ignored_output)


def compile_driver(tools: Toolchain, program: Program) -> Path:
    return tools.compile_unit(get_driver(tools, program), "driver").output


def train_units(tools: Toolchain, program: Program, variant: str) -> list[Unit]:
    """Record VARIANT's profile of PROGRAM's workload, and return units that compile with it."""
    def locate_profiles(directory: Path, *flags: str) -> list[Unit]:
        # The index separates the .gcda files of sources that have the same name.
        return [replace(unit, flags=(*unit.flags, *flags, "-dumpdir", f"{directory}/{index}-"))
                for index, unit in enumerate(get_units(tools, program))]

    def create(directory: Path) -> None:
        objects = [tools.compile_unit(unit, variant).output
                   for unit in locate_profiles(directory, "-fprofile-generate")]
        executable = tools.link_objects(program.name, [*objects, driver],
                                        [*program.libraries, "-fprofile-generate"])
        replace(workload, executable=executable).run()

    driver = compile_driver(tools, program)
    workload = create_workload(tools, program, Path())
    key = [tools.compiler_id, driver, workload.arguments, compute_digest(workload.stdin),
           [(tools.get_command(unit, variant), unit.version,
             compute_digest(unit.source.read_bytes())) for unit in get_units(tools, program)]]
    directory = tools.cache.get_entry(f"profiles/{program.name}-{variant}", key, create)[0]
    return locate_profiles(directory, "-fprofile-use", "-Werror=missing-profile")


def link_with_lto(tools: Toolchain, program: Program, variant: str, parts: Sequence[Compilation],
                  flags: Sequence[str]) -> Compilation:
    """Link PARTS, which were compiled with -flto, to the driver, which was not."""
    command = [*tools.get_base_command(variant), *flags, "-flto",
               *(str(part.output) for part in parts), str(compile_driver(tools, program)),
               *program.libraries]
    return tools.run_compiler(f"{program.name}/link-{variant}", variant, command,
                              tools.cache.root / "program")


def get_measured_units(tools: Toolchain, program: Program, variant: str) -> list[Unit]:
    units = train_units(tools, program, variant) if tools.use_profile else get_units(tools, program)
    flags = (*(PEER_MEASURE_FLAGS if variant == PEER else MEASURE_FLAGS),
             *(["-flto"] if tools.use_lto else []))
    return [replace(unit, flags=(*flags, *unit.flags)) for unit in units]


def link_build(tools: Toolchain, program: Program, variant: str,
               parts: Sequence[Compilation]) -> Build:
    driver = compile_driver(tools, program)
    if tools.use_lto:
        # -save-temps keeps the objects of the partitions, which hold no code of the driver.
        link = link_with_lto(tools, program, variant, parts, [*MEASURE_FLAGS, "-save-temps"])
        parts, executable = [*parts, link], link.output
        objects = sorted(executable.parent.glob("*.ltrans.o"))
    else:
        objects = [part.output for part in parts]
        executable = tools.link_objects(program.name, [*objects, driver], program.libraries)
    return Build(program, program.fetch_source(tools.cache), variant, parts,
                 create_workload(tools, program, executable), objects, driver)


def build_programs(tools: Toolchain, programs: Sequence[Program], variants: Sequence[str],
                   process: Callable[[Build], Result]) -> dict[str, dict[str, Result]]:
    """Return the result of PROCESS for each build, by program and then by variant."""
    jobs = [(program, variant) for program in programs for variant in variants]
    units = map_parallel(lambda job: get_measured_units(tools, *job), jobs, tools.jobs,
                         "profiles" if tools.use_profile else "source trees")
    compiled = tools.compile_jobs([(unit, job[1]) for job in jobs for unit in units[job]])

    def link_and_process(program: Program, variant: str) -> Result:
        parts = [compiled[unit, variant] for unit in units[program, variant]]
        return process(link_build(tools, program, variant, parts))

    results = map_parallel(lambda job: link_and_process(*job), jobs, tools.jobs, "executables")
    return {program.name: {variant: results[program, variant] for variant in variants}
            for program in programs}
