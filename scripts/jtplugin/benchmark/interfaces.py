"""Measures compile time with other languages, optimization levels, LTO, profiles and dumps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ..compiler import find_driver, format_plugin_arguments
from ..dumps import STOCK_THREADERS
from ..parallel import map_parallel
from .build import get_units, link_with_lto, train_units
from .costs import COST_COLUMNS, compare_costs
from .inputs import WORKLOADS
from .programs import Program
from .report import Report, Row, format_metrics
from .time_report import TIME_REPORT
from .toolchain import Compilation, Toolchain

DEFAULT_PROGRAMS = ("zlib", "libyaml")
TINY_SOURCE = "int sign(int x) { return x < 0 ? -1 : x > 0; }"
TINY_REPEAT_COUNT = 20

# A case compiles lazily in one variant, so that the variants' compilations can be interleaved.
Steps = Iterator[Compilation]
Case = Callable[[Toolchain, Sequence[Program], str], Steps]


def compile_tiny(tools: Toolchain, _: Sequence[Program], variant: str) -> Steps:
    tools = replace(tools, repeat_count=TINY_REPEAT_COUNT * tools.repeat_count)
    yield tools.compile_unit(tools.create_unit("interfaces/tiny.c", [TINY_SOURCE]), variant,
                             [TIME_REPORT])


def create_file_case(name: str, driver: str) -> Case:
    def compile_file(tools: Toolchain, _: Sequence[Program], variant: str) -> Steps:
        tools = tools.with_compiler(find_driver(tools.compiler, driver))
        # A copy, because gfortran writes its modules to the source's directory.
        unit = tools.create_unit(f"interfaces/{name}", (WORKLOADS / name).read_text().splitlines())
        yield tools.compile_unit(unit, variant, [TIME_REPORT])

    return compile_file


def create_flags_case(*flags: str) -> Case:
    return lambda tools, programs, variant: (
        tools.compile_unit(unit, variant, [TIME_REPORT, *flags])
        for unit in get_units(tools, *programs))


def create_dump_case(suffix: str) -> Case:
    flags = {"stock": [f"-fdump-tree-{name}{suffix}" for name in STOCK_THREADERS],
             "plugin": format_plugin_arguments([f"dump=jtplugin{suffix}"])}
    return lambda tools, programs, variant: (
        create_flags_case(*flags[variant])(tools, programs, variant))


def compile_with_lto(tools: Toolchain, programs: Sequence[Program], variant: str) -> Steps:
    for program in programs:
        parts = []
        for part in create_flags_case("-flto")(tools, [program], variant):
            parts.append(part)
            yield part
        yield link_with_lto(tools, program, variant, parts, [TIME_REPORT])


def compile_with_profile(tools: Toolchain, programs: Sequence[Program], variant: str) -> Steps:
    return (tools.compile_unit(unit, variant, [TIME_REPORT])
            for program in programs for unit in train_units(tools, program, variant))


CASES: dict[str, Case] = {
    "tiny": compile_tiny, "c++": create_file_case("templates.cc", "gcc"),
    "fortran": create_file_case("arrays.f90", "gfortran"), "plain": create_flags_case(),
    **{level: create_flags_case(f"-{level}") for level in ("O1", "O3", "Os")},
    "debug": create_flags_case("-g"), "lto": compile_with_lto, "profile-use": compile_with_profile,
    "dumps": create_dump_case(""), "detailed-dumps": create_dump_case("-details")}


def time_interfaces(tools: Toolchain, programs: Sequence[Program], names: Sequence[str]) -> Report:
    variants = tools.get_threaded_variants()

    def measure_case(name: str) -> Row:
        steps = zip(*(CASES[name](tools, programs, variant) for variant in variants), strict=True)
        return compare_costs(dict(zip(variants, zip(*steps, strict=True), strict=True)))

    rows = map_parallel(measure_case, names, tools.jobs, "cases")
    title = f"Compiling, in seconds (programs: {', '.join(each.name for each in programs)})"
    return Report([format_metrics(title, COST_COLUMNS, rows)], rows)
