"""Integer operations that the plugin evaluates through GCC's folder and range operators."""

from ..integers import INT, Integer, Type, make_varying
from ..scope import Choices
from .base import Extension


class IntegerBuiltins(Extension):
    def gen_operation(self) -> Integer:
        bits, suffix = self.choice([(32, ""), (64, "ll")])
        type_, choice = Type(bits, False), self.choice
        value, other = (f"({type_}){self.expressions.gen_variable()}" for _ in range(2))
        count, swap_bits = choice([1, 8, 31]), choice([16, 32, 64])
        return choice([
            Integer(f"__builtin_{choice(['popcount', 'parity', 'ffs', 'clrsb'])}{suffix}({value})",
                    INT, 0, bits),
            Integer(f"__builtin_popcount{suffix}({value})", INT, 0, bits),
            Integer(f"({value} ? __builtin_{choice(['clz', 'ctz'])}{suffix}({value}) : {bits})",
                    INT, 0, bits),
            Integer(f"__builtin_{choice(['clzg', 'ctzg'])}({value}, {bits})", INT, 0, bits),
            make_varying(f"(u{swap_bits})__builtin_bswap{swap_bits}({value})",
                         Type(swap_bits, False)),
            make_varying(f"({value} << {count} | {value} >> {bits - count})", type_),
            make_varying(f"({other} ? {value} {choice('/%')} {other} : 0)", type_),
            make_varying(f"(u64)((u128){value} * {other} >> 64)", Type(64, False)),
            make_varying(f"(~{value})", type_),
            Integer(f"__builtin_abs((i16){value})", INT, 0, 1 << 15)])

    def list_values(self) -> Choices[Integer]:
        return [(20, "", self.gen_operation)]

    def list_conditions(self) -> Choices[str]:
        return [(6, "", lambda: self.expressions.gen_constant_test(self.gen_operation()))]
