"""Random values and conditions. Most conditions repeat or vary an earlier one."""

from functools import partial

from .integers import (BYTE, INT, LONG, Integer, Type, make_abs, make_arithmetic, make_bitwise,
                       make_boolean, make_cast, make_division, make_literal, make_select,
                       make_varying, shift_left, shift_right)
from .scope import Choices, Scope

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
MASKS = (1, 2, 3, 4, 6, 7, 8, 12, 15, 0x80, 0xF0, 0xFF, -2, -4, -8)


class Expressions:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.choice = scope.random.choice
        self.wraps = scope.config.dialect.wraps
        self.extension_values: Choices[Integer] = []
        self.extension_conditions: Choices[str] = []

    def gen_constant(self, like: Integer) -> Integer:
        """Return a constant that is usually within the range of LIKE."""
        scope = self.scope
        if scope.gen_bool(0.1):
            return make_literal(self.choice([like.low, like.low + 1, like.high - 1, like.high]),
                                like.type)
        near = [each for each in scope.config.constants if like.low <= each <= like.high]
        value = self.choice(near) if near else scope.random.randint(like.low, like.high)
        return make_literal(value + self.choice([0, 0, 0, 0, 1, -1]), like.type)

    def gen_literal(self, type_: Type) -> str:
        """Return a constant of TYPE_ that later tests are likely to compare with."""
        return f"({type_}){self.gen_constant(make_varying('', type_))}"

    def gen_offset(self) -> Integer:
        return make_literal(self.choice([1, 1, 1, 2, 3, 8, 128]))

    def gen_variable(self) -> Integer:
        scope = self.scope
        return scope.pick_weighted([
            (8, "", scope.pick_lvalue),
            (1, "flags", lambda: self.choice(scope.flags)),
            (1, "state machines", lambda: scope.state),
            (3, "cursors", lambda: self.choice([Integer("(end - at)", LONG, -32, 32),
                                                make_varying("(*at)", BYTE)])),
            (2 * bool(scope.counters), "", lambda: self.choice(scope.counters)),
        ])

    def gen_value(self, depth: int = 2) -> Integer:
        if depth == 0:
            return self.gen_variable()
        scope, choice, wraps = self.scope, self.choice, self.wraps
        recurse = partial(self.gen_value, depth - 1)
        return scope.pick_weighted([
            (10 if depth > 1 else 25, "", self.gen_variable),
            (4, "relations",
             lambda: make_arithmetic(recurse(), choice("+-"), self.gen_offset(), wraps)),
            (2, "relations", lambda: make_arithmetic(recurse(), choice("--+"), recurse(), wraps)),
            (1, "relations", lambda: make_arithmetic(make_literal(choice([0, 3, -2])), choice("-*"),
                                                     recurse(), wraps)),
            (0.5, "", lambda: make_arithmetic(make_literal(0), "-", recurse(), wraps)),
            (2 * bool(scope.config.wide_types), "", lambda: self.gen_select(recurse())),
            (5, "bits",
             lambda: make_bitwise(recurse(), choice("&&&|^"), make_literal(choice(MASKS)))),
            (1, "bits", lambda: make_bitwise(recurse(), choice("&|^"), recurse())),
            (3, "bits", lambda: self.gen_shift(recurse())),
            (5, "casts", lambda: make_cast(recurse(), choice(scope.types))),
            (5, "division",
             lambda: make_division(recurse(), choice("/%"), choice([2, 3, 4, 10, 256, -3]))),
            (5, "selects", lambda: self.gen_select(recurse())),
            *(self.extension_values if depth > 1 else []),
        ])

    def gen_index(self, value: Integer) -> Integer:
        """Reduce VALUE to [0, 7]."""
        if value.low >= 0 and value.high <= 7:
            return value
        return make_bitwise(value, "&", make_literal(self.choice([1, 3, 7])))

    def gen_shift(self, value: Integer) -> Integer:
        counts = [make_literal(each) for each in (1, 2, 4, 7, value.type.promote().bits - 1)]
        count = self.choice([*counts, self.gen_index(self.gen_variable())])
        return self.choice([shift_left, shift_right, shift_right])(value, count)

    def gen_select(self, value: Integer) -> Integer:
        other = self.choice([self.gen_variable(), self.gen_constant(value)])
        return self.scope.pick_weighted([
            (3, "", lambda: make_select(f"{value} {self.choice('<>')} {other}", value, other)),
            (1, "", lambda: make_abs(value, self.wraps)),
            (2, "", lambda: make_select(self.reuse_condition(), self.gen_constant(value), other)),
            (1, "", lambda: make_boolean(self.reuse_condition())),
        ])

    def gen_operand(self) -> Integer:
        scope = self.scope
        value = scope.pick_recent(scope.operands) if scope.operands and scope.gen_bool(0.6) \
            else self.gen_value()
        scope.operands.append(value)
        return value

    def gen_comparison(self, left: Integer, right: Integer) -> str:
        self.scope.pairs.append((left, right))
        if self.scope.gen_bool(0.2):
            left, right = right, left
        return f"{left} {self.choice(COMPARISONS)} {right}"

    def gen_constant_test(self, operand: Integer | None = None) -> str:
        left = operand or self.gen_operand()
        return self.gen_comparison(left, self.gen_constant(left))

    def vary_comparison(self) -> str:
        """Repeat an earlier comparison with another operator, and possibly another operand."""
        left, right = self.scope.pick_recent(self.scope.pairs)
        if len(left.text + right.text) > 80:
            return self.gen_constant_test()
        return self.scope.pick_weighted([
            (4, "", lambda: self.gen_comparison(left, right)),
            (2, "", lambda: self.gen_comparison(
                left, make_arithmetic(right, self.choice("+-"), self.gen_offset(), self.wraps))),
            (2, "relations", lambda: self.gen_comparison(right, self.gen_variable())),
            (1, "relations", lambda: self.gen_comparison(
                make_arithmetic(left, "-", right, self.wraps),
                make_literal(self.choice([0, 0, 1, -1])))),
            (2, "casts",
             lambda: self.gen_comparison(make_cast(left, self.choice(self.scope.types)), right)),
            (2, "bits",
             lambda: f"{make_bitwise(left, '&', make_literal(self.choice(MASKS)))} != 0"),
        ])

    def gen_limit_test(self) -> str:
        """Compare signed arithmetic that a preceding bounds check keeps from overflowing."""
        value, step = self.gen_variable(), self.gen_offset().low
        type_ = value.type.promote()
        high, low = make_literal(type_.high - step, type_), make_literal(type_.low + step, type_)
        checked = self.choice([f"{value} <= {high} && {value} + {step}",
                               f"{value} >= {low} && {value} - {step}"])
        return f"{checked} {self.choice(COMPARISONS)} {self.gen_variable()}"

    def gen_overflow_call(self, suffix: str, result: str) -> str:
        left = self.gen_variable()
        right = self.choice([self.gen_variable(), self.gen_offset()])
        self.scope.pairs.append((left, right))
        operation = self.choice(["add", "add", "sub", "sub", "mul"])
        return f"__builtin_{operation}_overflow{suffix}({left}, {right}, {result})"

    def gen_pointer_test(self) -> str:
        return self.choice(["p == q", "p != q", "p == cells", "q != own", "!maybe", "maybe == p",
                            f"maybe && *maybe > {self.gen_constant(make_varying('', INT))}"])

    def gen_cursor_test(self) -> str:
        return f"at + {self.choice([0, 0, 1, 2])} {self.choice(COMPARISONS)} end"

    def gen_simple_condition(self) -> str:
        scope = self.scope
        text = scope.pick_weighted([
            (5, "", self.gen_constant_test),
            (1, "", lambda: self.gen_comparison(self.gen_operand(), self.gen_variable())),
            (3, "relations", lambda: self.gen_comparison(self.gen_operand(), self.gen_value(1))),
            (1, "relations", self.gen_limit_test),
            (7 * bool(scope.pairs), "", self.vary_comparison),
            (4 * bool(scope.conditions), "", self.reuse_condition),
            (5, "flags", lambda: f"{self.choice(['!', '!!'])}{self.choice(scope.flags)}"),
            (2, "overflow", lambda: self.gen_overflow_call("_p", f"({self.choice(scope.types)})0")),
            (2, "pointers", self.gen_pointer_test),
            (6, "cursors", self.gen_cursor_test),
            *self.extension_conditions,
        ])
        if len(text) < 100:
            scope.conditions.append(f"({text})")
        return f"({text})"

    def reuse_condition(self) -> str:
        if not self.scope.conditions:
            return "(a < b)"
        return self.choice(["", "", "!"]) + self.scope.pick_recent(self.scope.conditions)

    def gen_condition(self) -> str:
        """Return a condition whose value is 0 or 1."""
        text = self.gen_simple_condition()
        while self.scope.gen_bool(0.2):
            operator = self.choice(["&&", "||", "&", "|", "&", "|", "^"])
            operands = [self.gen_simple_condition() for _ in range(self.choice([1, 1, 1, 2]))]
            text = f"({f' {operator} '.join([text, *operands])})"
        if self.scope.gen_bool(0.03):
            return f"(int)__builtin_expect({text}, {self.choice('01')})"
        return text
