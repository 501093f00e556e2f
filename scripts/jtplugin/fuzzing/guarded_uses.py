"""Functions in which a value is invalid unless a condition holds, and is used only if it does.

Every warning about such a function is false. The statements around the uses test a few conditions
repeatedly, so that the blocks between a definition and its use are copied.
"""

from dataclasses import dataclass
from random import Random

FLAGS = ["-Wall", "-Wnull-dereference", "-Wno-unused"]
PRELUDE = """struct record { int wide, size, cells[8]; };
int fetch(void), table[8];
void note(int), touch(int *) __attribute__((nonnull));
void run(int mode, int level, unsigned flags, const struct record *in, struct record *out) {
int total = 0, i = 0;"""
# Each condition, with others that imply it.
GUARDS = {"mode == 2": ["mode == 2 && level"], "mode": ["mode > 1", "mode == 3"],
          "level > 3": ["level > 5", "level == 4"], "flags & 4": ["(flags & 6) == 6"],
          "mode && level": ["mode == 1 && level"], "mode || level": ["mode", "level > 0"]}
CONDITIONS = [*GUARDS, "mode == 1", "level > 1", "flags & 1", "in->wide", "in->size > 64",
              "out->wide", "i == level", "total > 9", "fetch()"]
# The declaration, the guarded definition and the use of a variable `{0}`.
UNINITIALIZED = ("int {0};", "{0} = fetch();", "note({0});")
VARIABLES = [UNINITIALIZED, UNINITIALIZED,
             ("int {0};", "{0} = in->wide ? in->size : in->cells[1];", "total += {0};"),
             ("int *{0} = 0;", "{0} = &table[fetch() & 7];", "total += *{0};"),
             ("int *{0} = 0;", "{0} = &table[fetch() & 7];", "touch({0});"),
             ("int {0} = -1;", "{0} = fetch() & 7;", "total += table[{0}];")]


@dataclass(frozen=True)
class Generator:
    random: Random
    conditions: list[str]

    def gen_statement(self, depth: int) -> str:
        choice = self.random.choice
        condition, index = choice(self.conditions), self.random.randrange(8)
        if depth and self.random.random() < 0.2:
            return (f"if ({condition}) {{ {self.gen_statement(depth - 1)} }} "
                    f"else {{ {self.gen_statement(depth - 1)} }}")
        return choice([
            *[f"total += {condition} ? in->cells[{index}] : out->cells[{index}] & 3;"] * 3,
            f"if ({condition}) note({index});", f"if ({condition}) out->cells[{index}] = total;",
            f"note({index});", f"if (total == {index}) return;",
            f"switch ({choice(['mode', 'level'])}) {{ case 1: note(1); break; "
            f"case 2: total += {index}; break; case 4: note(4); }}"])

    def gen_statements(self, max_count: int) -> list[str]:
        return [self.gen_statement(2) for _ in range(self.random.randint(0, max_count))]

    def gen_variable(self, name: str) -> tuple[str, str]:
        """Return the statements that define the variable NAME, and those that use it."""
        choice = self.random.choice
        declaration, definition, use = (each.format(name) for each in choice(VARIABLES))
        guard = choice(list(GUARDS))
        if self.random.random() < 0.3:
            return (f"{declaration} int has_{name} = 0; "
                    f"if ({choice(self.conditions)}) {{ {definition} has_{name} = 1; }}",
                    f"if (has_{name}) {use}")
        return (f"{declaration} if ({guard}) {definition}",
                f"if ({choice([guard, guard, *GUARDS[guard]])}) {use}")


def gen_guarded_uses(seed: int) -> str:
    random = Random(f"guarded uses {seed}")
    generator = Generator(random, random.sample(CONDITIONS, 4))
    variables = [generator.gen_variable(f"value{n}") for n in range(random.randint(1, 2))]
    definitions = [*(each[0] for each in variables), *generator.gen_statements(3)]
    uses = [*(each[1] for each in variables), *generator.gen_statements(6)]
    random.shuffle(definitions)
    random.shuffle(uses)
    loop = random.choice(["for (; i < in->size; i++) {", "while (fetch()) {", "{"])
    body = [*definitions, loop, *uses] if random.random() < 0.7 else [loop, *definitions, *uses]
    return "\n".join([PRELUDE, *body, "}", "note(total);", "}", ""])
