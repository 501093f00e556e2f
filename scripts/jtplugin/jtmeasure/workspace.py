"""Copies the user's project, so that no build and no run changes the original."""

import os
import re
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir, mkdtemp

from ..jtdiff.commands import C_FAMILY, FORTRAN
from ..process import ToolError

DUMP_PATTERN = "*.[0-9][0-9][0-9]t.jtplugin[0-9]*"
# A configured build directory holds absolute paths, so a build in its copy would write to the
# original. Each key marks such a directory. Its value is the file that marks a source directory.
BUILD_MARKERS = {"CMakeCache.txt": "CMakeLists.txt", "meson-private": "meson.build",
                 "config.status": "configure"}
CMAKE_OUTPUTS = ("CMakeCache.txt", "CMakeFiles", "Makefile", "build.ninja")


def is_build_directory(path: Path) -> bool:
    return any(os.path.exists(path / marker) and not os.path.exists(path / source)
               for marker, source in BUILD_MARKERS.items())


class Workspace:
    """Holds a directory for each build, and renames it to one fixed path while it is in use.

    Paths reach the program through __FILE__, argv and run paths, and would change its counts.
    """

    def __init__(self, project: Path, excluded_patterns: Sequence[str]) -> None:
        if is_build_directory(project):
            raise ToolError(f"{project} is a configured build directory; run jtmeasure in the "
                            "source directory, with a build command that also configures")
        self.project = project
        self.match_excluded = shutil.ignore_patterns(DUMP_PATTERN, *excluded_patterns)
        self.active = Path(mkdtemp()).resolve() / "active"
        self.tree = self.active / "project" / project.name
        self.omitted_directories: set[str] = set()

    @contextmanager
    def activate(self, name: str) -> Iterator[None]:
        inactive = self.active.with_name(name)
        inactive.mkdir(exist_ok=True)
        inactive.rename(self.active)
        try:
            yield
        finally:
            self.active.rename(inactive)

    def redirect_paths(self, text: str) -> str:
        """Replace each absolute path of the project in TEXT with that of the copy."""
        names = {str(self.project)}
        if os.path.realpath(shell_directory := os.environ.get("PWD", "")) in names:
            names.add(shell_directory or str(self.project))
        pattern = "|".join(map(re.escape, sorted(names, reverse=True)))
        return re.sub(rf"(?<![\w./-])(-[A-Za-z])?(?:{pattern})(?![\w.+-])",
                      lambda match: (match[1] or "") + str(self.tree), text)

    def format_path(self, path: str) -> str:
        return os.path.normpath(path).removeprefix(f"{self.tree}/")

    def select_omitted(self, directory: str, names: list[str]) -> set[str]:
        omitted = self.match_excluded(directory, names)
        if "CMakeCache.txt" in names:
            omitted |= set(CMAKE_OUTPUTS)
        for path in (Path(directory, name) for name in names):
            if path.is_dir() and is_build_directory(path):
                self.omitted_directories.add(str(path.relative_to(self.project)))
                omitted.add(path.name)
            elif (str(path) == os.path.realpath(gettempdir())
                  or not (path.is_symlink() or path.is_dir() or path.is_file())):
                omitted.add(path.name)
        return omitted

    def copy_project(self) -> None:
        """Replace the active tree. Its sources are newer than any object, so all are compiled."""
        shutil.rmtree(self.tree, ignore_errors=True)
        try:
            shutil.copytree(self.project, self.tree, symlinks=True, ignore=self.select_omitted)
        except shutil.Error as error:
            raise ToolError(f"cannot copy the project: {error.args[0][0][2]}; "
                            "--exclude omits files") from error
        now = time.time()
        for path in [*self.tree.rglob("*")]:
            is_source = bool(C_FAMILY.fullmatch(path.name) or FORTRAN.fullmatch(path.name))
            if path.is_symlink():
                self.retarget_symlink(path, is_source)
            if is_source:
                os.utime(path, (now, now), follow_symlinks=False)

    def retarget_symlink(self, link: Path, is_source: bool) -> None:
        """Point LINK into the copy if its target is in the project, or else to that target."""
        target = Path(os.path.realpath(self.project / link.relative_to(self.tree)))
        link.unlink()
        if target.is_relative_to(self.project):
            link.symlink_to(self.tree / target.relative_to(self.project))
        elif is_source and target.is_file():
            shutil.copy(target, link)
        else:
            link.symlink_to(target)
