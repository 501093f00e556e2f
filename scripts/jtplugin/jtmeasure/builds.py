"""Builds a copy of the project with stock GCC or with the plugin."""

import argparse
import shutil
from collections.abc import Sequence
from pathlib import Path

from ..compiler import (check_flags, copy_plugin, find_loadable_plugin, format_plugin_arguments,
                        format_plugin_flags)
from ..parallel import log_progress
from ..process import ToolError, run
from .workload import Workload
from .wrappers import Wrappers


class Builder:
    def __init__(self, options: argparse.Namespace, workload: Workload) -> None:
        self.options = options
        self.workload = workload
        self.workspace = workload.workspace
        self.plugin = copy_plugin(find_loadable_plugin(options.gcc, options.plugin))
        # The build runs in another directory.
        self.plugin_arguments = [f"functions={Path(each.partition('=')[2]).absolute()}"
                                 if each.startswith("functions=") else each
                                 for each in options.plugin_arg]
        check_flags([options.gcc, *format_plugin_flags(self.plugin, self.plugin_arguments)])
        self.wrappers = Wrappers(options.gcc, self.workspace.active / "bin")
        self.command = self.wrappers.redirect_drivers(self.workspace.redirect_paths(options.build))
        self.environment = self.wrappers.create_environment() | {"PWD": str(self.workspace.tree)}
        self.seconds = 0.0  # of all builds

    def run_build(self, name: str, arguments: Sequence[str], profile_flags: Sequence[str]) -> None:
        self.workspace.copy_project()
        if name == "stock":
            self.wrappers.write_scripts([], [], profile_flags)
        else:
            self.wrappers.write_scripts(
                format_plugin_flags(self.plugin),
                format_plugin_arguments([*self.plugin_arguments, *arguments]), profile_flags)
        try:
            self.seconds += run(["/bin/sh", "-c", self.command], self.workspace.tree,
                                env=self.environment, merge_stderr=True,
                                description=f"the {name} build ({self.options.build})").wall_seconds
        except ToolError as error:
            omitted = ", ".join(sorted(self.workspace.omitted_directories))
            raise ToolError(f"{error}\nthe build ran in a copy of {self.workspace.project}" + (
                f" without the configured build directory {omitted}, so the build command must "
                "also configure" if omitted else "")) from error
        log = self.wrappers.read_log()
        if not log:
            raise ToolError(f"the build command ({self.options.build}) ran no GCC from PATH; if "
                            "the project names its compiler by an absolute path, override it, as "
                            "in 'make CC=gcc'")
        if "-fprofile-use" in log and "-fprofile-generate" not in log:
            raise ToolError("the build uses a recorded profile, which matches only the threader "
                            "that it was recorded with; --profile-use records one for each build")

    def build_project(self, name: str, arguments: Sequence[str] = (),
                      dump_arguments: Sequence[str] = ()) -> None:
        """Make the build NAME, which must be active. Only "stock" does not load the plugin.

        ARGUMENTS and DUMP_ARGUMENTS go to the plugin, the latter not in an instrumented build.
        """
        profile_flags = []
        if self.options.profile_use:
            profiles = self.workspace.active / "profiles"
            log_progress(f"{name}: building with -fprofile-generate")
            self.run_build(name, arguments, [f"-fprofile-generate={profiles}"])
            # The profile of one configure test would not match the next test of the same name.
            shutil.rmtree(profiles, ignore_errors=True)
            log_progress(f"{name}: training")
            self.workload.run_command(self.options.train or self.options.run,
                                      f"the training run of the {name} build")
            if not any(profiles.rglob("*.gcda")):
                raise ToolError("the training run wrote no profile; it must run a program that "
                                "the build made, and that program must exit normally")
            profile_flags = [f"-fprofile-use={profiles}", "-Wno-missing-profile"]
        log_progress(f"{name}: building")
        self.run_build(name, [*arguments, *dump_arguments], profile_flags)
