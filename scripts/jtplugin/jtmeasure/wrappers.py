"""Writes the compiler wrappers, which add flags to a build whatever its build system is."""

import os
import re
import shlex
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..compiler import find_driver
from ..process import ToolError, find_tool

DRIVER_NAME = r"(?:[\w.-]+-)?(?:gcc|g\+\+|cc|c\+\+|gfortran)(?:-\d[\d.]*)?"
DRIVER_PATH = re.compile(rf"(?<![^\s='\"])/(?:[^\s='\"]*/)?({DRIVER_NAME})(?![^\s'\";])")
COMPILER_VARIABLES = ("CC", "CXX", "FC")
# The profile needs symbols and line tables, and the wrapper alone decides which threader runs.
REMOVED_FLAGS = ("-s", "-g0", "-Wl,-s", "-Wl,-S", "-Wl,--strip-*", "-fplugin=jtplugin",
                 "-fplugin=*/jtplugin.so", "-fplugin-arg-jtplugin-functions=*",
                 "-fplugin-arg-jtplugin-dump*", "-fplugin-arg-jtplugin-disable")
PROFILE_FLAGS = ("-fprofile-generate*", "-fprofile-use*")
# The original PATH is restored, because ccache's gcc would find the wrapper again.
SCRIPT = """#!/bin/sh
PATH={search_path}
pwd -P >>{log}
previous=
for argument; do
    shift
    [ "$previous" = -Xlinker ] || case $argument in
        {removed}) continue ;;
        {logged}) printf '%s\\n' "${{argument%%=*}}" >>{log} ;;
    esac
    previous=$argument
    set -- "$@" "$argument"
done
exec {command} "$@" {last_flags}
"""


class Wrappers:
    def __init__(self, gcc: str, directory: Path) -> None:
        self.directory = directory
        self.log = directory / "log"  # the directory and the PROFILE_FLAGS of each command
        self.drivers = {name: str(Path(entry, name).absolute())
                        for entry in reversed(os.get_exec_path())
                        if os.path.isdir(entry) and os.access(entry, os.R_OK)
                        for name in os.listdir(entry) if re.fullmatch(DRIVER_NAME, name)}
        self.drivers |= dict.fromkeys(["gcc", "cc"], find_tool(gcc))
        for names in (["g++", "c++"], ["gfortran"]):
            with suppress(ToolError):  # the project may not need this language
                self.drivers |= dict.fromkeys(names, find_tool(find_driver(gcc, names[0])))

    def redirect_drivers(self, text: str) -> str:
        """Replace each absolute path of a compiler in TEXT with that of a wrapper for it."""
        def add_wrapper(match: re.Match[str]) -> str:
            if not os.path.isfile(match[0]):
                return match[0]
            self.drivers[match[1]] = match[0]
            return str(self.directory / match[1])

        return DRIVER_PATH.sub(add_wrapper, text)

    def create_environment(self) -> dict[str, str]:
        return {**os.environ, "CCACHE_DISABLE": "1",
                "PATH": os.pathsep.join([str(self.directory), *os.get_exec_path()]),
                **{name: self.redirect_drivers(os.environ[name])
                   for name in COMPILER_VARIABLES if name in os.environ}}

    def write_scripts(self, load_flags: Sequence[str], last_flags: Sequence[str],
                      profile_flags: Sequence[str]) -> None:
        """LOAD_FLAGS load the plugin, if any. PROFILE_FLAGS, if any, replace the build's own."""
        self.directory.mkdir(exist_ok=True)
        self.log.write_text("")
        removed = [*REMOVED_FLAGS, *(PROFILE_FLAGS if profile_flags else ()),
                   *([] if load_flags else ["-fplugin-arg-jtplugin-*"])]
        for name, driver in self.drivers.items():
            script = self.directory / name
            script.write_text(SCRIPT.format(
                search_path=shlex.quote(os.pathsep.join(os.get_exec_path())),
                log=shlex.quote(str(self.log)), removed="|".join(removed),
                logged="|".join(PROFILE_FLAGS), command=shlex.join([driver, "-g1", *load_flags]),
                last_flags=shlex.join([*last_flags, *profile_flags])))
            script.chmod(0o755)

    def read_log(self) -> list[str]:
        return list(dict.fromkeys(os.fsdecode(self.log.read_bytes()).splitlines()))
