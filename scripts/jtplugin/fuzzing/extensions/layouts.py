"""Overlapping views of one object: unions, bit-fields, byte order and type punning."""

from ..expressions import COMPARISONS
from ..integers import BYTE, INT, LONG, SHORT, Integer, Type, make_varying
from ..scope import Choices
from .base import Extension


class Layouts(Extension):
    def gen_bit_fields(self) -> tuple[str, list[Integer]]:
        """Return the members of a struct of 32 bits without padding, and their lvalues."""
        members, lvalues, remaining = [], [], 32
        while remaining:
            width = min(remaining, self.choice([1, 1, 2, 3, 5, 8, 9, 15]))
            signed = self.scope.gen_bool(0.3)
            name = f"field{remaining}"
            members.append(f"{'signed' if signed else 'unsigned'} {name} : {width};")
            lvalues.append(make_varying(f"bits.{name}", INT))
            remaining -= width
        return " ".join(members), lvalues

    def declare_objects(self) -> None:
        scope = self.scope
        members, fields = self.gen_bit_fields()
        # GCC does not support punning between storage orders, so the union has only one.
        order = ('__attribute__((scalar_storage_order("big-endian")))'
                 if not self.is_cxx and scope.gen_bool(0.2) else "")
        scope.declare_global(
            f"union {order} overlay {{ u64 whole; i32 word[2]; i16 half[4]; u8 byte[8];\n"
            f"  float single; double wide; struct {order} {{ {members} }} bits;\n"
            f"  struct __attribute__((packed)) {order} {{ u8 first; i32 word; }} packed; }};\n"
            "union overlay overlays[2];")
        scope.declare_local("union overlay local = {(u64)a};")
        self.owners = scope.random.sample(["local", "overlays[0]", "overlays[w >> 3 & 1]"], 2)
        views = [make_varying("whole", Type(64, False)), make_varying("word[0]", INT),
                 make_varying("word[1]", INT), make_varying(f"half[{self.choice('01f')}]", SHORT),
                 make_varying(f"byte[{self.choice('013f')}]", BYTE),
                 make_varying("packed.word", INT), *fields[:3], *fields[:2]]
        scope.memory += [make_varying(f"{self.choice([self.owners[0], *self.owners])}.{view}",
                                      view.type) for view in scope.random.sample(views, 4)]
        self.has_reals = not self.config.dialect.fast_math and scope.gen_bool(0.3)
        self.is_reversed = bool(order)

    def gen_update(self) -> str:
        owner, other = self.scope.random.sample(self.owners, 2)
        forms = [f"{owner} = {other};", f"{owner}.bits = {other}.bits;",
                 f"{owner}.whole = {self.expressions.gen_literal(LONG)};"]
        if not self.is_reversed:
            forms += [f"__builtin_memset(&{owner}, {self.choice([0, 1, 255])}, "
                      f"{self.choice('348')});",
                      f"__builtin_memcpy(&{owner}, p, sizeof *p);"]
        if self.has_reals:
            forms += [f"{owner}.{self.choice(['single', 'wide'])} = "
                      f"{self.choice(['0.0', '-0.0', '1.0', '(i8)b'])};"] * 3
        return self.choice(forms)

    def gen_real_test(self) -> str:
        return f"{self.owners[0]}.{self.choice(['single', 'wide'])} {self.choice(COMPARISONS)} 0"

    def list_conditions(self) -> Choices[str]:
        return [(5 * self.has_reals, "", self.gen_real_test)]

    def list_statements(self) -> Choices[str]:
        return [(5, "", self.gen_update)]
