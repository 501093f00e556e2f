"""Calls to functions with attributes, and to static functions whose result the caller tests."""

from ..expressions import COMPARISONS
from ..integers import INT, Integer, make_varying
from ..scope import Choices
from .base import Extension


class Calls(Extension):
    def declare_objects(self) -> None:
        self.type = self.scope.parameters[0].type
        self.result_type = self.choice([INT, INT, self.config.cell])
        self.callees = [self.declare_callee() for _ in range(self.choice([1, 2]))]

    def declare_callee(self) -> str:
        """The callee reads only its parameter, and `shared` unless it is const."""
        name, literal = self.scope.make_name("classify"), self.expressions.gen_literal
        attributes = self.choice(["noinline", "noinline", "noinline, const", "noipa, const",
                                  "noipa, pure", "noinline, cold", "always_inline", "noclone"])
        operands = ["value", "value", "value" if "const" in attributes else "shared"]
        tests = "".join(
            f"  if ({self.choice(operands)} {self.choice(COMPARISONS)} {literal(self.type)}) "
            f"return {literal(self.result_type)};\n" for _ in range(self.choice([1, 2, 3])))
        result = self.choice([literal(self.result_type), "value & 3", "value"])
        self.scope.declare_global(
            f"static {'inline ' * ('always' in attributes)}__attribute__(({attributes})) "
            f"{self.result_type} {name}({self.type} value)\n{{\n{tests}  return {result};\n}}")
        return name

    def gen_call(self) -> Integer:
        argument = self.choice([self.scope.parameters[0], self.expressions.gen_variable()])
        return make_varying(f"{self.choice(self.callees)}({argument})", self.result_type)

    def gen_pointer_call(self) -> str:
        is_nonnull = self.scope.gen_bool(0.5)
        name = "get_cell" if is_nonnull else "find_cell"
        self.scope.declare_global(
            f"static __attribute__(({'noipa, returns_nonnull' if is_nonnull else 'noinline'})) "
            f"cell *{name}(i32 key) {{ note(key); return key & 1 ? cells : "
            f"{'&shared' if is_nonnull else '0'}; }}")
        return (f"{{ if ({self.gen_selector()}) maybe = {name}({self.expressions.gen_variable()}); "
                f"{self.statements.gen_traced_test('maybe')} }}")

    def list_values(self) -> Choices[Integer]:
        return [(15, "", self.gen_call)]

    def list_conditions(self) -> Choices[str]:
        return [(8, "", lambda: self.expressions.gen_constant_test(self.gen_call()))]

    def list_statements(self) -> Choices[str]:
        return [(2, "", self.gen_pointer_call)]
