"""Build parts of Linux with jtplugin, and report warnings and errors that stock GCC lacks."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..cache import Cache
from ..command_line import (add_flags_option, create_parser, parse_options, report_totals,
                            select_names)
from ..compiler import copy_plugin, format_plugin_flags
from ..process import ToolError, find_tool, run
from ..sources import unpack_tarball

PACKAGE = "linux-source-6.1"
PARTS = {"tinyconfig": ("tinyconfig", "vmlinux"),  # configuration and make target
         **{name: ("defconfig", f"{name}/") for name in ("kernel", "mm", "lib", "net/ipv4")}}

# Kbuild prints a line for each file, and --output-sync puts the file's diagnostics after it.
KBUILD_LINE = re.compile(r"^  [A-Z]+ +(?:\[M\] +)?(\S+)$", re.MULTILINE)
DIAGNOSTIC = re.compile(r"^.*(?:warning|error):.*$", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class KernelBuild:
    make_command: Sequence[str]  # with the source tree and the compiler
    config: str
    directory: Path
    flags: Sequence[str]

    def build_target(self, target: str) -> dict[str, list[str]]:
        """Return the warnings and errors of each file that is built for TARGET."""
        make = [*self.make_command, f"O={self.directory}", f"KCFLAGS={' '.join(self.flags)}"]
        if not (self.directory / ".config").exists():
            run([*make, self.config])
        result = run([*make, "-k", target], check=False, merge_stderr=True)
        log = self.directory / f"{target.strip('/').replace('/', '-')}.log"
        log.write_text(result.stdout)
        pieces = KBUILD_LINE.split(result.stdout)[1:]
        diagnostics: dict[str, list[str]] = {}
        for file, text in zip(pieces[::2], pieces[1::2], strict=True):
            diagnostics.setdefault(file, []).extend(DIAGNOSTIC.findall(text))
        if result.status and not any(diagnostics.values()):
            raise ToolError(f"make {target} failed; see {log}")
        return diagnostics


def check_target(target: str, threaded: KernelBuild, stock: KernelBuild) -> tuple[int, int]:
    """Return the number of files built, and the number with a diagnostic that STOCK lacks."""
    files = threaded.build_target(target)
    failed_count = 0
    baseline: dict[str, list[str]] = {}  # building one file may build others, which print only once
    for file, lines in files.items():
        if lines and file not in baseline:
            baseline |= stock.build_target(file)
        if new_lines := [line for line in lines if line not in baseline.get(file, [])]:
            failed_count += 1
            print(f"FAIL: {threaded.config} {file}", *new_lines, sep="\n  ")
    return len(files), failed_count


def main() -> int:
    parser = create_parser(__doc__, output="build/check-kernel")
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    add("--source", type=Path, default=f"/usr/src/{PACKAGE}.tar.xz", metavar="TARBALL",
        help="default: %(default)s")
    add_flags_option(parser, "--flags", "both builds")
    options = parse_options(parser)
    names = select_names("part", options.parts, PARTS)
    for tool in ("make", "flex", "bison", "bc"):
        find_tool(tool)
    if not options.source.is_file():
        raise ToolError(f"no source at {options.source} (Debian package: {PACKAGE})")
    gcc = find_tool(options.gcc)
    plugin = copy_plugin(options.plugin, options.plugin_arg, gcc)
    plugin_flags = [*format_plugin_flags(plugin, options.plugin_arg), "-fchecking"]
    source = unpack_tarball(Cache(options.output), options.source, "--strip-components=1")
    # Some subdirectories of Linux 6.1 set no -std, and do not compile as C23.
    make = ["make", "-C", str(source), f"-j{options.jobs}", "--output-sync", f"CC={gcc} -std=gnu11"]
    # Kbuild prints nothing for a file that is up to date, so old objects would hide warnings.
    objects = options.output / "objects"
    shutil.rmtree(objects, ignore_errors=True)
    total_files = total_failed = 0
    for name in names:
        config, target = PARTS[name]
        file_count, failed_count = check_target(
            target,
            KernelBuild(make, config, objects / f"{config}-plugin", options.flags + plugin_flags),
            KernelBuild(make, config, objects / f"{config}-stock", options.flags))
        print(f"{name}: {file_count} files, {failed_count} with new warnings or errors", flush=True)
        total_files += file_count
        total_failed += failed_count
    return report_totals(total_files - total_failed, total_failed)
