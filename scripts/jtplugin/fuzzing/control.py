"""Random control flow that always terminates.

Only a loop's own header changes its counter, and each possibly backward jump decrements
`jumps_left`.
"""

from collections.abc import Sequence
from itertools import pairwise

from .expressions import Expressions
from .extensions import create_extensions
from .integers import BYTE, INT, LONG, Integer, Type, make_literal, make_varying
from .scope import SMALL_BOUND, Scope
from .statements import SimpleStatements

Lines = list[str]
MAX_DEPTH = 4
MAX_LOOP_DEPTH = 3


def indent_lines(lines: Sequence[str]) -> Lines:
    return [f"  {line}" for line in lines]


class ControlFlow:
    def __init__(self, scope: Scope, size: int) -> None:
        self.scope = scope
        self.choice = scope.random.choice
        self.expressions = Expressions(scope)
        self.statements = SimpleStatements(self.expressions)
        self.extension_blocks = [each for extension in create_extensions(self.statements)
                                 for each in extension.list_blocks()]
        self.tests_left = size
        self.depth = 0
        self.single_entry_depth = 0  # enclosing loops that no goto may enter
        self.counters: list[Integer] = []
        jumps = scope.has_feature("gotos") or scope.has_feature("computed gotos")
        self.labels = [f"L{n}" for n in range(scope.random.randint(2, 3) if jumps else 0)]
        self.pending_labels = list(self.labels)

    def gen_body(self) -> Lines:
        lines: Lines = []
        while self.tests_left > 0:
            lines += self.gen_statement()
        for label in self.pending_labels:
            lines += [f"{label}:", self.statements.gen_trace()]
        return lines

    def gen_statement(self) -> Lines:
        scope = self.scope
        lines = []
        if self.pending_labels and not self.single_entry_depth and scope.gen_bool(0.2):
            lines = [f"{self.pending_labels.pop(0)}:;"]
        if self.tests_left <= 0 or self.depth >= MAX_DEPTH or scope.gen_bool(0.25):
            return [*lines, self.statements.gen_statement()]
        self.tests_left -= 1
        may_loop = len(scope.counters) < MAX_LOOP_DEPTH
        return lines + scope.pick_weighted([
            (10, "", self.gen_if),
            (2, "switches", lambda: self.gen_switch(self.expressions.gen_operand())),
            (3 * may_loop, "loops", lambda: self.gen_loop(is_state_machine=False)),
            (3 * may_loop * (self.depth < 2), "state machines",
             lambda: self.gen_loop(is_state_machine=True)),
            *(self.extension_blocks if self.depth < 2 and not scope.counters else []),
        ])

    def gen_block(self, statement_count: int) -> Lines:
        self.depth += 1
        lines = [line for _ in range(statement_count) for line in self.gen_statement()]
        self.depth -= 1
        return indent_lines(lines)

    def gen_arm(self) -> Lines:
        scope = self.scope
        lines = indent_lines([self.statements.gen_statement()] if scope.gen_bool(0.6) else [])
        lines += self.gen_block(self.choice([0, 0, 0, 1, 2]))
        if not lines or scope.gen_bool(0.5):
            lines += indent_lines([self.statements.gen_trace()])
        return lines + indent_lines(scope.pick_weighted([
            (10, "", list),
            (0.2, "", lambda: ["return h;"]),
            (2 * bool(scope.counters), "", lambda: [self.choice(["break;", "continue;"])]),
            (4, "gotos", self.gen_goto),
            (4, "computed gotos", self.gen_computed_goto),
        ]))

    def gen_if(self) -> Lines:
        lines = [f"if ({self.expressions.gen_condition()}) {{", *self.gen_arm()]
        if self.scope.gen_bool(0.45):
            lines += ["} else {", *self.gen_arm()]
        return [*lines, "}"]

    def gen_goto(self) -> Lines:
        label = self.choice(self.labels)
        is_forward = label in self.pending_labels
        return [f"goto {label};" if is_forward else f"if (jumps_left-- > 0) goto {label};"]

    def gen_computed_goto(self) -> Lines:
        one, other = self.scope.random.sample(self.labels, 2)
        return self.scope.pick_weighted([
            (1, "", lambda: [f"next = &&{one};"]),
            (1, "", lambda: [f"next = {self.expressions.gen_condition()} ? &&{one} : &&{other};"]),
            (2, "", lambda: ["if (jumps_left-- > 0) goto *next;"]),
        ])

    def gen_case_labels(self, operand: Integer, values: Sequence[int]) -> Lines:
        type_ = operand.type.promote()
        ordered = sorted(set(values))
        labels = ["default:"] if self.scope.gen_bool(0.6) else []
        for value, following in pairwise([*ordered, type_.high + 1]):
            last = min(following - 1, value + self.choice([0, 0, 0, 2, 100]))
            through = f" ... {make_literal(last, type_)}" if last > value else ""
            labels.append(f"case {make_literal(value, type_)}{through}:")
        self.scope.random.shuffle(labels)
        return labels

    def gen_switch(self, operand: Integer, states: int = 0) -> Lines:
        """If STATES is nonzero, the switch is one step of a state machine with that many states."""
        values = range(states) or [self.expressions.gen_constant(operand).low
                                   for _ in range(self.scope.random.randint(2, 5))]
        lines = [f"switch ({operand}) {{"]
        for label in self.gen_case_labels(operand, values):
            lines.append(label)
            if self.scope.gen_bool(0.85):
                lines += self.gen_transition(operand, states) if states else self.gen_arm()
                lines += ["  break;"] if self.scope.gen_bool(0.85) else []
        return [*lines, "  ;", "}"]

    def gen_transition(self, state: Integer, states: int) -> Lines:
        def gen_move() -> str:
            return f"{state} = {self.scope.random.randrange(states + 1)};"

        symbol = f"text[(iteration + {self.scope.counters[-1]}) & 15]"
        return indent_lines([self.statements.gen_trace(), *self.scope.pick_weighted([
            (2, "", lambda: [gen_move()]),
            (2, "", lambda: [f"if ({symbol} & {self.choice('124')}) {gen_move()}"]),
            (2, "", lambda: [f"if ({self.expressions.gen_condition()}) {gen_move()} "
                             f"else {gen_move()}"]),
            (1, "", lambda: [f"switch ({symbol} & 3) {{ case 0: {gen_move()} break; "
                             f"case 1 ... 2: {gen_move()} continue; }}"]),
            (1, "", lambda: [gen_move(), *self.gen_arm()]),
        ])])

    def gen_state_machine(self) -> Lines:
        scope = self.scope
        state = scope.state
        if scope.has_feature("structs") and scope.gen_bool(0.7):
            state = make_varying(self.choice(["r->tag", "s.tag"]), BYTE)
        self.tests_left -= 2
        return [*self.gen_block(self.choice([0, 0, 1])),
                *indent_lines(self.gen_switch(state, scope.random.randint(2, 5))),
                *self.gen_block(self.choice([0, 0, 1]))]

    def gen_loop_header(self, name: str, single_entry: bool) -> tuple[str, str]:
        """Return the text before and after the body. With SINGLE_ENTRY, NAME is in [0, 7] there."""
        count = self.choice([self.expressions.gen_index(self.expressions.gen_variable()),
                             make_literal(self.choice([2, 3, 7]))])
        more = f" && {self.expressions.gen_condition()}" if self.scope.gen_bool(0.15) else ""
        forms = [(f"for ({name} = 0; {name} < {count}{more}; {name}++) {{", "}"),
                 (f"for ({name} = 0; {name} <= {count}; {name} += 2) {{", "}"),
                 (f"for ({name} = {count}; {name} > 0{more}; {name}--) {{", "}"),
                 (f"{name} = 0; do {{", f"}} while (++{name} < {count}{more});"),
                 (f"for ({name} = 0;; {name}++) {{ if ({name} >= {count}) break;", "}")]
        if single_entry:
            forms.append((f"for ({name} = {count}; {name} != 7; {name}++) {{", "}"))
        return self.choice(forms)

    def gen_loop(self, is_state_machine: bool) -> Lines:
        scope = self.scope
        name = f"i{len(self.counters)}"
        single_entry = not self.pending_labels or scope.gen_bool(0.4)
        # Each jump into a loop can take its counter one step further past the end.
        counter = Integer(name, self.choice([INT, INT, LONG, BYTE, Type(32, False)]), 0, 7) \
            if single_entry else Integer(name, INT, -SMALL_BOUND, SMALL_BOUND)
        self.counters.append(counter)
        opening, closing = self.gen_loop_header(name, single_entry)
        flag, body = None, []
        if scope.has_feature("flags") and scope.gen_bool(0.4):
            flag = self.choice(scope.flags)
        scope.counters.append(counter)
        self.single_entry_depth += single_entry
        if flag:
            body.append(f"  if ({flag}) {{ {self.statements.gen_statement()} {flag} = 0; }}")
        if scope.conditions and scope.gen_bool(0.2):  # often loop-invariant
            body.append(f"  {self.statements.gen_traced_test(self.expressions.reuse_condition())}")
        if single_entry and scope.gen_bool(0.3):
            body.append(f"  h += table[{name}];")  # GCC derives a loop bound from this
        body += (self.gen_state_machine() if is_state_machine
                 else self.gen_block(scope.random.randint(2, 3)))
        self.single_entry_depth -= single_entry
        scope.leave_loop()
        if scope.gen_bool(0.3):
            scope.operands.append(make_varying(name, counter.type))
        return [*([f"{flag} = 1;"] if flag else []), opening, *body, closing]
