"""Counts the instructions and branches that a build executes in the program's own functions."""

from dataclasses import dataclass
from pathlib import Path

from ..cache import Cache, compute_digest
from ..process import ToolError, run
from ..profiles import (CACHEGRIND_OPTIONS, METRIC_EVENTS, Profile, format_cachegrind_command,
                        parse_profile)
from .build import Build

PROFILE_NAME = "cachegrind.out"


@dataclass(frozen=True)
class ProfiledBuild:
    build: Build
    directory: Path  # holds the profile and the program's output
    totals: dict[str, int]  # with the keys of Profile


def read_profile(directory: Path, build: Build) -> Profile:
    symbols = run(["nm", "--defined-only", *build.objects]).stdout
    own_functions = {fields[2] for fields in map(str.split, symbols.splitlines())
                     if len(fields) == 3 and fields[1] in "tTW"}
    # A function of the same name in the driver or the C library has no absolute file name.
    profile = parse_profile((directory / PROFILE_NAME).read_text(), lambda function, file:
                            function in own_functions and file.startswith("/"))
    if not profile["branches"]:
        raise ToolError(f"{directory / PROFILE_NAME} has no counts for {build.program.name}'s own "
                        "functions; do the flags remove its line information?")
    return profile


def profile_build(cache: Cache, build: Build) -> ProfiledBuild:
    workload = build.workload

    def create(directory: Path) -> dict[str, int]:
        result = workload.run(format_cachegrind_command(directory, PROFILE_NAME))
        (directory / "output").write_text(result.stdout)
        return {metric: counts.total() for metric, counts in read_profile(directory, build).items()}

    key = [CACHEGRIND_OPTIONS, METRIC_EVENTS, workload.executable, workload.arguments,
           compute_digest(workload.stdin), workload.ignored_output]
    return ProfiledBuild(build, *cache.get_entry(f"counts/{build.program.name}", key, create))
