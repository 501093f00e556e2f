"""Translates GIMPLE expressions and SSA names to terms."""

import re

from .floats import COMPARISONS, compare_floats, encode_float_operation
from .gimple import Expression, Function, Record, Type, UnsupportedError
from .integers import (OVERFLOW_BUILTINS, compare_integers, encode_bit_builtin,
                       encode_integer_operation, encode_overflow_builtin)
from .memory import Memory
from .terms import Term, TermTable, Variable

MAX_TERM_DEPTH = 200  # keeps the recursion over terms within the stack


class Values:
    def __init__(self, function: Function, terms: TermTable) -> None:
        self.function, self.terms = function, terms
        self.memory = Memory(function, terms, self)
        self.by_version: dict[int, Term] = {}

    def get_type(self, expression: Expression) -> Type:
        index: int = expression[1]
        return self.function.types[index]

    def translate_name(self, version: int) -> Term:
        if version not in self.by_version:
            name = self.function.names[version]
            result = self.function.types[name["type"]]
            block, statement = self.function.definitions.get(version, (0, {}))
            try:
                term = self.translate_definition(statement, result)
            except UnsupportedError as error:
                term = str(error)
            if isinstance(term, Term) and (term.depth > MAX_TERM_DEPTH
                                           or term.width != result.width):
                term = f"the definition of {name['text']} is not modeled"
            if isinstance(term, str):
                term = self.terms.intern("variable", result.width, (),
                                         Variable(f"v{version}", block, version, 0, term))
            self.by_version[version] = term
        return self.by_version[version]

    def translate_definition(self, statement: Record, result: Type) -> Term | str:
        """Return the value of STATEMENT, or the approximation of the variable that stands for it.

        Parameters, volatile loads and the results of calls are inputs, which are not approximated.
        """
        if "code" not in statement or statement.get("is_volatile"):
            return ""
        if "callee" in statement:
            return self.translate_call(statement, result)
        if "value" not in statement:
            return f"the result of {statement['code']} is not modeled"
        expression = statement["value"]
        if expression[0] == "memory" and "aliases" in statement:
            return self.terms.resize(self.memory.translate_load(statement), result.width)
        return self.translate(expression)

    def translate_call(self, call: Record, result: Type) -> Term | str:
        name = call["callee"] if call["is_builtin"] else ""
        if "const_id" not in call or any(each[0] == "memory" for each in call["arguments"]):
            return name and f"the builtin {name} is not modeled"
        types = [self.get_type(argument) for argument in call["arguments"]]
        values = [self.translate(argument) for argument in call["arguments"]]
        if re.fullmatch("(BUILTIN_)?EXPECT(_WITH_PROBABILITY)?", name):
            return values[0]
        if values and all(each.is_integral for each in types):
            if name in OVERFLOW_BUILTINS:
                parts = encode_overflow_builtin(self.terms, name, result, types, values)
                return self.memory.join_fields(parts)
            if term := encode_bit_builtin(self.terms, name, result.width, values):
                return term
        if name == "DEFERRED_INIT":
            return ""
        return self.build_uninterpreted(f"{call['callee']}.{call['const_id']}", result, types,
                                        values)

    def build_uninterpreted(self, name: str, result: Type, types: list[Type],
                            values: list[Term]) -> Term:
        signature = "".join(f".{each.kind[0]}{each.width}{'s' if each.is_signed else ''}"
                            for each in (result, *types))
        return self.terms.intern("function", result.width, tuple(values),
                                 re.sub(r"[^\w.]", "_", name, flags=re.ASCII) + signature)

    def translate_offset(self, expression: Expression | None) -> Term:
        width = self.function.pointer_width
        return (self.terms.resize(self.translate(expression), width, True) if expression
                else self.terms.build_constant(0, width))

    def translate_address(self, reference: Expression) -> Term:
        """Return the address of the first byte of an "address" or "memory" expression."""
        base, offset, bit_offset = reference[2:5]
        return self.terms.add_offset(self.terms.build_sum(
            self.translate_offset(base), self.translate_offset(offset)), bit_offset // 8)

    def translate(self, expression: Expression) -> Term:
        terms, result = self.terms, self.get_type(expression)
        code, _, *operands = expression
        match code:
            case "ssa":
                return self.translate_name(operands[0])
            case "integer":
                return terms.build_constant(int(operands[0], 16), result.width)
            case "zero":
                return terms.build_constant(0, result.width)
            case "bytes":
                return terms.build_constant(self.memory.decode_bytes(bytes.fromhex(operands[0])),
                                            result.width)
            case "object":
                return terms.intern("object", result.width, (), operands[0])
            case "address":
                return terms.resize(self.translate_address(expression), result.width)
            case "indexed":
                base, offset, index, step, index2 = map(self.translate_offset, operands)
                if operands[3]:
                    index = terms.build("bvmul", index.width, index, step)
                return terms.build_sum(terms.build_sum(base, offset),
                                       terms.build_sum(index, index2))
            case "bits":
                whole, (offset, size) = self.translate(operands[0]), operands[2:4]
                whole = terms.resize(whole, max(whole.width, offset + size))
                return terms.resize(self.memory.extract_field(whole, offset, size), result.width)
            case "unsupported" | "memory":
                raise UnsupportedError("an operand is not modeled")
        types = [self.get_type(operand) for operand in operands]
        values = [self.translate(operand) for operand in operands]
        return (self.translate_operation(code, result, types, values)
                or self.build_uninterpreted(code, result, types, values))

    def translate_operation(self, code: str, result: Type, types: list[Type],
                            values: list[Term]) -> Term | None:
        terms, source = self.terms, types[0]
        if code == "cond_expr":
            return terms.build_select(terms.build_is_zero(values[0]), values[2], values[1])
        if code in COMPARISONS and result.is_integral and source.kind != "other":
            return terms.build_flag(
                compare_floats(terms, code, source, *values) if source.kind == "float"
                else compare_integers(terms, code, source.is_signed, *values), result.width)
        if result.is_integral and all(each.is_integral for each in types):
            return encode_integer_operation(terms, code, result, types, values)
        return encode_float_operation(terms, code, result, source, values)
