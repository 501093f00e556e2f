"""Looks for a model of a formula by local search, which is much faster than Z3's bit-blasting.

A model only shows that a query need not be sent, so a fault here can only lose a proof.
"""

import re
from collections.abc import Callable
from functools import cache
from random import Random

from .gimple import UnsupportedError
from .memory import Memory
from .terms import Term, to_signed

MAX_STEPS = 40
OBJECT_SPACING = 1 << 24


def truncate_value(value: int, term: Term) -> int:
    return value & (1 << max(term.width, 1)) - 1


def is_overflow(value: int, width: int) -> bool:
    return not -(1 << width - 1) <= value < 1 << width - 1


# Functions of the operands' width and their unsigned values. The caller truncates the result.
OPERATIONS: dict[str, Callable[..., int]] = {
    "not": lambda _, a: not a,
    "and": lambda _, *values: all(values),
    "=": lambda _, a, b: a == b,
    "ite": lambda _, condition, a, b: a if condition else b,
    "bvult": lambda _, a, b: a < b,
    "bvslt": lambda width, a, b: to_signed(a, width) < to_signed(b, width),
    "bvnot": lambda _, a: ~a,
    "bvneg": lambda _, a: -a,
    "bvnego": lambda width, a: a == 1 << width - 1,
    "bvshl": lambda width, a, b: a << min(b, width),
    "bvlshr": lambda width, a, b: a >> min(b, width),
    "bvashr": lambda width, a, b: to_signed(a, width) >> min(b, width),
    "bvudiv": lambda _, a, b: a // b if b else -1,
    "bvurem": lambda _, a, b: a % b if b else a,
    "zero_extend": lambda _, a: a,
    "sign_extend": lambda width, a: to_signed(a, width),
    "bvadd": lambda _, a, b: a + b,
    "bvsub": lambda _, a, b: a - b,
    "bvmul": lambda _, a, b: a * b,
    "bvand": lambda _, a, b: a & b,
    "bvor": lambda _, a, b: a | b,
    "bvxor": lambda _, a, b: a ^ b,
    "bvsaddo": lambda width, a, b: is_overflow(to_signed(a, width) + to_signed(b, width), width),
    "bvssubo": lambda width, a, b: is_overflow(to_signed(a, width) - to_signed(b, width), width),
    "bvsmulo": lambda width, a, b: is_overflow(to_signed(a, width) * to_signed(b, width), width),
}


@cache
def parse_operator(text: str) -> tuple[str, int]:
    """Return the name of an operator, and its last index, such as the low bit of an extract."""
    indexed = re.fullmatch(r"\(_ (\w+) (?:\d+ )?(\d+)\)", text)
    return (indexed[1], int(indexed[2])) if indexed else (text, 0)


class LocalSearch:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.random = Random(0)
        # Of variables and uninterpreted functions. They persist, since queries are alike.
        self.inputs: dict[object, int] = {}
        self.values: dict[Term, int] = {}

    def get_input_key(self, term: Term) -> object:
        return term.data, *(self.values[argument] for argument in term.arguments)

    def evaluate_table(self, term: Term, offset: int) -> int:
        contents = self.memory.get_contents(term.data)[offset:offset + term.width // 8]
        if not all(byte.is_constant for byte in contents):
            raise UnsupportedError("a table holds an address")
        return self.memory.decode_bytes(bytes(byte.data for byte in contents))

    def evaluate_term(self, term: Term) -> int:
        """Return the value of TERM, from those of its arguments."""
        operands = [self.values[argument] for argument in term.arguments]
        name, index = parse_operator(term.operator)
        if name in OPERATIONS:
            return OPERATIONS[name](term.arguments[-1].width, *operands)
        match name:
            case "constant":
                return int(term.data)
            case "variable" | "function":
                return self.inputs.get(self.get_input_key(term), 0)
            case "object":
                return int(term.data + 1) * OBJECT_SPACING
            case "table":
                return self.evaluate_table(term, operands[0])
            case "extract":
                return operands[0] >> index
            case "concat":
                result = 0
                for argument, value in zip(term.arguments, operands, strict=True):
                    result = result << argument.width | value
                return result
        raise UnsupportedError(f"{name} is not evaluated")

    def choose_operand_value(self, term: Term, target: int, operand: Term) -> int:
        """Return a value of OPERAND with which TERM is likely to become TARGET."""
        choice, (name, index) = self.random.choice, parse_operator(term.operator)
        other = self.values[term.arguments[-1 if operand is term.arguments[0] else 0]]
        match name:
            case "not":
                return not target
            case "=" if target:
                return other
            case "=" | "bvult" | "bvslt":
                return other + choice((-1, 0, 1)) * choice((1, 1, 16, 4096))
            case "bvadd":
                return target - other
            case "bvsub":
                return target + other if operand is term.arguments[0] else other - target
            case "bvmul" if other:
                return target // other
            case "extract":
                return target << index
            case "table":
                step = term.width // 8
                offsets = range(0, len(self.memory.get_contents(term.data)) - step + 1, step)
                sample = self.random.sample(offsets, min(len(offsets), 64)) or [0]
                return min(sample, key=lambda each: abs(self.evaluate_table(term, each) - target))
            case "and" | "zero_extend" | "sign_extend":
                return target
        return choice((target, target, self.random.getrandbits(operand.width or 1),
                       self.random.randrange(64)))

    def move_toward(self, term: Term, target: int) -> None:
        """Change the inputs of TERM so that it may become TARGET."""
        target = truncate_value(target, term)
        operands = [argument for argument in term.arguments if argument.atoms
                    and (term.operator != "and" or self.values[argument] != target)]
        if term.operator in ("variable", "function"):
            self.inputs[self.get_input_key(term)] = target
        elif term.operator == "concat":
            for argument in reversed(term.arguments):
                self.move_toward(argument, target)
                target >>= argument.width
        elif operands:
            operand = self.random.choice(operands)
            self.move_toward(operand, self.choose_operand_value(term, target, operand))

    def has_model(self, formula: Term) -> bool:
        """Return True if FORMULA is found to be satisfiable."""
        ordered = sorted(formula.subterms, key=hash)  # arguments first
        self.values = {}
        try:
            for _ in range(MAX_STEPS):
                for term in ordered:
                    self.values[term] = truncate_value(self.evaluate_term(term), term)
                if self.values[formula]:
                    return True
                self.move_toward(formula, 1)
        except UnsupportedError:
            pass
        return False
