"""Valid code that GCC would warn about if threading isolated an impossible path through it."""

from ..scope import Choices
from .base import Extension


class DiagnosedCode(Extension):
    def gen_correlated_pair(self, first: str, second: str, declaration: str = "") -> list[str]:
        """SECOND runs only after FIRST, under a condition that the compiler may not relate."""
        guard = self.scope.make_name("guard")
        return [f"{{ int {guard} = {self.expressions.gen_condition()}; {declaration}",
                f"  if ({guard}) {{ {first} }}", f"  {self.statements.gen_statement()}",
                f"  if ({guard} && {self.gen_selector()}) {{ {second} }} }}"]

    def gen_uninitialized(self) -> list[str]:
        first = self.choice(["late = input();", "late = 1; if (w & 1) late = input();"])
        # A bound, such as `level < 50`, that the compiler cannot prove leaves a use unguarded.
        return self.gen_correlated_pair(self.choice([first, f"if (level < 50) {{ {first} }}"]),
                                        "note(late);", "u32 late;")

    def gen_allocation(self) -> list[str]:
        return ["{ cell *block = level > 8 ? (cell *)__builtin_malloc(sizeof *block) : own;",
                "  int is_freed = 0; if (!block) __builtin_abort(); clobber(block);",
                "  if (level > 8 && w & 1) { __builtin_free(block); is_freed = 1; }",
                "  if (!is_freed) note(*block);",
                "  if (!is_freed && block != own) __builtin_free(block); }"]

    def gen_bounded_access(self) -> list[str]:
        access = self.choice([
            "h += table[index];", "note(*(cells + index));", "clobber(&cells[index]);",
            "clobber(cells + index);", "h += (&records[index].value)[w >> 20];",
            "__builtin_memcpy(bytes, text, index); note(bytes[0]);",
            'note(__builtin_sprintf(bytes, "%d", index));',
            'note(__builtin_snprintf(bytes, sizeof bytes, "%*d%s", index, 1, ""));',
            "h += ((cell *)(index > 3 ? (void *)bytes : (void *)cells))[2];"])
        return ['{ char bytes[4] = ""; i32 index = (w >> 18 & 1) ? level - 2 : 1000;',
                f"  {self.statements.gen_traced_test('index > 100')}",
                f"  if ((w >> 18 & 1) && (w & 6) == 0) {{ {access} }} }}"]

    def gen_diagnosed_call(self) -> list[str]:
        self.scope.declare_global('static __attribute__((noipa, warning("unexpected call"))) '
                                  "void report_call(void) { note(99); }")
        return self.gen_correlated_pair(self.statements.gen_trace(), "report_call();")

    def list_blocks(self) -> Choices[list[str]]:
        return [(3, "", self.gen_uninitialized), (2, "", self.gen_allocation),
                (6, "", self.gen_bounded_access), (1, "", self.gen_diagnosed_call)]
