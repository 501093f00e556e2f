"""Build GCC for big-endian PowerPC and jtplugin for it, and run the tests under qemu-user."""

import re
import shlex
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from ..cache import Cache
from ..command_line import create_parser, parse_options, report_totals
from ..compiler import PLUGIN_NAME, PROJECT_ROOT, USER_CACHE, format_plugin_flags
from ..parallel import log_progress, run_parallel
from ..process import find_tool, run
from ..sources import unpack_gcc

TARGET = "powerpc64-linux-gnu"
# By flag: the Debian target whose headers, libraries and linker are used, and the emulator.
ABIS = {"-m64": (TARGET, "qemu-ppc64"), "-m32": ("powerpc-linux-gnu", "qemu-ppc")}
LINKER_VERSION = "12"  # of Debian's cross compilers, which only link
UNUSED_DIRECTORIES = ("gcc/testsuite/*/*", "libgo", "libphobos", "libstdc++-v3", "gcc/ada",
                      "gcc/po")
UNUSED_FEATURES = ("lto", "analyzer", "gcov", "nls", "multilib", "fixincludes")
TEST_DIRECTORIES = ("run", "solver", "transform", "pipeline")
PLUGIN_ARGUMENTS: tuple[Sequence[str], ...] = ((), ("growth=max",))
TIMEOUT_SECONDS = 120


def build_compiler(tarball: Path | None, jobs: int) -> Path:
    """Return the driver of an unoptimized C compiler for TARGET, which is built on first use."""
    source = unpack_gcc(tarball, "--strip-components=1",
                        *(f"--exclude=*/{name}" for name in UNUSED_DIRECTORIES))
    # The system's compiler finds the system's GMP, MPFR and MPC.
    options = [f"--target={TARGET}", "--enable-languages=c", "--enable-plugin", "--without-headers",
               "--enable-checking=release", "--with-long-double-128", "--without-isl",
               *(f"--disable-{name}" for name in UNUSED_FEATURES),
               f"--with-as={find_tool(f'{TARGET}-as')}", f"--with-ld={find_tool(f'{TARGET}-ld')}",
               "CC=/usr/bin/gcc", "CXX=/usr/bin/g++", "CFLAGS=-O0", "CXXFLAGS=-O0",
               "MAKEINFO=missing"]

    def create(directory: Path) -> None:
        log_progress(f"building GCC for {TARGET}, which takes about 20 minutes of processor time")
        objects = directory / "objects"
        objects.mkdir()
        run([source / "configure", f"--prefix={directory}", *options], objects)
        # Debian's tarball lacks the manual that s-tm-texi checks.
        goals = "-o s-tm-texi install-common install-driver install-headers install-plugin"
        run(["make", f"-j{jobs}", "all-gcc", f"TARGET-gcc={goals}"], objects)

    directory, _ = Cache(USER_CACHE / "cross").get_entry(TARGET, [source, options], create)
    return directory / "bin" / f"{TARGET}-gcc"


def build_plugin(compiler: Path, host_gcc: str, jobs: int) -> Path:
    log_progress(f"building the plugin for {TARGET}")
    host = Path(find_tool(host_gcc))
    plugin = PROJECT_ROOT / "build" / TARGET / PLUGIN_NAME
    run(["make", f"JOBS={jobs}", f"GCC={compiler}", f"CC={host}", f"CXX={host.with_name('g++')}",
         f"BUILD=build/{TARGET}", plugin.relative_to(PROJECT_ROOT)], PROJECT_ROOT)
    return plugin


def list_tests() -> list[Path]:
    sources = (source for name in TEST_DIRECTORIES
               for source in sorted((PROJECT_ROOT / "testsuite/jtplugin.dg" / name).glob("*.c")))
    return [source for source in sources if "dg-do run" in source.read_text()]


def run_test(command: Sequence[str | Path], source: Path, abi: str) -> bool:
    """Return whether SOURCE, compiled by COMMAND and its own options, exits with status 0."""
    target, emulator = ABIS[abi]
    options = re.findall(r'dg-(?:additional-)?options "(.*?)"', source.read_text())
    steps: list[list[str | Path]] = [
        [*command, abi, "-isystem", f"/usr/{target}/include", *shlex.split(" ".join(options)), "-c",
         source, "-o", "test.o"],
        [f"{target}-gcc-{LINKER_VERSION}", "-static", "test.o", "-lm", "-latomic", "-o", "test"],
        [emulator, "./test"]]
    with TemporaryDirectory() as directory:
        return all(run(step, Path(directory), check=False, timeout=TIMEOUT_SECONDS).status == 0
                   for step in steps)


def main() -> int:
    parser = create_parser(__doc__)
    parser.add_argument("--source", type=Path, metavar="TARBALL",
                        help="default: download Debian's GCC 16")
    options = parse_options(parser)
    for target, emulator in ABIS.values():
        find_tool(f"{target}-gcc-{LINKER_VERSION}")
        find_tool(emulator)
    compiler = build_compiler(options.source, options.jobs)
    plugin = build_plugin(compiler, options.gcc, options.jobs)

    def check_test(job: tuple[Path, str, Sequence[str]]) -> bool | None:
        """Return None for a test that also fails without the plugin."""
        source, abi, arguments = job
        flags = format_plugin_flags(plugin, [*options.plugin_arg, *arguments])
        if run_test([compiler, "-O2", "-fchecking=2", *flags], source, abi):
            return True
        is_supported = run_test([compiler, "-O2", *flags[:1], "-fplugin-arg-jtplugin-disable"],
                                source, abi)
        print(f"{'FAIL' if is_supported else 'UNSUPPORTED'}: {source.parent.name}/{source.name}",
              abi, *arguments, flush=True)
        return False if is_supported else None

    results = list(run_parallel(check_test, product(list_tests(), ABIS, PLUGIN_ARGUMENTS),
                                options.jobs))
    return report_totals(results.count(True), results.count(False))
