"""Describes a benchmark program: what to compile of a Debian source package, and how to run it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...cache import Cache
from ...process import find_tool, run
from ...sources import download_package


@dataclass(frozen=True)
class SourceTree:
    """A source package that is unpacked and ready to compile."""
    root: Path
    version: str


@dataclass(frozen=True, eq=False)
class Program:
    """Paths are relative to the unpacked package. Every workload reads standard input.

    The sources and the driver need distinct base names, after which GCC names their profiles.
    """
    name: str
    sources: Sequence[str]                   # the code that is measured
    driver: str | Path                       # defines main(); is not measured
    generate_input: Callable[[Path], bytes]  # takes the package's root
    arguments: Sequence[str] = ()
    iterations: int = 0                      # of a short workload, in a driver that uses driver.h
    includes: Sequence[str] = (".",)
    flags: Sequence[str] = ()
    headers: Mapping[str, str] = field(default_factory=dict)  # replace a configure step
    setup: Sequence[Sequence[str]] = ()      # commands that run once, after unpacking
    setup_tools: Sequence[str] = ()
    ignored_output: str = ""                 # a pattern for nondeterministic output
    package: str = ""                        # the Debian source package, if it differs from name

    @property
    def libraries(self) -> list[str]:
        return ["-lm"] if self.sources[0].endswith(".c") else ["-lm", "-lstdc++"]

    def get_arguments(self, iteration_factor: int = 1) -> Sequence[str]:
        return [str(self.iterations * iteration_factor)] if self.iterations else self.arguments

    def fetch_source(self, cache: Cache) -> SourceTree:
        def create(directory: Path) -> dict[str, str]:
            for tool in ("dpkg-source", *self.setup_tools):
                find_tool(tool)
            download_package(self.package or self.name, directory)
            control_file = next(directory.glob("*.dsc"))
            run(["dpkg-source", "-x", control_file.name, "src"], directory)
            for name, text in self.headers.items():
                (directory / "src" / name).write_text(text)
            for command in self.setup:
                run(command, directory / "src")
            return {"version": control_file.stem.partition("_")[2]}

        directory, record = cache.get_entry(f"sources/{self.name}", [self.headers, self.setup],
                                            create)
        return SourceTree(directory / "src", record["version"])


def list_files(prefix: str, names: str, suffix: str = ".c") -> list[str]:
    return [f"{prefix}{name}{suffix}" for name in names.split()]


def format_defines(**macros: object) -> str:
    return "".join(f"#define {name} {value}\n" for name, value in macros.items())


def format_features(names: str, template: str = "HAVE_{}") -> str:
    """Define one macro as 1 for each word of NAMES, which is substituted into TEMPLATE."""
    return format_defines(**{template.format(name): 1 for name in names.split()})
