"""The variables, constants and language features that one generated function may use."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from .integers import BOOL, BYTE, INT, LONG, TYPES, Integer, Type, make_varying

Result = TypeVar("Result")
Choices = Sequence[tuple[float, str, Callable[[], Result]]]  # weight, feature, generator

# Each function gets only some features: with all at once, few tests would be related.
FEATURES = {
    "bits": 0.35, "casts": 0.35, "division": 0.15, "relations": 0.45, "selects": 0.3,
    "overflow": 0.15, "pointers": 0.25, "structs": 0.2, "unions": 0.08,
    "volatile": 0.08, "cursors": 0.12, "flags": 0.6, "switches": 0.35,
    "state machines": 0.3, "loops": 0.6, "gotos": 0.25, "computed gotos": 0.06, "calls": 0.4,
}
SMALL_BOUND = 1 << 24  # the magnitude of variables whose signed arithmetic cannot overflow


@dataclass(frozen=True)
class Dialect:
    """The language, and the compiler flags that change which programs are valid."""
    wraps: bool         # -fwrapv
    type_punning: bool  # -fno-strict-aliasing
    fast_math: bool     # -ffast-math
    is_cxx: bool

    def get_flags(self) -> list[str]:
        return (["-fwrapv"] * self.wraps + ["-fno-strict-aliasing"] * self.type_punning
                + ["-ffast-math"] * self.fast_math)


@dataclass(frozen=True)
class ProgramConfig:
    """The constants and types that the function under test and its inputs share."""
    dialect: Dialect
    constants: Sequence[int]
    wide_types: Sequence[Type]  # __int128 and _BitInt; empty in most programs
    real_type: str              # of x and y
    reals: Sequence[str]
    cell: Type                  # of the memory that p and q point to


class Scope:
    def __init__(self, random: Random, config: ProgramConfig) -> None:
        self.random = random
        self.config = config
        self.features = {"", *(name for name, probability in FEATURES.items()
                               if self.gen_bool(probability))}
        if config.dialect.is_cxx:  # a computed goto may not leave the scope of a destructor
            self.features.discard("computed gotos")
        self.globals: list[str] = []
        self.locals: list[str] = []
        self.name_count = 0
        self.types = [*TYPES, *config.wide_types, *config.wide_types]
        common_type = random.choice(config.wide_types
                                    or [*TYPES, INT, INT, INT, LONG, Type(32, False)])
        self.parameters = [self.gen_parameter(name, common_type) for name in "abc"]
        self.flags = [Integer(name, random.choice([BOOL, INT, BYTE]), 0, 1) for name in ("f", "g")]
        self.state = make_varying("state", random.choice([INT, INT, BYTE, Type(32, False)]))
        self.memory = self.gen_memory_lvalues()
        self.counters: list[Integer] = []           # of the enclosing loops
        self.operands: list[Integer] = []           # tested or stored so far
        self.pairs: list[tuple[Integer, Integer]] = []  # compared so far
        self.conditions: list[str] = []

    def gen_bool(self, probability: float) -> bool:
        return self.random.random() < probability

    def make_name(self, prefix: str) -> str:
        self.name_count += 1
        return f"{prefix}{self.name_count}"

    def declare_global(self, declaration: str) -> None:
        if declaration not in self.globals:
            self.globals.append(declaration)

    def declare_local(self, declaration: str) -> None:
        """DECLARATION precedes every statement, so no jump bypasses its initializer."""
        if declaration not in self.locals:
            self.locals.append(declaration)

    def has_feature(self, feature: str) -> bool:
        return feature in self.features

    def pick_weighted(self, choices: Choices[Result]) -> Result:
        """Call a generator, chosen by weight among CHOICES whose feature is enabled."""
        allowed = [each for each in choices if each[0] and self.has_feature(each[1])]
        return self.random.choices(allowed, [each[0] for each in allowed])[0][2]()

    def pick_recent(self, items: Sequence[Result]) -> Result:
        return self.random.choice(items[-4:])

    def gen_parameter(self, name: str, common_type: Type) -> Integer:
        type_ = (common_type if self.gen_bool(0.7)
                 else self.random.choice([*self.types, *TYPES, BOOL]))
        if type_ in (INT, LONG) and self.gen_bool(0.5):
            return Integer(name, type_, -SMALL_BOUND, SMALL_BOUND)
        return make_varying(name, type_)

    def gen_memory_lvalues(self) -> list[Integer]:
        cell = self.config.cell
        kinds = {
            "pointers": [
                *(make_varying(text, cell) for text in ("(*p)", "(*p)", "(*q)", "(*q)", "p[1]",
                                                        "cells[1]", "own[0]", "shared")),
                make_varying("((u8 *)q)[0]", BYTE),
                *([make_varying("(*(u16 *)q)", Type(16, False))] * 3
                  if self.config.dialect.type_punning and cell.bits >= 16 else [])],
            "structs": [
                lvalue for owner in ("r->", "r->", "s.", "records[0].") for lvalue in (
                    make_varying(f"{owner}value", cell), make_varying(f"{owner}tag", BYTE),
                    Integer(f"{owner}bit", INT, 0, 1), Integer(f"{owner}few", INT, -4, 3))],
            "unions": [make_varying("u.word", INT), make_varying("u.half[0]", Type(16, False)),
                       make_varying("u.half[1]", Type(16, False)), make_varying("u.byte[0]", BYTE)],
            "volatile": [make_varying("port", INT)] * 3,
        }
        return [lvalue for feature, lvalues in kinds.items() if self.has_feature(feature)
                for lvalue in self.random.sample(lvalues, 3)]

    def pick_lvalue(self) -> Integer:
        if self.memory and self.gen_bool(0.6):
            return self.random.choice(self.memory)
        return self.random.choices(self.parameters, [4, 3, 1])[0]

    def leave_loop(self) -> None:
        """Drop the expressions that use the counter, whose bounds hold only inside the loop."""
        mentions = re.compile(rf"\b{self.counters.pop()}\b").search
        self.operands = [each for each in self.operands if not mentions(each.text)]
        self.pairs = [pair for pair in self.pairs if not mentions(f"{pair[0]} {pair[1]}")]
        self.conditions = [each for each in self.conditions if not mentions(each)]
