"""Constant tables of many sizes, element types and linkages."""

from collections.abc import Callable

from ..expressions import COMPARISONS
from ..integers import BOOL, BYTE, INT, Integer, Type, make_varying
from ..scope import Choices
from .base import Extension

SIZES = (1, 2, 3, 4, 8, 8, 17, 64, 256, 300, 5000)
MAX_INITIALIZERS = 24  # the other elements are zero, or come from a range designator


class Tables(Extension):
    def declare_objects(self) -> None:
        # Each has the size of a table, and a function from an index to a load.
        self.tables: list[tuple[int, Callable[[str], Integer]]] = []
        for _ in range(self.choice([1, 1, 2])):
            self.choice([self.declare_integers, self.declare_integers, self.declare_alias,
                         self.declare_alias, self.declare_string, self.declare_structs,
                         self.declare_matrix, self.declare_reals, self.declare_pointers,
                         self.declare_sparse])()

    def add_load(self, size: int, pattern: str, type_: Type) -> None:
        """PATTERN has @ in place of the index."""
        self.tables.append((size, lambda index: make_varying(pattern.replace("@", index), type_)))

    def declare_table(self, element_type: str, gen_element: Callable[[], str], size: int,
                      inner_dimension: str = "") -> str:
        name = self.scope.make_name("table")
        elements: list[str] = []
        while len(elements) < min(size, self.choice([MAX_INITIALIZERS] * 9 + [1])):
            elements += [gen_element()] * self.choice([1, 1, 2, 4])
        del elements[size:]
        if len(elements) < size and not self.is_cxx and self.scope.gen_bool(0.6):
            first = self.scope.random.randrange(len(elements), size)
            elements.append(f"[{first} ... {size - 1}] = {gen_element()}")
        linkage = self.choice(["static"] * 4 + ["extern", "extern __attribute__((weak))"])
        self.scope.declare_global(
            f'{linkage} {element_type} const {name}[{size}]{inner_dimension} __asm__("{name}") = '
            f"{{{', '.join(elements)}}};")
        return name

    def declare_integer_table(self, type_: Type, size: int) -> str:
        return self.declare_table(str(type_), lambda: self.expressions.gen_literal(type_), size)

    def declare_integers(self) -> None:
        type_, size = self.choice([*self.scope.types, BOOL]), self.choice(SIZES)
        name = self.declare_integer_table(type_, size)
        self.add_load(size, self.choice([f"{name}[@]", f"{name}[@]", f"(*({name} + @))"]), type_)
        if type_.bits in (16, 32, 64) and self.scope.gen_bool(0.2):
            self.add_load(size * type_.bits // 8, f"((const u8 *){name})[@]", BYTE)

    def declare_alias(self) -> None:
        type_, size = Type(self.choice([16, 32, 64]), True), self.choice(SIZES[:6])
        name = self.declare_integer_table(type_, size)
        view = self.choice([type_, BYTE, BYTE])
        size = size * type_.bits // view.bits
        self.scope.declare_global(
            f'extern const {view} {name}_alias[{size}] __attribute__((alias("{name}")));')
        self.add_load(size, f"{name}_alias[@]", view)

    def declare_sparse(self) -> None:
        """Declare a table with omitted elements, which is read at any byte offset."""
        type_, size = Type(self.choice([16, 32, 64]), True), self.choice([3, 4, 8])
        name = self.scope.make_name("sparse")
        indices = sorted(self.scope.random.sample(range(size), self.choice([1, 2])))
        elements = [f"[{index}] = {self.expressions.gen_literal(type_)}" for index in indices]
        self.scope.declare_global(
            f"static const {type_} {name}[{size}] = {{{'1' if self.is_cxx else ', '.join(elements)}"
            f"}};\ntypedef u16 {name}_view __attribute__((may_alias, aligned(1)));")
        self.add_load(size * type_.bits // 8 - 1,
                      f"(*(const {name}_view *)((const u8 *){name} + @))", Type(16, False))

    def gen_string(self, length: int) -> str:
        codes = (self.choice(self.config.constants) & 255 for _ in range(length))
        return '"' + "".join(f"\\{code:03o}" for code in codes) + '"'

    def declare_string(self) -> None:
        length = self.choice(SIZES[:7])
        name = self.scope.make_name("string")
        size = length + self.choice([1, 1, 5])
        self.scope.declare_global(f"static const u8 {name}[{size}] = {self.gen_string(length)};")
        self.add_load(*self.choice([(size, f"{name}[@]", BYTE),
                                    (length + 1, f"((u8){self.gen_string(length)}[@])", BYTE),
                                    (length + 1, f"((i32)L{self.gen_string(length)}[@])", INT)]))

    def declare_structs(self) -> None:
        type_, size = self.choice(self.scope.types), self.choice(SIZES[:8])
        tag, literal = self.scope.make_name("struct entry"), self.expressions.gen_literal
        attribute = self.choice(["", "", "__attribute__((packed))",
                                 '__attribute__((scalar_storage_order("big-endian")))'])
        if type_.bits > 64 or type_.bits % 8:
            attribute = ""
        self.scope.declare_global(
            f"{tag} {{ u8 kind : 3; i8 few : 4; {type_} value; u8 pair[2]; }} {attribute};")
        name = self.declare_table(tag, lambda: (
            f"{{{self.choice(range(4))}, {self.choice(range(-2, 3))}, {literal(type_)}, "
            f"{{{literal(BYTE)}}}}}"), size)
        self.add_load(size, f"{name}[@].value", type_)
        field = self.choice(["kind", "few", "pair[0]", "pair[w & 1]"])
        self.add_load(size, f"(+{name}[@].{field})", INT)

    def declare_matrix(self) -> None:
        type_, size = self.choice(self.scope.types), self.choice(SIZES[:6])
        name = self.declare_table(str(type_), lambda: "{" + ", ".join(
            self.expressions.gen_literal(type_) for _ in range(self.choice([2, 4]))) + "}",
            size, "[4]")
        self.add_load(size, f"{name}[@][{self.choice(['0', '3', 'state & 3', 'f'])}]", type_)
        self.add_load(4, f"{name}[{self.choice([size - 1, f'(u32)state % {size}'])}][@]", type_)

    def declare_reals(self) -> None:
        size, reals = self.choice(SIZES[:7]), self.config.reals
        name = self.declare_table("real", lambda: f"(real){self.choice(reals)}", size)
        for _ in range(2):
            test = f"({name}[@] {self.choice(COMPARISONS)} (real){self.choice(reals)})"
            self.add_load(size, test, BOOL)

    def declare_pointers(self) -> None:
        size = self.choice(SIZES[:7])
        if self.scope.gen_bool(0.5):
            self.scope.declare_global("typedef i32 (*callback)(i32);\n"
                                      "static i32 get_sign(i32 value) { return value < 0; }\n"
                                      "static i32 get_parity(i32 value) { return value & 1; }")
            type_, targets, use = "callback", ["get_sign", "get_parity"], "(level)"
        else:
            self.scope.declare_global("extern cell absent __attribute__((weak));")
            type_, targets, use = "const cell *", ["table", "table + 3", "cells", "&absent"], "[0]"
        name = self.declare_table(type_, lambda: self.choice(["0", *targets, *targets]), size)
        self.add_load(size, f"({name}[@] == {self.choice(['0', '0', targets[0]])})", BOOL)
        self.add_load(size, f"({name}[@] ? (i32){name}[@]{use} : 2)", INT)

    def gen_load(self) -> Integer:
        size, load = self.choice(self.tables)
        value = self.expressions.gen_variable()
        mask = (1 << size.bit_length() - 1) - 1
        return load(self.choice([f"((u32){value} % {size})", f"(i32)({value} & {mask})",
                                 f"({self.gen_selector()} ? {size - 1} : {size // 2})"]))

    def gen_guarded_test(self) -> str:
        size, load = self.choice(self.tables)
        any_index = Integer(f"(i32)((w >> 2) % {size + 2})", INT, 0, size + 1)
        index = self.choice([*self.scope.parameters, any_index, any_index])
        low = self.choice([0, size // 4, size // 2, size - 1])
        high = min(size, low + self.choice([1, 2, 4, size, size]))
        element = load(f"(i32){index}")
        self.scope.operands.append(index)
        return (f"{index} >= {low} && {index} < {high} && "
                f"{element} {self.choice(COMPARISONS)} {self.expressions.gen_constant(element)}")

    def list_values(self) -> Choices[Integer]:
        return [(20, "", self.gen_load)]

    def list_conditions(self) -> Choices[str]:
        return [(8, "", self.gen_guarded_test),
                (6, "", lambda: self.expressions.gen_constant_test(self.gen_load()))]
