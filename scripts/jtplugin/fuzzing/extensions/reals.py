"""Floating-point arithmetic, conversions and comparisons in every binary format."""

from random import Random

from ..expressions import COMPARISONS
from ..integers import INT, Integer
from ..scope import Choices, Dialect, ProgramConfig
from .base import Extension

QUIET_COMPARISONS = ("isless", "islessequal", "isgreater", "isgreaterequal", "islessgreater",
                     "isunordered")
STANDARD_TYPES = ["double", "double", "float", "long double"]
# For each type, the prefix of its predefined macros and the suffix of its built-in functions.
AFFIXES = {"float": ("FLT", "f"), "double": ("DBL", ""), "long double": ("LDBL", "l"),
           "_Float16": ("FLT16", "f"), "_Float128": ("FLT128", "f128")}
SPECIAL_CONSTANTS = ["0.0", "(-0.0)", "__builtin_inf()", "(-__builtin_inf())", '__builtin_nan("")']
EXACT_CONSTANTS = ["1.0", "(-1.0)", "2.5", "3.0", "(-0.5)"]


def gen_real_type(random: Random, dialect: Dialect) -> str:
    return random.choice(STANDARD_TYPES + ["_Float16", "_Float128"] * (not dialect.is_cxx))


def gen_real_constants(random: Random, dialect: Dialect, type_: str) -> list[str]:
    """Return a few constants, including some that are adjacent in TYPE_ or in a narrower type."""
    if dialect.fast_math:
        return ["0.0", *random.sample(EXACT_CONSTANTS, 3)]
    prefix = AFFIXES[type_][0]
    return ["0.0", random.choice(SPECIAL_CONSTANTS + EXACT_CONSTANTS), *random.choice([
        ["1.0", f"(1 + __{prefix}_EPSILON__)", f"(1 - __{prefix}_EPSILON__ / 2)"],
        ["0.1", "0.1f", "0.1L"], ["0x1p24", "0x1.000001p24"], ["0x1p53", "(0x1p53L + 1)"],
        [f"__{prefix}_MAX__", "__DBL_MAX__", f"(-__{prefix}_MAX__)"],
        [f"__{prefix}_DENORM_MIN__", f"__{prefix}_MIN__", "0x1p-1074"],
        random.sample(EXACT_CONSTANTS, 2)])]


def list_real_inputs(config: ProgramConfig) -> list[str]:
    special = [] if config.dialect.fast_math else SPECIAL_CONSTANTS
    return [f"(real){each}" for each in (*config.reals, *special, *EXACT_CONSTANTS[:3])]


class Reals(Extension):
    """Under -ffast-math, only operations that are exact for the inputs are used."""

    def declare_objects(self) -> None:
        self.operands = ["x", "x", "y"]
        self.suffix = AFFIXES[self.config.real_type][1]
        self.is_exact = self.config.dialect.fast_math
        self.lvalues = ["x", "y"]
        if self.scope.gen_bool(0.3):
            self.scope.declare_global("real stored[2];")
            self.lvalues += ["stored[0]", "stored[w & 1]"]

    def gen_constant(self) -> str:
        return self.choice(["(real)", "(real)", ""]) + self.choice(self.config.reals)

    def gen_real(self) -> str:
        scope, choice = self.scope, self.choice
        if scope.gen_bool(0.65):
            return scope.pick_recent(self.operands) if scope.gen_bool(0.6) else choice(self.lvalues)
        x, y = choice(self.lvalues), choice(self.lvalues)
        rounding = choice(["floor", "ceil", "trunc"])
        forms = [f"(-{x})", f"__builtin_fabs{self.suffix}({x})", f"({x} < {y} ? {x} : {y})",
                 f"({choice(STANDARD_TYPES)}){x}", f"__builtin_{rounding}{self.suffix}({x})",
                 f"(real)(i8){choice(scope.parameters)}"]
        if not self.is_exact:
            forms += [f"({x} {choice('+-*/')} {self.gen_constant()})", f"({x} {choice('+-*')} {y})",
                      f"({x} {choice('+*')} {self.gen_constant()})", f"(1 / {x})",
                      f"__builtin_sqrt{self.suffix}({x})", f"(real){choice(scope.parameters)}",
                      f"__builtin_copysign{self.suffix}({x}, {choice(['1', '-1'])})"]
        self.operands.append(choice(forms))
        return self.operands[-1]

    def gen_test(self) -> str:
        left, choice = self.gen_real(), self.choice
        right = choice([self.gen_real(), self.gen_constant(), self.gen_constant()])
        return choice([
            *[f"{left} {choice(COMPARISONS)} {right}"] * 7,
            f"__builtin_{choice(QUIET_COMPARISONS)}({left}, {right})",
            f"!!__builtin_{choice(['isnan', 'isinf', 'isfinite', 'isnormal'])}({left})",
            # The sign of a NaN is unspecified, and so is that of zero under -ffast-math.
            f"{left} {'!= 0' if self.is_exact else f'== {left}'} && __builtin_signbit({left})"])

    def gen_conversion(self) -> Integer:
        value = self.gen_real()
        return Integer(f"({value} > -100 && {value} < 100 ? (int){value} : 0)", INT, -100, 100)

    def gen_update(self) -> str:
        target, choice = self.choice(self.lvalues), self.choice
        forms = [f"{target} = {self.gen_real()};", f"{target} = {self.gen_constant()};",
                 f"if ({self.gen_selector()}) {target} = {self.gen_constant()};",
                 "{ real t = x; x = y; y = t; }"]
        # 0.0 and -0.0 compare equal, but their reciprocals differ.
        return choice(forms + [f"h = h * 3 + (1 / {target} < 0);"] * (not self.is_exact))

    def list_values(self) -> Choices[Integer]:
        return [(3, "", self.gen_conversion)]

    def list_conditions(self) -> Choices[str]:
        return [(30, "", self.gen_test)]

    def list_statements(self) -> Choices[str]:
        return [(8, "", self.gen_update)]
