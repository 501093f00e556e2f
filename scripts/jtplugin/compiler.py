"""Finds the compilers and the plugin, and builds the flags that load the plugin."""

import os
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from .process import ToolError, run

PROJECT_ROOT = Path(__file__).resolve().parents[2]
USER_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "jtplugin"
PLUGIN_NAME = "jtplugin.so"


def query_compiler(compiler: str, option: str) -> str:
    """Return what COMPILER prints for an OPTION such as -v or -dumpfullversion."""
    return run([compiler, option], merge_stderr=True).stdout.strip()


def find_driver(gcc: str, name: str) -> str:
    """Return the driver NAME (gcc, g++ or gfortran) that has the same version as GCC.

    It is beside GCC, as g++-16 is beside gcc-16, or else where `make setup` installs gfortran.
    """
    sibling = Path(gcc).with_name(name.join(Path(gcc).name.rsplit("gcc", 1)))
    if name != "gcc" and sibling == Path(gcc):
        raise ToolError(f"cannot derive the path of {name} from {gcc}: its name lacks 'gcc'")
    version = query_compiler(gcc, "-dumpfullversion")
    for path in map(str, [sibling, *sorted(USER_CACHE.glob(f"gfortran/bin/*-{name}"))]):
        if shutil.which(path) and query_compiler(path, "-dumpfullversion") == version:
            return path
    raise ToolError(f"cannot find {name} {version} at {sibling} or in {USER_CACHE}; run make setup")


def check_flags(compiler_command: Sequence[str]) -> None:
    """Raise a ToolError unless the compiler accepts its flags and can load its plugin."""
    with TemporaryDirectory() as directory:
        run([*compiler_command, "-fsyntax-only", "-xc", os.devnull], Path(directory))


def format_plugin_arguments(arguments: Iterable[str]) -> list[str]:
    return [f"-fplugin-arg-jtplugin-{argument}" for argument in arguments]


def format_plugin_flags(plugin: Path | str, arguments: Iterable[str] = ()) -> list[str]:
    return [f"-fplugin={plugin}", *format_plugin_arguments(arguments)]


def find_plugin(requested: Path | None) -> Path:
    """Return the absolute path of REQUESTED, or by default of the project's plugin."""
    plugin = requested or PROJECT_ROOT / PLUGIN_NAME
    if not plugin.is_file():
        raise ToolError(f"no plugin at {plugin}; run make, or pass --plugin")
    return plugin.absolute()


def find_loadable_plugin(compiler: str, requested: Path | None) -> Path:
    """Return REQUESTED, or by default the project's or the installed plugin, if COMPILER loads it.

    The project's plugin may have been built for another compiler.
    """
    installed = Path(query_compiler(compiler, "-print-file-name=plugin"), PLUGIN_NAME)
    errors = []
    for path in [requested] if requested else [None, installed]:
        try:
            plugin = find_plugin(path)
            check_flags([compiler, *format_plugin_flags(plugin)])
            return plugin
        except ToolError as error:
            errors.append(str(error))
    raise ToolError("\n".join([*errors, f"`make GCC={compiler}` builds it for this compiler"]))


def copy_plugin(requested: Path | None, arguments: Sequence[str] = (), gcc: str = "") -> Path:
    """Return a temporary copy of the plugin, so that a rebuild cannot change it during a run.

    If GCC is given, check that it loads the copy with ARGUMENTS.
    """
    plugin = Path(shutil.copyfile(find_plugin(requested), Path(mkdtemp(), PLUGIN_NAME)))
    if gcc:
        check_flags([gcc, *format_plugin_flags(plugin, arguments)])
    return plugin
