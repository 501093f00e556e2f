"""Inlined functions with restrict parameters that point to globals.

Each call accesses only one of its two pointers, so they may overlap.
"""

from ..integers import make_varying
from ..scope import Choices
from .base import Extension


class RestrictCalls(Extension):
    def declare_objects(self) -> None:
        scope, choice = self.scope, self.choice
        scope.declare_global(
            f"struct machine {{ cell count, mode, padding[{choice('17')}]; }} machine;\n"
            "cell *outputs[4] = {&machine.mode, cells, &machine.mode, &machine.count};")
        scope.memory += [make_varying("machine.mode", self.config.cell)] * 2
        self.test = f"mode {choice(['==', '==', '!=', '>'])} {choice('012')}"
        barrier = choice(['__asm__ volatile("");', "note(0);", ""])
        read = choice([
            f"if (source->{self.test}) {{ {barrier} return 100; }}",
            f"struct machine copy = *source; if (copy.{self.test}) "
            '{ __asm__ volatile("" : : "m"(copy)); return 100; }'])
        # In a loop of its own, an access keeps its restrict tag for the vectorizer.
        repeat = choice(["", "for (i32 i = 0; i < 40; i++)"])
        scope.declare_global(
            "static inline __attribute__((always_inline)) u32\n"
            f"run_step({choice(['const ', ''])}struct machine *__restrict source, "
            "cell *__restrict output, i32 value)\n"
            f"{{ if (value >= 0) {{ *output = value; return 0; }} {read} return 1; }}\n"
            "static inline __attribute__((always_inline)) cell\n"
            "access_cell(cell *__restrict target, cell *__restrict source, i32 is_read)\n"
            f"{{ cell sum = 0; if (is_read) {{ {repeat} sum |= *source; }}\n"
            f"  else {{ {repeat} *target = 3; }} return sum; }}")

    def gen_call(self, index: str) -> str:
        output = self.choice([f"outputs[{index} & 3]", f"outputs[{index} & 3]", "p"])
        return f"h = h * 3 + run_step(&machine, {output}, (code[{index} & 15] & 7) - 4);"

    def gen_loop(self) -> list[str]:
        return [self.choice(["", "machine.mode = level & 3;"]),
                f"if ({self.choice(['', '!'])}(machine.{self.test}))",
                f"  for (i32 n = 0; n < level; n++) {{ {self.gen_call('n')} }}"]

    def gen_store_then_load(self) -> list[str]:
        """Return a loop that a thread can remove: it stores through one pointer, then loads."""
        choice = self.choice
        source = choice(["p", "outputs[level & 3]"])
        return [f"{{ cell *target = {choice(['p', 'cells', 'outputs[level >> 1 & 3]'])}, result,",
                f"    *source = {choice([source, '&shared'])};",
                f"  i32 is_read = {choice(['0', 'level & 1'])}; *{source} = 5;",
                "  for (;;) {",
                "    result = access_cell(target, source, is_read);",
                "    if (is_read) break;",
                f"    is_read = 1; target = outputs[3]; source = {source};",
                "  }",
                "  h = h * 3 + (u32)result; }"]

    def list_conditions(self) -> Choices[str]:
        return [(8, "", lambda: f"machine.{self.test}")]

    def list_statements(self) -> Choices[str]:
        return [(6, "", lambda: self.gen_call(f"(u32){self.expressions.gen_variable()}"))]

    def list_blocks(self) -> Choices[list[str]]:
        return [(5, "", self.gen_loop), (3, "", self.gen_store_then_load)]
