"""Checks that every loop that stock GCC vectorizes or interchanges still is with the plugin."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..diagnostics import parse_remarks
from ..dumps import read_text
from ..parallel import map_parallel
from ..sources import fetch_gcc_testsuite
from .report import Report, format_metrics
from .toolchain import Compilation, CompileError, Toolchain, Unit

# One set of flags for several checks, which then share cached compilations.
DIAGNOSTIC_FLAGS = ("-Wall", "-Wextra", "-Wnull-dereference", "-fdiagnostics-plain-output",
                    "-fopt-info-loop-vec-optimized")
LEVELS = {**{level: (f"-{level}",) for level in ("O1", "O2", "O3", "Os")},
          "hardened": ("-O2", "-fhardened")}
PAIR = ("stock", "plugin")
LOOP_REMARKS = {"vectorized": "loop vectorized", "interchanged": "loops interchanged"}
GCC_TESTS = ("gcc.dg/vect/*.c", "gcc.dg/tree-ssa/loop-interchange-*.c")
# As in vect.exp: the tests check whether a loop can be vectorized, not whether it is profitable.
VECTORIZER_FLAGS = ("-fno-vect-cost-model", "-fno-tree-loop-distribute-patterns")


def read_test_flags(test: Path) -> tuple[str, ...]:
    """Return the options that TEST requests on every target, except for dumps and remarks."""
    flags = list(VECTORIZER_FLAGS) if test.parent.name == "vect" else []
    if test.name.startswith("fast-math-"):
        flags.append("-ffast-math")
    for options in re.findall(r'dg-(?:additional-)?options +"([^"]*)" *}', read_text(test)):
        flags += [flag for flag in options.split() if not flag.startswith(("-fdump", "-fopt-info"))]
    return tuple(flags)


def compile_at_level(tools: Toolchain, units: Sequence[Unit], level: str,
                     variants: Sequence[str] = PAIR) -> dict[tuple[Unit, str], Compilation]:
    return tools.compile_units(units, variants, [*LEVELS[level], *DIAGNOSTIC_FLAGS])


def is_dead_code(tools: Toolchain, level: str, unit: Unit, location: str) -> bool:
    """Return whether the loop at LOCATION is deleted before the vectorizer runs."""
    output = tools.compile_unit(unit, "plugin", [*LEVELS[level], "-fdump-tree-vect-details"]).output
    dump = "".join(map(read_text, output.parent.glob("*t.vect")))
    return bool(dump) and not re.search(re.escape(location.rpartition(":")[0]) + r"\b", dump)


def compare_loops(tools: Toolchain, title: str, units: Sequence[Unit], level: str) -> Report:
    """Identify each loop by its source location, however often it is inlined or copied."""
    compiled = compile_at_level(tools, units, level)
    flags = " ".join(LEVELS[level])
    report = Report()
    for kind, text in LOOP_REMARKS.items():
        stock, plugin = ({(unit, Path(remark.location).name) for unit in units
                          for remark in parse_remarks(compiled[unit, variant].stderr)
                          if remark.text.startswith(text)} for variant in PAIR)
        deleted = {loop for loop in stock - plugin if is_dead_code(tools, level, *loop)}
        changes = {"lost": stock - plugin - deleted, "deleted": deleted, "gained": plugin - stock}
        labels = {change: sorted(f"{flags}: {unit.label}: {location}" for unit, location in loops)
                  for change, loops in changes.items()}
        report.data[kind] = {"stock": len(stock)} | {key: len(labels[key]) for key in changes}
        report.failures += [f"no longer {kind}: {label}" for label in labels["lost"]]
        if notes := [*(f"deleted as dead code: {label}" for label in labels["deleted"]),
                     *(f"newly {kind}: {label}" for label in labels["gained"])]:
            report.text.append("\n".join(notes))
    report.text.append(format_metrics(f"Loops at {flags} in {title}",
                                      [(key, key, "d") for key in report.data[kind]], report.data))
    return report


def compare_gcc_test_loops(tools: Toolchain) -> Report:
    def is_supported(unit: Unit) -> bool:
        with suppress(CompileError):  # some tests are for other targets
            return bool(tools.compile_unit(unit, "stock", ["-O3", *DIAGNOSTIC_FLAGS]))
        return False

    suite = fetch_gcc_testsuite()
    tests = [Unit(str(test.relative_to(suite)), test, read_test_flags(test))
             for glob in GCC_TESTS for test in sorted(suite.glob(glob))]
    supported = map_parallel(is_supported, tests, tools.jobs, "tests")
    units = [unit for unit in tests if supported[unit]]
    return compare_loops(tools, f"GCC's tests (stock compiles {len(units)} of {len(tests)} files)",
                         units, "O3")
