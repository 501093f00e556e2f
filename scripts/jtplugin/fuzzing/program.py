"""A whole generated program: the function under test, its data and its inputs."""

from collections.abc import Iterable, Sequence
from random import Random

from .control import ControlFlow, indent_lines
from .driver import format_driver, format_interface
from .extensions.reals import gen_real_constants, gen_real_type, list_real_inputs
from .integers import BIT_PRECISE_WIDTHS, INT, LONG, TYPES, Integer, Type, make_literal
from .invalid_flag import gen_invalid_flag_body
from .scope import SMALL_BOUND, Dialect, ProgramConfig, Scope
from .steering import gen_effort_attribute, insert_pragmas

BOUNDARIES = sorted({LONG.wrap(bound) for type_ in TYPES
                     for bound in (type_.low, type_.high, type_.high + 1)})
# The plugin's encoding of wide integers is exact below 2^59.
WIDE_BOUNDARIES = [1 << 59, -1 << 59, 1 << 63, -1 << 63, 1 << 64, -1 << 64, 3 << 90]
DATA = """\
struct record records[2];
union word u;
cell cells[3], shared;
volatile i32 port;
u8 text[20], code[20];"""


def gen_config(random: Random, dialect: Dialect) -> ProgramConfig:
    constants = [0, random.randint(1, 4), random.randint(-3, 17), random.choice(BOUNDARIES)]
    wide_types = []
    if random.random() < 0.15:
        bits = 128 if dialect.is_cxx or random.random() < 0.5 else random.choice(BIT_PRECISE_WIDTHS)
        wide_types = [Type(bits, True), Type(bits, False)]
        limits = [bound for each in wide_types for bound in (each.low, each.high)]
        constants[2:] = [*random.sample(WIDE_BOUNDARIES, 2), random.choice(limits)]
    real_type = gen_real_type(random, dialect)
    return ProgramConfig(dialect, constants, wide_types, real_type,
                         gen_real_constants(random, dialect, real_type),
                         random.choice([*TYPES, INT, INT]))


def gen_body(scope: Scope) -> list[str]:
    """The bits of the parameter w select the initial values of flags and pointers."""
    random = scope.random
    control = ControlFlow(scope, random.randint(5, 10))
    body = control.gen_body()
    locals_ = [
        "u32 h = 1;",
        *(f"{flag.type} {flag} = {random.choice(['0', '1', f'w >> {bit} & 1'])};"
          for bit, flag in enumerate(scope.flags)),
        f"{scope.state.type} state = {random.choice(['0', '0', 'w >> 2 & 3'])};",
        "cell own[2] = {1, 0}, *maybe = w & 16 ? p : 0;",
        "struct record s = {0};",
        "const u8 *at = text + (w >> 5 & 7), *end = text + (w >> 8 & 7);",
        *(f"{counter.type} {counter} = 0;" for counter in control.counters),
        *(["int jumps_left = 6;"] if control.labels else []),
        *(["void *next = &&L0;"] if scope.has_feature("computed gotos") else []),
        *scope.locals,
    ]
    live = [each for each in (*scope.parameters, *scope.flags, scope.state, *scope.memory)
            if scope.gen_bool(0.3)]
    result = "".join(f" + {2 * n + 3} * (u32){each}" for n, each in enumerate(live))
    return [*locals_, *body, f"return h{result};"]


def format_array(declarator: str, elements: Iterable[object]) -> str:
    return f"{declarator}[] = {{{', '.join(map(str, elements))}}};"


def format_argument(index: int, parameter: Integer, config: ProgramConfig, count: int) -> str:
    """COUNT is the length of wide_integers."""
    if parameter.type in config.wide_types:
        return f"w >> {14 + index} & 1 ? wide_integers[below({count})] : v[{index}]"
    return f"v[{index}] % {SMALL_BOUND}" if parameter.high == SMALL_BOUND else f"v[{index}]"


def gen_inputs(scope: Scope) -> list[str]:
    """Return the tables of inputs, and the function through which the driver calls `test`.

    `nullable` is nonnull if bit 17 of w is set, and `level` is in [2, 9] if bit 18 is set.
    """
    random, config = scope.random, scope.config
    near = [each + step for each in config.constants for step in (-2, -1, 0, 0, 0, 1, 2)]
    limits = [bound for each in scope.parameters for bound in (each.type.low, each.type.high)]
    integers = [*near, *near, *limits, *random.sample(BOUNDARIES, 4), *random.sample(range(256), 4)]
    wide_integers = sorted({*near, *limits})
    reals = list_real_inputs(config)
    return [
        format_array("const i64 integers", (make_literal(each, LONG) for each in integers)),
        f"const u32 integer_count = {len(integers)};",
        *(format_array(f"static const {type_} wide_integers",
                       (make_literal(each, type_) for each in wide_integers))
          for type_ in config.wide_types[:1]),
        format_array("static const real reals", reals),
        "u32 call_test(const i64 *v, u32 w)", "{",
        *(f"  {each.type} {each} = {format_argument(index, each, config, len(wide_integers))};"
          for index, each in enumerate(scope.parameters)),
        f"  return test(a, b, c, reals[iteration % {len(reals)}], reals[below({len(reals)})],",
        "              cells + (w >> 11 & 1), cells + (w >> 12 & 1), records + (w >> 13 & 1), w,",
        "              (cell *)((__UINTPTR_TYPE__)cells * (w >> 17 & 1)),",
        "              (w >> 18 & 1) * 2 + (w & (15 >> (w >> 18 & 1))));", "}"]


def format_bit_precise_types(types: Sequence[Type]) -> list[str]:
    return [f"typedef {'signed' if each.signed else 'unsigned'} _BitInt({each.bits}) {each};"
            for each in types if each.bits in BIT_PRECISE_WIDTHS]


def gen_program(seed: int, dialect: Dialect) -> tuple[str, str]:
    """Return the source of the program and that of its driver."""
    random = Random(f"program {seed}")
    config = gen_config(random, dialect)
    scope = Scope(random, config)
    records_invalid_flag = not dialect.fast_math and scope.gen_bool(0.05)
    body = gen_invalid_flag_body(scope) if records_invalid_flag else gen_body(scope)
    table = (f"(cell){make_literal(random.choice(config.constants), LONG)}" for _ in range(8))
    parameters = ", ".join(f"{each.type} {each}" for each in scope.parameters)
    attributes = random.choice(["", "", "", "", "", ", hot", ", nonnull(6, 7)", ", nonnull(8)"])
    attributes += gen_effort_attribute(random)
    needs = " ".join(["C++"] * dialect.is_cxx + dialect.get_flags()) or "no flags"
    source = "\n".join([
        f"/* scripts/fuzz generated --seed {seed} --print; needs: {needs} */",
        format_interface(config.cell), *format_bit_precise_types(config.wide_types),
        f"typedef {config.real_type} real;", DATA,
        f"const u32 records_invalid_flag = {records_invalid_flag:d};",
        format_array("static const cell table", table), *scope.globals, "",
        f"__attribute__((noipa{attributes})) u32 test({parameters}, real x, real y,",
        "    cell *p, cell *q, struct record *r, u32 w, cell *nullable, i32 level)",
        "{", *indent_lines(insert_pragmas(random, body)), "}", "", *gen_inputs(scope), ""])
    return source, format_driver(config.cell)
