"""The conditions of edges, the violation of a decision, and the trusted constraints."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from .floats import classify_float, compare_floats
from .gimple import Expression, Record, Type, UnsupportedError
from .integers import build_in_interval, build_is_defined, build_pointer_sum_is_defined
from .terms import Term
from .values import Values


class Constraint(NamedTuple):
    value: Term  # the value that it restricts
    condition: Term
    source: str


class Conditions:
    def __init__(self, values: Values) -> None:
        self.values, self.function, self.terms = values, values.function, values.terms
        self.edge_conditions: dict[int, dict[int, Term]] = {}
        self.constraints: dict[int, list[Constraint]] = {}

    def translate_truth(self, expression: Expression) -> Term:
        return self.terms.build_not(self.terms.build_is_zero(self.values.translate(expression)))

    def translate_branch(self, branch: Record) -> dict[int, Term]:
        """Return the condition of each successor block. The key -1 stands for any other."""
        terms = self.terms
        if "condition" in branch:
            condition = self.translate_truth(branch["condition"])
            return {branch["if_true"]: condition, -1: terms.build_not(condition)}
        tests: dict[int, list[Term]] = {}
        for label in branch.get("labels", ()):
            tests[label["to"]] = [terms.build_equal(self.values.translate(branch["destination"]),
                                                    self.values.translate(label["address"]))]
        for case in branch.get("cases", ()):
            index = self.values.translate(branch["index"])
            low, high = (terms.resize(self.values.translate(bound), index.width,
                                      self.values.get_type(bound).is_signed).data
                         for bound in (case["low"], case["high"] or case["low"]))
            tests.setdefault(case["to"], []).append(build_in_interval(terms, index, low, high))
        conditions = {block: terms.build_or(*each) for block, each in tests.items()}
        if "default" in branch:
            conditions.pop(branch["default"], None)
            conditions[branch["default"]] = terms.build_not(terms.build_or(*conditions.values()))
        return conditions

    def get_edge_condition(self, version: int, successor: int) -> Term:
        """Return when the original branch of VERSION goes to the block of the version SUCCESSOR."""
        block = self.function.get_block(version)
        if block not in self.edge_conditions:
            self.edge_conditions[block] = self.translate_branch(
                self.function.get_last_statement(block))
        conditions = self.edge_conditions[block]
        return conditions.get(self.function.get_block(successor),
                              conditions.get(-1, self.terms.true))

    def build_violation(self, version: int) -> Term:
        """Return when the branch of VERSION takes another edge than the original branch."""
        terms, record = self.terms, self.function.versions[version]
        if "dropped" in record:
            dropped: list[Term] = []
            kept: list[Term] = []
            for position, operand in enumerate(record["operands"]):
                value = self.translate_truth(operand)
                is_neutral = value if record["is_conjunction"] else terms.build_not(value)
                (dropped if record["dropped"] >> position & 1 else kept).append(is_neutral)
            return terms.build_and(terms.build_not(terms.build_and(*dropped)), *kept)
        edges = [self.get_edge_condition(version, each) for each in record["successors"]]
        if "two_way_value" not in record:
            return terms.build_not(edges[0])
        index = self.values.translate(self.function.get_last_statement(record["block"])["index"])
        is_first = terms.build_equal(index,
                                     terms.build_constant(record["two_way_value"], index.width))
        return terms.build_not(terms.build_select(is_first, *edges))

    def translate_range(self, value: Term, value_type: Type, record: Record) -> Term:
        terms = self.terms
        if "nonzero" in record:
            return terms.build_not(terms.build_is_zero(value))
        if "may_be_nan" in record:
            if value_type.kind != "float":
                return terms.true
            bounds = [self.values.translate(bound) for bound in record["bounds"]]
            return terms.build_or(
                classify_float(terms, "isNaN", value_type, value) if record["may_be_nan"]
                else terms.false,
                terms.build_and(compare_floats(terms, "le_expr", value_type, bounds[0], value),
                                compare_floats(terms, "le_expr", value_type, value, bounds[1]))
                if bounds else terms.false)
        limits = [int(bound, 16) for bound in record["bounds"]]
        in_bounds = terms.build_or(*(build_in_interval(terms, value, *limits[i:i + 2])
                                     for i in range(0, len(limits), 2)))
        known = terms.build_constant(~int(record["unknown_bits"], 16), value.width)
        if not known.data:
            return in_bounds
        return terms.build_and(in_bounds, terms.build_equal(
            terms.build("bvand", value.width, value, known),
            terms.build_constant(int(record["value"], 16) & known.data, value.width)))

    def list_name_constraints(self, version: int) -> Iterator[Constraint]:
        if not (name := self.function.names.get(version)):
            return
        value, value_type = self.values.translate_name(version), self.function.types[name["type"]]
        if name.get("range"):
            yield Constraint(value, self.translate_range(value, value_type, name["range"]),
                             f"global range: {name['text']}")
        for predicate, is_honored in (("isNaN", value_type.has_nans),
                                      ("isInfinite", value_type.has_infinities)):
            if value_type.kind == "float" and not is_honored:
                yield Constraint(value, self.terms.build_not(classify_float(
                    self.terms, predicate, value_type, value)), f"finite math: {name['text']}")

    def build_assignment_is_defined(self, expression: Expression) -> Term:
        terms, values = self.terms, self.values
        code, _, *operands = expression
        if code == "memory":
            found = values.memory.split_object(values.translate_address(expression))
            record = self.function.objects[found[0]] if found else {}
            if not found or "initializer" not in record or 8 * record["size"] < expression[5]:
                return terms.true
            return build_in_interval(terms, found[1], 0, record["size"] - (expression[5] + 7) // 8)
        if code == "address" and operands[0][0] == "indexed" and not operands[1]:
            pointer = values.translate(operands[0][2])
            base, offset = terms.split_offset(pointer)
            final_base, final_offset = terms.split_offset(values.translate(expression))
            if base is not final_base:
                return terms.true
            addend = terms.build_constant(final_offset - offset, pointer.width)
        elif code == "pointer_plus_expr":
            pointer, addend = map(values.translate_offset, operands)
        elif code.endswith("_expr") and values.get_type(operands[0]).is_integral:
            return build_is_defined(terms, code, values.get_type(operands[0]),
                                    [values.translate(operand) for operand in operands])
        else:
            return terms.true
        if not values.get_type(expression).has_undefined_overflow:
            return terms.true
        return build_pointer_sum_is_defined(terms, pointer, addend, self.function.null_is_invalid)

    def list_statement_constraints(self, statement: Record) -> Iterator[Constraint]:
        names = self.function.names
        # If it throws, it has no result, and its operands may be the reason.
        if statement.get("can_throw") and "callee" not in statement:
            return
        for version in statement["results"]:
            yield from self.list_name_constraints(version)
            if "value" in statement:
                yield Constraint(self.values.translate_name(version),
                                 self.build_assignment_is_defined(statement["value"]),
                                 f"no undefined behavior: {names[version]['text']}")
        for version, record in statement.get("inferred", ()):
            if record:
                value, name = self.values.translate_name(version), names[version]
                yield Constraint(
                    value, self.translate_range(value, self.function.types[name["type"]], record),
                    f"inferred range: {name['text']}")

    def get_constraints(self, block: int) -> list[Constraint]:
        """Return what holds at the end of BLOCK because its statements have been executed."""
        if block not in self.constraints:
            record = self.function.blocks[block]
            versions = ([phi["result"] for phi in record["phis"]] if block
                        else sorted(self.function.names.keys() - self.function.definitions.keys()))
            constraints = [each for version in versions
                           for each in self.list_name_constraints(version)]
            for statement in record["statements"]:
                with suppress(UnsupportedError):
                    constraints += self.list_statement_constraints(statement)
            self.constraints[block] = [each for each in constraints
                                       if each.condition is not self.terms.true]
        return self.constraints[block]
