"""Bytecode interpreters over `code`, whose last four bytes are the halting opcode 0."""

from ..scope import Choices
from .base import Extension


class Interpreters(Extension):
    def declare_objects(self) -> None:
        self.scope.declare_local("const u8 *pc = code; u32 accumulator = 0; int jump_count = 0;")
        self.is_pending = True  # one interpreter is already large

    def gen_handler(self) -> str:
        number = self.scope.random.randint(1, 99)
        return self.scope.pick_weighted([
            (4, "", lambda: f"accumulator = accumulator * 3 + {number};"),
            (2, "", self.statements.gen_statement),
            (1, "", lambda: f"note({number});"),
            (1, "", lambda: "accumulator ^= *pc++;"),
            (1, "", lambda: "if (accumulator & 1) pc++;"),
            (0.5, "", lambda: "if (jump_count++ < 3) pc = code + (*pc & 15);"),
        ])

    def gen_switch_loop(self, halt: str) -> list[str]:
        scope = self.scope
        mask = self.choice([0, 0, 3, 7, 15, 31])
        opcode = f"*pc++ & {mask}" if mask else self.choice(["*pc++", "*pc++", "(i8)*pc++"])
        is_exhaustive = mask in (3, 7) and scope.gen_bool(0.5)
        last = mask if is_exhaustive else min(mask or 255, scope.random.randint(4, 11))
        opcodes = [each for each in range(1, last + 1) if is_exhaustive or scope.gen_bool(0.9)]
        if not mask and scope.gen_bool(0.3):
            opcodes.append(-1 if "i8" in opcode else self.choice([128, 255]))
        lines = [f"for (;;) {{ switch ({opcode}) {{", f"case 0: goto {halt};"]
        for each in opcodes:
            ending = self.choice(["break;"] * 5 + ["continue;"] + [""] * (each != opcodes[-1]))
            # A handler that falls through must not advance pc again.
            lines.append(f"case {each}: {self.gen_handler() if ending else ''} {ending}")
        default = self.choice(["", "default: accumulator += 1000; break;",
                               f"default: note(pc[-1]); goto {halt};",
                               *["default: __builtin_unreachable();"] * is_exhaustive])
        return [*lines, default, f"}} {self.choice(['', '', 'h += accumulator;'])} }}"]

    def gen_threaded_code(self, halt: str) -> list[str]:
        labels = [self.scope.make_name("handler") for _ in range(3)]
        dispatch = "goto *handlers[*pc++ & 3];"
        addresses = ", ".join(f"&&{label}" for label in (halt, *labels))
        self.scope.declare_local(f"static void *const handlers[] = {{{addresses}}};")
        return [dispatch, *(f"{label}: {self.gen_handler()} {dispatch}" for label in labels)]

    def gen_interpreter(self) -> list[str]:
        if not self.is_pending:
            return [self.statements.gen_traced_test("accumulator & 1")]
        self.is_pending = False
        halt = self.scope.make_name("halt")
        is_threaded = not self.is_cxx and self.scope.gen_bool(0.2)
        gen_loop = self.gen_threaded_code if is_threaded else self.gen_switch_loop
        return ["pc = code;", *gen_loop(halt),
                f"{halt}: h = h * 7 + accumulator + (pc - code);"]

    def list_blocks(self) -> Choices[list[str]]:
        return [(12, "", self.gen_interpreter)]
