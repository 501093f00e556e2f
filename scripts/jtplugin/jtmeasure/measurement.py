"""The steps of a measurement: build, count, search for a function list, and time."""

import argparse
from dataclasses import dataclass, field
from pathlib import Path

from ..jtdiff.drawing import PLAN_DUMP
from ..paired_runs import time_interleaved
from ..parallel import log_progress
from ..profiles import Profile
from .builds import Builder
from .comparison import Function, compare_functions
from .function_list import Attempt, Entries, format_list, list_candidates, search_list
from .threads import read_threads
from .workload import Workload
from .workspace import Workspace


@dataclass
class Measurement:
    options: argparse.Namespace
    workspace: Workspace
    profiles: dict[str, Profile] = field(default_factory=dict)  # by build
    seconds: dict[str, list[float]] = field(default_factory=dict)  # by build
    functions: list[Function] = field(default_factory=list)
    symbols: set[str] = field(default_factory=set)  # of the functions that the plugin compiled
    attempts: list[Attempt] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.workload = Workload(self.options, self.workspace)
        self.builder = Builder(self.options, self.workload)

    @property
    def noise(self) -> int:
        return sum(function.noise for function in self.functions)

    def count_instructions(self, build: str) -> int:
        return self.profiles[build]["instructions"].total()

    def profile_build(self, build: str) -> Profile:
        log_progress(f"{build}: counting instructions under valgrind")
        with self.workspace.activate(build):
            return self.workload.count_events(build, self.symbols)

    def compare_builds(self) -> None:
        with self.workspace.activate("stock"):
            self.builder.build_project("stock")
            self.workload.run_checked("stock")  # a bad workload fails before the second build
        with self.workspace.activate("plugin"):
            self.builder.build_project("plugin", dump_arguments=[f"dump={PLAN_DUMP}"])
            threads, self.symbols = read_threads(self.workspace.tree, [
                Path(line) for line in self.builder.wrappers.read_log() if line.startswith("/")])
        self.profiles = {build: self.profile_build(build) for build in ("stock", "plugin")}
        self.functions = compare_functions(self.profiles, self.profile_build("stock"), threads)

    def measure_list(self, entries: Entries) -> int:
        with self.workspace.activate("list"):
            path = self.workspace.active / "functions"
            path.write_text(format_list(entries), encoding="utf-8")
            self.builder.build_project("list", [f"functions={path}"])
        self.profiles["list"] = self.profile_build("list")
        return self.count_instructions("list")

    def find_list(self) -> None:
        levels = [each.removeprefix("effort=") for each in self.options.plugin_arg
                  if each.startswith("effort=")]
        stock, plugin = map(self.count_instructions, ("stock", "plugin"))
        self.attempts = search_list(
            list_candidates(self.functions, self.symbols, ["default", *levels][-1]), stock, plugin,
            self.noise, self.measure_list)
        if (excess := self.attempts[-1].instructions - min(stock, plugin)) > self.noise:
            self.failures.append(
                f"the list ({self.attempts[-1].description}) executes {excess:,} more instructions "
                "than the build that it should reproduce; either the workload is not "
                "deterministic, or jtplugin_effort attributes override the list")

    def time_builds(self) -> None:
        def time_run(build: str, index: int) -> float:
            if build == "stock":
                log_progress(f"timing: iteration {index + 1} of {self.options.runs}")
            with self.workspace.activate(build):
                return self.workload.run_checked(build)

        self.seconds = time_interleaved(self.profiles, self.options.runs, time_run)

    def run_steps(self) -> None:
        self.compare_builds()
        if self.options.write_list and not self.workload.differences:
            self.find_list()
        self.time_builds()
        self.failures += [f"the output of the {build} build differs from stock's: {difference}"
                          for build, difference in self.workload.differences.items()]
