"""Run the test suites of real programs built with jtplugin."""

import shlex
import shutil
from itertools import product

from ..benchmark.programs import PROGRAMS
from ..cache import Cache
from ..command_line import (add_directory_option, create_parser, parse_options, report_totals,
                            select_names)
from ..compiler import copy_plugin, format_plugin_flags
from ..diagnostics import parse_threads
from ..dumps import read_text
from ..parallel import run_parallel
from ..process import ENVIRONMENT, find_tool, run

TIMEOUT_SECONDS = 1800
MODES: dict[str, list[str]] = {"normal": [], "audit": ["audit"]}  # the plugin's arguments
# CMake 4 rejects projects that request the policies of a version before 3.5.
CMAKE_SUITE = ("cmake -B out -DCMAKE_POLICY_VERSION_MINIMUM=3.5 && cmake --build out && "
               "ctest --test-dir out --output-on-failure --no-tests=error")

# Shell commands that run in the root of each package, with $CC and $CFLAGS set.
SUITES = {
    "zlib": "./configure --static && make test",
    "bzip2": 'make CC="$CC" CFLAGS="$CFLAGS" test',
    "http-parser": "make test_fast && ./test_fast",
    "libyaml": CMAKE_SUITE,
    # The benchmark's config.h would shadow the one that CMake generates.
    "pcre2": f"rm src/config.h && {CMAKE_SUITE}",
}


def main() -> int:
    parser = create_parser(__doc__, output="build/check-suites")
    parser.add_argument("programs", nargs="*", metavar="PROGRAM",
                        help=f"{', '.join(SUITES)} (default: all)")
    add_directory_option(parser, "--cache", "build/bench")
    options = parse_options(parser)
    names = select_names("program", options.programs, SUITES)
    if any("cmake" in SUITES[name] for name in names):
        find_tool("cmake")
    gcc = find_tool(options.gcc)
    plugin = copy_plugin(options.plugin, options.plugin_arg, gcc)
    sources = {name: PROGRAMS[name].fetch_source(Cache(options.cache)).root for name in names}

    def run_suite(job: tuple[str, str]) -> bool:
        name, mode = job
        directory = options.output / f"{name}-{mode}"
        shutil.rmtree(directory, ignore_errors=True)
        shutil.copytree(sources[name], directory, symlinks=True)
        # The remarks prove that the build system passed the plugin to the compiler.
        remarks_file = plugin.with_name(f"{name}-{mode}.remarks")
        remarks_file.touch()
        flags = ["-O2", "-std=gnu17", "-fchecking", f"-fopt-info-optimized={remarks_file}",
                 *format_plugin_flags(plugin, [*options.plugin_arg, *MODES[mode]])]
        result = run(["sh", "-c", f"exec >suite.log 2>&1; {SUITES[name]}"], directory, check=False,
                     env=ENVIRONMENT | {"CC": gcc, "CFLAGS": shlex.join(flags)},
                     timeout=TIMEOUT_SECONDS)
        thread_count = len(parse_threads(read_text(remarks_file)))
        passed = result.status == 0 and thread_count > 0
        print(f"{'PASS' if passed else 'FAIL'}: {name}, {mode}, {thread_count} threads"
              + ("" if passed else f"; see {directory}/suite.log"), flush=True)
        return passed

    results = list(run_parallel(run_suite, product(names, MODES), options.jobs))
    return report_totals(results.count(True), results.count(False))
