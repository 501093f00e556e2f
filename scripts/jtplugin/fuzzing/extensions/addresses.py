"""Pointers that select among constant and non-constant objects, and symbols that may coincide."""

from ..integers import BYTE, INT, Integer, make_varying
from ..scope import Choices
from .base import Extension

STRINGS = ['"ab"', '"abc"', '"b\\0c"', '"\\377\\1"', '"abc" + 1', "letters", "buffer"]


class Addresses(Extension):
    """`view` points to at least two cells, and `name` to a string of at least three bytes."""

    def declare_objects(self) -> None:
        scope, cell = self.scope, self.config.cell
        values = ", ".join(self.expressions.gen_literal(cell) for _ in range(3))
        linkage = self.choice(["static", "extern", "extern __attribute__((weak))"])
        scope.declare_global(
            f"{linkage} const cell defaults[4] = {{{values}}};\n"
            "extern cell absent __attribute__((weak));\n"
            'extern cell synonyms[3] __attribute__((alias("cells")));\n'
            'static const char letters[4] = "ab";\nchar buffer[4] = "ac";\n'
            "static const struct record presets[2] = {{1, 0, -1, 2}, {3, 1, 0, 0}};")
        self.targets = scope.random.sample(
            ["table", "table + 1", "table + 6", "table + (a & 3)", "defaults", "defaults + 2", "p",
             "cells", "own", "synonyms + 1"], 4)
        self.strings = scope.random.sample(STRINGS, 3)
        self.kind = self.choice(["view", "view", "view", "name", "name", "preset"])
        scope.declare_local(f"const cell *view = {self.choice(self.targets)};")
        scope.declare_local(f"const char *name = {self.choice(self.strings)};")
        scope.declare_local(f"const struct record *preset = w & 1 ? presets : {self.gen_record()};")
        if scope.gen_bool(0.3):
            # Not `synonyms[1]`: the RTL DSE pass of GCC 16 takes an alias for another object.
            scope.memory += [make_varying("cells[1]", cell)] * 2

    def gen_record(self) -> str:
        return self.choice(["presets", "presets + 1", "presets + 1", "r", "records"])

    def gen_target(self) -> str:
        return {"view": self.choice(self.targets), "name": self.choice(self.strings),
                "preset": self.gen_record()}[self.kind]

    def gen_load(self) -> Integer:
        cell, other = self.config.cell, self.choice(self.strings)
        return self.choice({
            "view": [*(make_varying(f"view[{index}]", cell) for index in ("0", "1", "f")),
                     make_varying("(*(const u8 *)view)", BYTE)],
            "name": [make_varying(f"((u8)name[{self.choice('012f')}])", BYTE),
                     Integer("((i32)__builtin_strlen(name))", INT, 0, 3),
                     Integer(f"(__builtin_strcmp(name, {other}) == 0)", INT, 0, 1),
                     Integer(f"(__builtin_{self.choice(['strncmp', 'memcmp'])}(name, {other}, "
                             f"{self.choice('23')}) > 0)", INT, 0, 1)],
            "preset": [make_varying("preset->value", cell), make_varying("preset->tag", BYTE),
                       Integer("(+preset->few)", INT, -4, 3)]}[self.kind])

    def gen_comparison(self) -> str:
        """Equal string literals may or may not share an address, so only `buffer` is compared."""
        target = "buffer" if self.kind == "name" else self.gen_target()
        return self.choice([*[f"{self.kind} {self.choice(['==', '!='])} {target}"] * 4,
                            f"{self.kind} + 1 == {target}" if self.kind != "preset" else "!preset",
                            "maybe == &absent", "view == maybe"])

    def gen_update(self) -> str:
        selection = f"{self.gen_selector()} ? {self.gen_target()} : {self.gen_target()}"
        return self.choice([*[f"{self.kind} = {selection};"] * 4,
                            *[f"{self.kind} = {self.gen_target()};"] * 4,
                            "maybe = w & 2 ? &absent : synonyms;", "buffer[1] = 'b' + (w & 1);"])

    def gen_selection(self) -> list[str]:
        return [f"if ({self.expressions.gen_condition()}) {{ {self.kind} = {self.gen_target()}; "
                f"{self.statements.gen_trace()} }} else {self.kind} = {self.gen_target()};",
                self.statements.gen_statement(),
                self.statements.gen_traced_test(self.scope.pick_weighted(self.list_conditions()))]

    def list_values(self) -> Choices[Integer]:
        return [(15, "", self.gen_load)]

    def list_conditions(self) -> Choices[str]:
        return [(5, "", self.gen_comparison),
                (10, "", lambda: self.expressions.gen_constant_test(self.gen_load()))]

    def list_statements(self) -> Choices[str]:
        return [(10, "", self.gen_update)]

    def list_blocks(self) -> Choices[list[str]]:
        return [(6, "", self.gen_selection)]
