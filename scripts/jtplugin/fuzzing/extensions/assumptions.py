"""Statements that imply a range: dereferences, nonnull arguments and [[assume]].

They rely on what call_test guarantees about `nullable` and `level`, which the compiler cannot see.
"""

from ..integers import INT, Integer
from ..scope import Choices
from .base import Extension

LEVEL = Integer("level", INT, 0, 15)


class Assumptions(Extension):
    def gen_access(self) -> str:
        access = self.choice(["h += *nullable;", "nullable[1] = 1;", "h += read_cell(nullable);",
                              "__builtin_memmove(own, nullable, level & 1);"])
        if "read_cell" in access:
            self.scope.declare_global("static __attribute__((noipa, nonnull)) cell "
                                      "read_cell(cell *pointer) { return *pointer; }")
        return self.choice([
            *[f"if (w >> 17 & 1) {{ {access} }}"] * 3,
            f"if ((w >> 17 & 1) && {self.gen_selector()}) {{ {access} }}",
            # A null pointer is a valid argument if the length is zero.
            "__builtin_memmove(own, nullable, w >> 17 & 1);"])

    def gen_assumption(self) -> str:
        condition = self.choice(["level >= 2", "level <= 9", "level > 1 && level < 10",
                                 "level - 2U < 8 && w != 0", "level == 2 || level > 2"])
        statement = self.choice([*[f"[[gnu::assume({condition})]];"] * 2,
                                 f"if (!({condition})) __builtin_unreachable();"])
        return f"if (w >> 18 & 1) {{ {statement} {self.statements.gen_trace()} }}"

    def list_conditions(self) -> Choices[str]:
        return [(8, "", lambda: self.choice(["!nullable", "nullable != 0", "nullable == p",
                                             "nullable && nullable + 1 != q"])),
                (4, "", lambda: f"level {self.choice(['< 2', '> 9', '== 9', '<= 2', '== 12'])}"),
                (2, "", lambda: self.expressions.gen_constant_test(LEVEL))]

    def list_statements(self) -> Choices[str]:
        return [(8, "", self.gen_access), (6, "", self.gen_assumption)]
