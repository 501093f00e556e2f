"""Statements that restrict the duplication of their block, and types that are not modelled."""

from ..scope import Choices
from .base import Extension


class UncopyableCode(Extension):
    def gen_asm_goto(self) -> str:
        label = self.scope.make_name("skipped")
        return (f'{{ __label__ {label}; __asm__ goto("" : : : : {label}); '
                f"{self.statements.gen_trace()} {label}:; }}")

    def gen_returns_twice(self) -> str:
        self.scope.declare_global(
            "static __attribute__((noipa, returns_twice)) i32 save_context(void) { return 0; }")
        return "h += save_context();"

    def gen_compile_time_query(self) -> str:
        """Both arms have the same effect, since the result depends on the optimization level."""
        query = self.choice([f"__builtin_constant_p({self.choice(self.scope.flags)})",
                             "__builtin_object_size(p, 0) < 99"])
        return f'if ({query}) __asm__ volatile("");'

    def gen_opaque_operation(self) -> str:
        value = self.expressions.gen_variable()
        return self.choice([
            '__asm__ volatile("" : : : "memory");', '__asm__("" : "+r"(h));',
            "h += __atomic_fetch_add(p, 1, __ATOMIC_RELAXED);",
            f"{{ i32 lanes __attribute__((vector_size(8))) = {{(i32){value}, 1}}; "
            "if ((lanes >> 1)[w & 1]) note(7); }",
            f"{{ struct {{ cell items[2]; }} pair = {{}}; pair.items[w & 1] = {value}; "
            "if (pair.items[0]) note(8); }",
            f"{{ _Complex int z = (i8){value}; if (z * z == 1) note(9); }}"])

    def list_statements(self) -> Choices[str]:
        return [(2, "", self.gen_asm_goto), (1, "", self.gen_returns_twice),
                (2, "", self.gen_compile_time_query), (5, "", self.gen_opaque_operation)]
