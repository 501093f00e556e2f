"""Measures compile time on five shapes of generated function that stress a jump threader."""

import re
from collections.abc import Callable, Iterator, Sequence
from random import Random

from .costs import COST_COLUMNS, compare_costs
from .report import Report, Row, compute_ratio, format_metrics
from .time_report import TIME_REPORT
from .toolchain import Compilation, Toolchain, Unit

SMALL, LARGE = 200, 2000
GROWTH_COLUMNS = {"threader: stock": "threader_seconds stock", "plugin": "threader_seconds plugin",
                  "plugin's own memory": "arena_kb plugin"}

PRELUDE = """struct value { int type; long number; };
void note(int), release(void *), *acquire(int);
int ask(int), check(void *), convert(struct value *, int);
static inline int status_of(void *p) { return !p ? -1 : check(p) ? -2 : 0; }"""

# A shape yields the lines of a function with N parts, from its parameter list on.
Shape = Callable[[int, Random], Iterator[str]]


def generate_diamonds(n: int, random: Random) -> Iterator[str]:
    """A sequence of if/else on eight flags, some of which the arms change."""
    yield "(unsigned bits, long sum) {"
    yield from (f"int flag{k} = (bits & {1 << k}) != 0;" for k in range(8))
    for i in range(n):
        tested, changed = random.sample(range(8), 2)
        on, off = (("1", "0"), ("1", f"ask({i}) > 0"), *4 * [(f"flag{changed}",) * 2])[i % 6]
        yield (f"if (flag{tested}) {{ note({i}); sum += {i}; flag{changed} = {on}; }}"
               f" else {{ sum ^= {i}; flag{changed} = {off}; }}")
    yield "return sum; }"


def generate_lexer(n: int, random: Random) -> Iterator[str]:
    """A state machine in which each state tests two letters and the digits."""
    yield "(const char *p, const char *end) { int state = 0; long tokens = 0;"
    yield "while (p != end) { char c = *p++; switch (state) {"
    for i in range(n):
        letters = [f"c == '{letter}'" for letter in random.sample("abcdefghijklmnopqrstuvwxyz", 2)]
        targets = (i + 1) % n, random.randrange(n), random.randrange(n)
        yield f"case {i}:"
        for test, target in zip([*letters, "c >= '0' && c <= '9'"], targets, strict=True):
            yield f"  if ({test}) {{ state = {target}; break; }}"
        if i % 4 == 0:
            yield f"  note({i}); tokens++;"
        yield "  state = 0; break;"
    yield "default: return -1; } } return tokens + state; }"


def generate_interpreter(n: int, random: Random) -> Iterator[str]:
    """An interpreter whose opcodes check types and leave two flags for a shared tail."""
    yield "(const short *code, struct value *top) {"
    yield "for (;;) { int error = 0, taken = 0; switch (*code++) {"
    for i in range(n):
        sign = random.choice("+-*&|^")
        push = f"++top; top->type = 1; top->number = *code++ {sign} {i};"
        branch = (f"if (top->type == 1) taken = top->number < {i};"
                  f" else if (top->type == 2) taken = 1; else error = {i}; --top;")
        binary = (f"if (top[-1].type == 1 && top->type == 1) top[-1].number {sign}= top->number"
                  f" + {i}; else error = convert(top, {i}); if (error == 0) --top;")
        yield f"case {i}: {(push, branch, binary)[i % 3]} break;"
    yield "default: return top->number; }"
    yield "if (error) { if (ask(error)) return -1; }"
    yield "else if (taken) { code += *code; if (ask(0)) return -2; } } }"


def generate_error_chain(n: int, random: Random) -> Iterator[str]:
    """Acquisitions that each jump, on failure, to their own label in a chain of releases."""
    yield "(void) { int status;"
    for i in range(n):
        yield f"void *held{i} = acquire({random.randrange(1000)});"
        yield f"if ((status = status_of(held{i}))) goto undo{i};"
    for i in range(n - 1, -1, -1):
        yield f"undo{i}: if (held{i}) release(held{i});"
        if i % 8 == 0:
            yield f"if (status == -2) note({i});"
    yield "return status; }"


def generate_flat_errors(n: int, random: Random) -> Iterator[str]:
    """Steps that are skipped once a status is set, with one label for all cleanup."""
    yield "(const int *limits) { int status = 0, reached = 0;"
    for i in range(n):
        yield (f"if (!status) {{ status = ask({i});"
               f" if (!status && limits[{random.randrange(16)}] < {i}) status = -1; }}")
        if i % 4 == 3:
            yield f"if (status < 0) {{ reached = {random.randrange(13)}; goto failed; }}"
    yield "return status; failed:"
    yield from (f"if (reached > {stage}) note({stage});" for stage in range(12))
    yield "return status; }"


SHAPES: dict[str, Shape] = {
    "diamonds": generate_diamonds, "lexer": generate_lexer, "interp": generate_interpreter,
    "errchain": generate_error_chain, "errflat": generate_flat_errors}


def generate_unit(tools: Toolchain, name: str, n: int) -> Unit:
    return tools.create_unit(f"shapes/{name}-{n}.c",
                             [PRELUDE, f"long {name}", *SHAPES[name](n, Random(0))])


def read_arena_kb(compiled: Compilation) -> float | None:
    """Return the peak memory of any instance of the plugin on any function."""
    statistics = "".join(dump.read_text() for dump in compiled.output.parent.glob("*.statistics"))
    sizes = re.findall(r'"bytes of memory" ".*" (\d+)$', statistics, re.MULTILINE)
    return max(map(int, sizes)) / 1024 if sizes else None


def time_shapes(tools: Toolchain, names: Sequence[str]) -> Report:
    variants = tools.get_threaded_variants()
    units = {(name, n): generate_unit(tools, name, n) for name in names for n in (SMALL, LARGE)}
    compiled = tools.compile_units(list(units.values()), variants,
                                   [TIME_REPORT, "-fdump-statistics"])
    rows: dict[str, Row] = {}
    for (name, n), unit in units.items():
        row = compare_costs({variant: [compiled[unit, variant]] for variant in variants})
        row["arena_kb plugin"] = read_arena_kb(compiled[unit, variants[-1]])
        rows[f"{name} {n}"] = row
    growth = {name: {key: compute_ratio(rows[f"{name} {LARGE}"][key], rows[f"{name} {SMALL}"][key])
                     for key in GROWTH_COLUMNS.values()} for name in names}
    return Report(
        [format_metrics("Compiling, in seconds",
                        [*COST_COLUMNS, ("plugin's own KB", "arena_kb plugin", ".0f")], rows),
         format_metrics(f"Growth from N={SMALL} to N={LARGE} ({LARGE // SMALL} is linear)",
                        [(title, key, ".1f") for title, key in GROWTH_COLUMNS.items()], growth)],
        {**rows, "growth": growth})
