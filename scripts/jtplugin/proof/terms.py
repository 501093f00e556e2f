"""Hash-consed SMT terms. Z3 evaluates the operations on constants."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from .solver import Solver, parse_bit_vectors

BOOLEAN = 0  # in place of a width


class Variable(NamedTuple):
    """An SSA name that is not expanded to its definition, or a memory state.

    Generation 0 is the current value of the name. Above its definition the value is no longer
    determined by the program state, and gets a positive generation.
    """
    name: str
    block: int  # of the definition
    version: int = 0
    generation: int = 0
    approximation: str = ""  # why the variable may have values that the program cannot produce


class Term:
    """OPERATOR is an SMT-LIB function, or a template with one {} for each argument, or else:

    constant  DATA is the value
    variable  DATA is a Variable
    object    DATA indexes the function's objects; the term is the address
    load      the arguments are an address and a memory state; DATA is an Access
    table     the argument is a byte offset in the constant object DATA
    function  uninterpreted; DATA is its name
    """

    def __init__(self, index: int, operator: str, width: int, arguments: tuple["Term", ...],
                 data: Any) -> None:
        self.index, self.operator, self.width = index, operator, width
        self.arguments, self.data = arguments, data
        self.depth: int = 1 + max((argument.depth for argument in arguments), default=0)
        # Bit sets of the blocks that define its variables, of generation 0 and of later ones.
        self.live_blocks = self.dead_blocks = 0
        if operator == "variable" and data.generation:
            self.dead_blocks = 1 << data.block
        elif operator == "variable":
            self.live_blocks = 1 << data.block
        for argument in arguments:
            self.live_blocks |= argument.live_blocks
            self.dead_blocks |= argument.dead_blocks

    def __hash__(self) -> int:
        return self.index  # so that the order of sets is reproducible

    @property
    def is_constant(self) -> bool:
        return self.operator == "constant"

    @cached_property
    def subterms(self) -> frozenset["Term"]:
        return frozenset([self]).union(*(argument.subterms for argument in self.arguments))

    @cached_property
    def atoms(self) -> frozenset[int]:
        """Keys for the values that the term depends on. Loads are keyed by their address."""
        if self.operator == "load":
            return frozenset([-self.arguments[0].index])
        if self.operator in ("variable", "object"):
            return frozenset([self.index])
        return frozenset().union(*(argument.atoms for argument in self.arguments))


def get_literals(formula: Term) -> tuple[Term, ...]:
    return formula.arguments if formula.operator == "and" else (formula,)


def to_signed(value: int, width: int) -> int:
    return value - (value >> (width - 1) << width)


def format_application(operator: str, arguments: Iterable[str]) -> str:
    return operator.format(*arguments) if "{" in operator else f"({operator} {' '.join(arguments)})"


def format_constant(term: Term) -> str:
    return f"(_ bv{term.data} {term.width})" if term.width else "true" if term.data else "false"


class TermTable:
    def __init__(self, solver: Solver, folded: dict[str, int | None]) -> None:
        self.solver = solver
        self.folded = folded  # results of Z3's simplifier, shared between functions
        self.terms: dict[object, Term] = {}
        self.false, self.true = self.build_constant(0, BOOLEAN), self.build_constant(1, BOOLEAN)

    def intern(self, operator: str, width: int, arguments: tuple[Term, ...] = (),
               data: object = None) -> Term:
        key = operator, width, arguments, data
        if (term := self.terms.get(key)) is None:
            term = self.terms[key] = Term(len(self.terms) + 1, operator, width, arguments, data)
        return term

    def build_constant(self, value: int, width: int) -> Term:
        return self.intern("constant", width, (), value % (1 << width) if width else value)

    def build(self, operator: str, width: int, *arguments: Term) -> Term:
        match operator:
            case "not":
                return self.build_not(*arguments)
            case "and":
                return self.build_and(*arguments)
            case "=":
                return self.build_equal(*arguments)
            case "ite":
                return self.build_select(*arguments)
            case "bvadd":
                return self.build_sum(*arguments)
        if all(argument.is_constant for argument in arguments):
            text = format_application(operator, map(format_constant, arguments))
            if text not in self.folded:
                result = self.solver.request(f"(simplify {text})")
                self.folded[text] = (parse_bit_vectors(result)[0] if result.startswith("#")
                                     else {"true": 1, "false": 0}.get(result))
            if (value := self.folded[text]) is not None:
                return self.build_constant(value, width)
        return (self.distribute(operator, width, arguments)
                or self.intern(operator, width, arguments))

    def distribute(self, operator: str, width: int, arguments: tuple[Term, ...]) -> Term | None:
        """Move an operation into a select with a constant arm, if it has no other variable."""
        variables = [argument for argument in arguments if not argument.is_constant]
        if len(variables) != 1 or variables[0].operator != "ite":
            return None
        condition, *arms = variables[0].arguments
        if not any(arm.is_constant for arm in arms):
            return None
        return self.build_select(condition, *(
            self.build(operator, width, *(each if each.is_constant else arm for each in arguments))
            for arm in arms))

    def build_not(self, term: Term) -> Term:
        if term.is_constant:
            return self.false if term.data else self.true
        return term.arguments[0] if term.operator == "not" else self.intern("not", BOOLEAN, (term,))

    def build_and(self, *terms: Term) -> Term:
        literals = {literal for term in terms
                    for literal in (term.arguments if term.operator == "and" else (term,))}
        literals.discard(self.true)
        if self.false in literals or any(literal.operator == "not"
                                         and literal.arguments[0] in literals
                                         for literal in literals):
            return self.false
        if len(literals) < 2:
            return literals.pop() if literals else self.true
        return self.intern("and", BOOLEAN, tuple(sorted(literals, key=hash)))

    def build_or(self, *terms: Term) -> Term:
        return self.build_not(self.build_and(*map(self.build_not, terms)))

    def build_equal(self, left: Term, right: Term) -> Term:
        if left is right or (left.is_constant and right.is_constant):
            return self.true if left is right else self.false
        arguments = (left, right) if left.index < right.index else (right, left)
        return self.distribute("=", BOOLEAN, arguments) or self.intern("=", BOOLEAN, arguments)

    def build_is_zero(self, term: Term) -> Term:
        return self.build_equal(term, self.build_constant(0, term.width))

    def build_select(self, condition: Term, if_true: Term, if_false: Term) -> Term:
        if condition.is_constant or if_true is if_false:
            return if_false if condition is self.false else if_true
        if if_true.width != BOOLEAN:
            return self.intern("ite", if_true.width, (condition, if_true, if_false))
        if if_false.is_constant:
            condition, if_true, if_false = self.build_not(condition), if_false, if_true
        if if_true is self.true:
            return self.build_or(condition, if_false)
        return self.build_or(self.build_and(condition, if_true),
                             self.build_and(self.build_not(condition), if_false))

    def build_flag(self, condition: Term, width: int) -> Term:
        return self.build_select(condition, self.build_constant(1, width),
                                 self.build_constant(0, width))

    def split_offset(self, term: Term) -> tuple[Term, int]:
        """Return a base and a signed constant whose sum is TERM."""
        if term.is_constant:
            return self.build_constant(0, term.width), to_signed(term.data, term.width)
        if term.operator == "bvadd" and term.arguments[1].is_constant:
            return term.arguments[0], to_signed(term.arguments[1].data, term.width)
        return term, 0

    def build_sum(self, left: Term, right: Term) -> Term:
        (left, left_offset), (right, right_offset) = map(self.split_offset, (left, right))
        base = (right if left.is_constant else left if right.is_constant
                else self.intern("bvadd", left.width, (left, right)))
        return self.add_offset(base, left_offset + right_offset)

    def add_offset(self, term: Term, offset: int) -> Term:
        base, previous_offset = self.split_offset(term)
        constant = self.build_constant(previous_offset + offset, term.width)
        if base.is_constant:
            return constant
        return self.intern("bvadd", term.width, (base, constant)) if constant.data else base

    def extract_bits(self, term: Term, low: int, width: int) -> Term:
        if width == term.width:
            return term
        if term.is_constant:
            return self.build_constant(term.data >> low, width)
        return self.build(f"(_ extract {low + width - 1} {low})", width, term)

    def resize(self, term: Term, width: int, is_signed: bool = False) -> Term:
        if width <= term.width:
            return self.extract_bits(term, 0, width)
        return self.build(f"(_ {'sign' if is_signed else 'zero'}_extend {width - term.width})",
                          width, term)

    def concatenate(self, parts: list[Term]) -> Term:
        """Join PARTS, of which the first is the most significant."""
        if len(parts) == 1:
            return parts[0]
        return self.build("concat", sum(part.width for part in parts), *parts)
