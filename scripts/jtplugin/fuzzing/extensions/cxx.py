"""C++ exceptions, destructors, placement new and std::optional."""

from ..integers import INT, make_varying
from ..scope import Choices
from .base import Extension


class CxxObjects(Extension):
    def declare_objects(self) -> None:
        scope = self.scope
        self.has_optional = scope.gen_bool(0.15)  # its header takes longer than the whole program
        scope.declare_global("#include <new>\n#include <optional>" if self.has_optional else
                             "inline void *operator new(__SIZE_TYPE__, void *at) { return at; }")
        scope.declare_global(
            "struct Guard { bool is_armed; ~Guard() { if (is_armed) note(50); } };\n"
            f"static __attribute__(({self.choice(['noinline', 'noipa', 'noclone'])})) "
            "i32 check_value(i32 value)\n"
            "{ if ((value & 15) == 1) throw value; if (value == 2) throw 'x'; return value & 3; }\n"
            "alignas(8) unsigned char storage[8];")
        if self.has_optional:
            scope.declare_local("std::optional<i32> option;")

    def gen_try(self) -> list[str]:
        statements, flag = self.statements, self.choice(self.scope.flags)
        lvalue = self.scope.pick_lvalue()
        call = make_varying(f"check_value({self.expressions.gen_variable()})", INT)
        return [f"try {{ Guard guard = {{(bool){self.expressions.gen_condition()}}}; {flag} = 0;",
                f"  {statements.gen_statement()}", f"  {statements.gen_store(lvalue, call)}",
                f"  {flag} = 1; if ({self.gen_selector()}) guard.is_armed = false;",
                f"}} catch (i32) {{ {statements.gen_statement()} }}",
                f"catch (...) {{ {statements.gen_trace()} }}",
                statements.gen_traced_test(str(flag))]

    def gen_placement(self) -> list[str]:
        """Objects of different types reuse `storage`, and each is read only while it is alive."""
        first, second = self.scope.random.sample(["i32", "float", "i16", "i64"], 2)
        address = self.choice(["storage", "(void *)(storage + (w >> 20))"])
        test = self.statements.gen_traced_test
        return [f"for (i32 n = 0; n < (level & 3); n++) {{ void *memory = {address};",
                f"  {first} *first = new (memory) {first}({self.choice(['1', 'level', 'n'])});",
                f"  {test('*first == 1')}",
                f"  if ({self.gen_selector()}) {{ {second} *second = new (memory) {second}(n); "
                f"{test('*second == 1')} first = new (memory) {first}(2); }}",
                f"  {test('*first == 1')} }}"]

    def gen_optional_update(self) -> str:
        return self.choice([f"option = (i32){self.expressions.gen_variable()};", "option.reset();",
                            "if (option) note(*option);", "if (!option) option.emplace(1);"])

    def list_conditions(self) -> Choices[str]:
        return [(10 * self.has_optional, "", lambda: self.choice(
            ["option.has_value()", "option == 1", "option.value_or(0) > 0"]))]

    def list_statements(self) -> Choices[str]:
        return [(10 * self.has_optional, "", self.gen_optional_update)]

    def list_blocks(self) -> Choices[list[str]]:
        return [(6, "", self.gen_try), (3, "", self.gen_placement)]
