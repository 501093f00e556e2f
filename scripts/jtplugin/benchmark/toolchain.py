"""Compiles and links in one variant, through the cache."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from ..cache import Cache, compute_digest
from ..compiler import check_flags, query_compiler
from ..parallel import log_progress, map_parallel
from ..process import ENVIRONMENT, ToolError, find_tool, format_command, run
from .time_report import THREADER_ROWS, TIME_REPORT, build_clock, check_clock, parse_row_seconds

VARIANTS = ("none", "stock", "plugin")
PEER = "clang"  # the variant that another compiler builds
TIMEOUT_SECONDS = 900


@dataclass(frozen=True)
class Unit:
    """A source file with the flags that it needs."""
    label: str
    source: Path
    flags: tuple[str, ...] = ()
    version: str = ""  # of the headers that it includes


@dataclass(frozen=True)
class Compilation:
    output: Path  # dumps are in the same directory
    stderr: str
    seconds: float  # user and system time
    threader_seconds: float  # zero without -ftime-report
    peak_kb: int
    text_bytes: int


class CompileError(ToolError):
    """A failed compilation. It is not cached, because its cause may be transient."""


def measure_text_bytes(object_file: Path) -> int:
    sections = run(["size", "-A", object_file.name], object_file.parent).stdout
    return sum(map(int, re.findall(r"^\.text\S* +(\d+)", sections, re.MULTILINE)))


@dataclass(frozen=True)
class Toolchain:
    """A compiler with its variants. The variant "driver" is for code that is not measured."""
    cache: Cache
    flags: Sequence[str]                   # for every variant
    variants: Mapping[str, Sequence[str]]  # the selected ones, each with its own flags
    jobs: int
    refresh: bool                          # ignore cached compilations
    repeat_count: int                      # compilations of each timed file
    compiler: str = ""
    compiler_id: str = ""                  # changes when the compiler does
    peer: "Toolchain | None" = None        # compiles the variant PEER
    use_lto: bool = False                  # for whole programs
    use_profile: bool = False              # for whole programs

    def with_compiler(self, name: str) -> Self:
        path = find_tool(name)
        return replace(self, compiler=path, compiler_id=query_compiler(path, "-v"))

    def with_peer(self, name: str, flags: Sequence[str]) -> Self:
        return replace(self, peer=self.with_compiler(name), variants={**self.variants, PEER: flags})

    def select_compiler(self, variant: str) -> "Toolchain":
        return self.peer if self.peer and variant == PEER else self

    def check_variants(self) -> None:
        """Fail on an invalid flag or plugin argument before the baselines are built."""
        for variant in self.variants:
            check_flags(self.get_base_command(variant))

    def require_variants(self, *variants: str) -> None:
        if not set(variants) <= set(self.variants):
            raise ToolError(f"this mode needs the variants {','.join(variants)}")

    def get_threaded_variants(self) -> list[str]:
        """Return stock, followed by the plugin if it is selected."""
        self.require_variants("stock")
        return [variant for variant in ("stock", "plugin") if variant in self.variants]

    def get_base_command(self, variant: str) -> list[str]:
        return [self.select_compiler(variant).compiler, *self.flags,
                *self.variants.get(variant, ())]

    def get_command(self, unit: Unit, variant: str, flags: Sequence[str] = ()) -> list[str]:
        return [*self.get_base_command(variant), *flags, *unit.flags, "-c", str(unit.source)]

    def create_unit(self, label: str, lines: Sequence[str]) -> Unit:
        text = "".join(f"{line}\n" for line in lines)
        return Unit(label, self.cache.store_file("generated", Path(label).name, text.encode()))

    def compile_unit(self, unit: Unit, variant: str, flags: Sequence[str] = ()) -> Compilation:
        return self.run_compiler(f"{unit.label}-{variant}", variant,
                                 self.get_command(unit, variant, flags), unit.source,
                                 [unit.version, compute_digest(unit.source.read_bytes())])

    def compile_units(self, units: Sequence[Unit], variants: Sequence[str],
                      flags: Sequence[str]) -> dict[tuple[Unit, str], Compilation]:
        return self.compile_jobs([(unit, variant) for unit in units for variant in variants], flags)

    def compile_jobs(self, jobs: Sequence[tuple[Unit, str]],
                     flags: Sequence[str] = ()) -> dict[tuple[Unit, str], Compilation]:
        """Compile each unit in its variant, largest first, so that the workers finish together."""
        variants = ", ".join(dict.fromkeys(variant for _, variant in jobs))
        log_progress(f"running {len(jobs)} compilations ({variants}), where not cached")
        return map_parallel(lambda job: self.compile_unit(*job, flags),
                            sorted(jobs, key=lambda job: -job[0].source.stat().st_size),
                            self.jobs, "compilations")

    def run_compiler(self, label: str, variant: str, command: Sequence[str], source: Path,
                     input_ids: Sequence[str] = ()) -> Compilation:
        """Run and measure COMMAND, unless it is cached for the same INPUT_IDS.

        The output is named after SOURCE. Running in its directory keeps the name of the cache
        entry out of the line information.
        """
        row = THREADER_ROWS.get(variant)
        clock = build_clock(self.cache) if TIME_REPORT in command else {}
        count = self.repeat_count if clock and row else 1
        name = f"{source.stem}.o"

        def create(directory: Path) -> dict[str, object]:
            stderr, seconds = "", 0.0
            for _ in range(count):
                # GNU time measures memory, because a child of this process inherits its peak.
                result = run(["time", "-q", "-o", directory / "peak_kb", "-f", "%M", *command,
                              "-o", directory / name], source.parent, env=ENVIRONMENT | clock,
                             check=False, timeout=TIMEOUT_SECONDS)
                if result.status != 0:
                    cause = "cannot compile" if result.status else f"timeout of {TIMEOUT_SECONDS} s"
                    errors = result.stderr.partition("\nTime variable")[0].splitlines()[-40:]
                    raise CompileError("\n".join([f"{cause}: {format_command(command)}", *errors]))
                if clock:
                    check_clock(result.stderr, result.cpu_seconds)
                stderr += result.stderr
                seconds += result.cpu_seconds
            return {"stderr": stderr, "seconds": seconds / count,
                    "threader_seconds": parse_row_seconds(stderr, row) / count if row else 0,
                    "peak_kb": int((directory / "peak_kb").read_text()),
                    "text_bytes": measure_text_bytes(directory / name)}

        key = [self.select_compiler(variant).compiler_id, command, input_ids, clock, count]
        directory, record = self.cache.get_entry(f"objects/{label}", key, create, self.refresh)
        return Compilation(directory / name, **record)

    def link_objects(self, name: str, objects: Sequence[Path],
                     libraries: Sequence[str] = ()) -> Path:
        def create(directory: Path) -> None:
            run([self.compiler, *self.flags, *objects, *libraries, "-o", directory / "program"])

        key = [self.compiler_id, self.flags, [compute_digest(o.read_bytes()) for o in objects]]
        return self.cache.get_entry(f"executables/{name}", key, create)[0] / "program"
