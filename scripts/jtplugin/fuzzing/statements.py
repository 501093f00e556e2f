"""Random simple statements: they establish or invalidate the constraints of later tests."""

from .expressions import Expressions
from .integers import Integer, fit_lvalue, make_cast, make_varying
from .scope import Choices


class SimpleStatements:
    def __init__(self, expressions: Expressions) -> None:
        self.expressions = expressions
        self.scope = expressions.scope
        self.choice = self.scope.random.choice
        self.trace_count = 0
        self.extension_statements: Choices[str] = []

    def gen_trace(self) -> str:
        """Record in the checksum that this statement was executed."""
        self.trace_count += 1
        if self.scope.has_feature("calls") and self.scope.gen_bool(0.4):
            return f"note({self.trace_count});"
        return f"h = h * 33 + {self.trace_count};"

    def gen_traced_test(self, condition: str) -> str:
        return f"if ({condition}) {{ {self.gen_trace()} }}"

    def gen_store(self, lvalue: Integer, value: Integer) -> str:
        self.scope.operands.append(lvalue)
        # C forbids a plain assignment between overlapping objects of different types.
        return f"{lvalue} = {make_cast(fit_lvalue(value, lvalue), lvalue.type)};"

    def gen_assignment(self) -> str:
        lvalue, expressions = self.scope.pick_lvalue(), self.expressions
        return self.gen_store(lvalue, self.scope.pick_weighted([
            (2, "", lambda: expressions.gen_constant(lvalue)),
            (2, "", lambda: expressions.gen_value(2)),
            (1, "", expressions.gen_operand),
        ]))

    def gen_swap(self) -> str:
        left, right = self.scope.random.sample(self.scope.parameters, 2)
        self.scope.pairs.append((left, right))
        saved = Integer("t", left.type, left.low, left.high)
        return (f"{{ {left.type} t = {left}; {self.gen_store(left, right)} "
                f"{self.gen_store(right, saved)} }}")

    def gen_step(self) -> str:
        lvalue = self.scope.pick_lvalue()
        limit = make_cast(fit_lvalue(self.expressions.gen_operand(), lvalue), lvalue.type)
        self.scope.pairs.append((lvalue, limit))
        return self.choice([f"if ({lvalue} < {limit}) {lvalue} += 1;",
                            f"if ({lvalue} > {limit}) {lvalue} -= 1;"])

    def gen_flag_store(self) -> str:
        flags = self.scope.flags
        return f"{self.choice(flags)} = " + self.scope.pick_weighted([
            (5, "", lambda: self.choice("01")),
            (2, "", self.expressions.gen_condition),
            (1, "", lambda: f"{self.choice(['', '!'])}{self.choice(flags)}"),
        ]) + ";"

    def gen_checked_arithmetic(self) -> str:
        lvalue = self.scope.pick_lvalue()
        result = make_varying("t", lvalue.type.promote())
        return (f"{{ {result.type} t; if ({self.expressions.gen_overflow_call('', '&t')}) "
                f"{self.gen_trace()} else {self.gen_store(lvalue, result)} }}")

    def gen_pointer_update(self) -> str:
        """p and q always point to at least two cells."""
        target = self.choice(["p", "q", "own", "cells", "cells + 1",
                              f"cells + ({self.expressions.gen_variable()} & 1)"])
        return self.choice([
            f"p = {target};", f"q = {target};", f"maybe = {target};", "maybe = 0;",
            "maybe = &shared;", "maybe = &r->value;", "{ cell *t = p; p = q; q = t; }",
            f"if (maybe) *maybe = {self.choice('01')};",
            f"__builtin_memset(q, {self.choice([0, 1, 255])}, "
            f"{self.choice(['1', 'sizeof *q', '2 * sizeof *q'])});"])

    def gen_struct_update(self) -> str:
        return self.choice([
            "s = *r;", "*r = s;", "records[0] = *r;", "*r = records[1];", "r = &s;",
            f"r = records + ({self.expressions.gen_variable()} & 1);",
            f"s = (struct record){{.tag = {self.choice('012')}, .bit = 1}};",
            f"__builtin_memset({self.choice(['r', '&s'])}, {self.choice([0, 0, 1, 255])}, "
            f"{self.choice(['sizeof s', 'sizeof s', '1'])});"])

    def gen_cursor_update(self) -> str:
        """`at` and `end` stay within text[0..15]."""
        return self.choice(["if (at < end) at++;", "if (end - at >= 2) at += 2;", "at = end;",
                            "if (end > at) end--;",
                            f"at = text + ({self.expressions.gen_variable()} & 15);"])

    def gen_statement(self) -> str:
        scope = self.scope
        return scope.pick_weighted([
            (4, "", self.gen_trace),
            (6 if scope.memory else 3, "", self.gen_assignment),
            (2 if scope.counters else 0.3, "", self.gen_swap),
            (1, "", self.gen_step),
            (0.5, "", lambda: f"h = h * 5 + (u32){self.expressions.gen_operand()};"),
            (6, "flags", self.gen_flag_store),
            (2, "state machines", lambda: f"{scope.state} = {scope.random.randrange(4)};"),
            (3, "overflow", self.gen_checked_arithmetic),
            (3, "pointers", self.gen_pointer_update),
            (3, "structs", self.gen_struct_update),
            (3, "cursors", self.gen_cursor_update),
            (2 * bool(scope.memory), "calls", lambda: f"clobber({self.choice(['p', 'q'])});"),
            *self.extension_statements,
        ])
