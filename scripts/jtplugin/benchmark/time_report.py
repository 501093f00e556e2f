"""Reads the threader's row of -ftime-report, using a clock with a resolution of 10 microseconds."""

import os
import re
from pathlib import Path

from ..cache import Cache
from ..process import ToolError, run

TIME_REPORT = "-ftime-report"
THREADER_ROWS = {"stock": "backwards jump threading", "plugin": "jtplugin"}
CLOCK_SOURCE = Path(__file__).with_name("clock.c")
CLOCK_LIBRARY = "libfineclock.so"
SPEEDUP = 1000  # as in clock.c


def build_clock(cache: Cache) -> dict[str, str]:
    """Build clock.c, and return the environment variables that preload it."""
    def create(directory: Path) -> None:
        # The host's gcc, because the measured compiler may be a cross compiler.
        run(["gcc", "-O2", "-shared", "-fPIC", CLOCK_SOURCE, "-o", directory / CLOCK_LIBRARY])

    directory = cache.get_entry("clock", CLOCK_SOURCE.read_bytes(), create)[0]
    # LD_PRELOAD cannot hold a path that contains a space.
    search_path = filter(None, [str(directory), os.environ.get("LD_LIBRARY_PATH")])
    return {"LD_PRELOAD": CLOCK_LIBRARY, "LD_LIBRARY_PATH": ":".join(search_path)}


def parse_row_seconds(stderr: str, row: str) -> float:
    """Return the sum of ROW over all reports in STDERR. GCC omits a row that is zero."""
    return sum(map(float, re.findall(rf"^ {row} *: *(\d+\.\d\d)", stderr, re.MULTILINE))) / SPEEDUP


def check_clock(stderr: str, cpu_seconds: float) -> None:
    """Reject a compiler that ignores the preloaded clock: it would seem SPEEDUP times faster."""
    if parse_row_seconds(stderr, "TOTAL") < 10 * cpu_seconds / SPEEDUP:
        raise ToolError(f"{TIME_REPORT} does not use the preloaded clock; "
                        "is the compiler linked statically?")
