"""Counted loops over arrays, with a first-iteration flag or an invariant test."""

from ..scope import Choices
from .base import Extension


class ArrayLoops(Extension):
    def declare_objects(self) -> None:
        self.scope.declare_global("u32 lanes[2][64];")

    def gen_store(self) -> str:
        value = self.choice(["code[n & 15]", "lanes[0][n - 1] + n", "lanes[1][n] * 3 + 1", "n"])
        return f"lanes[{self.choice('01')}][n] = {value};"

    def gen_loop(self) -> list[str]:
        # GCC may hoist this operation, so versioning must not imply that it was defined.
        selector = self.choice([*[self.gen_selector()] * 5, "&r->value != &records[0].value"])
        initial, step = self.choice([(selector, ""), (selector, ""), ("1", "flag = 0;"),
                                     (selector, f"flag = {self.choice('012')};")])
        test = self.choice(["flag", "!flag", "flag == 1"])
        other_arm = self.choice(["", f"else {self.gen_store()}"])
        return [f"{{ int flag = {initial};",
                f"  for (u32 n = 1, last = {self.choice(['w & 63', '63', 'h % 40'])}; "
                "n <= last; n++)",
                f"    {{ if ({test}) {self.gen_store()} {other_arm} {step} }} }}",
                "for (u32 n = 0; n < 64; n++)",
                "  { h = h * 5 + lanes[0][n] - lanes[1][n]; lanes[0][n] = lanes[1][n] = 0; }"]

    def list_blocks(self) -> Choices[list[str]]:
        return [(12, "", self.gen_loop)]
