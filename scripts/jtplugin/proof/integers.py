"""The semantics of GIMPLE's operations and builtins on integers and pointers."""

import re
from functools import reduce

from .gimple import Type
from .terms import BOOLEAN, Term, TermTable

# By tree code: the operators for an unsigned and for a signed type.
BINARY = {
    "plus_expr": ("bvadd", "bvadd"), "pointer_plus_expr": ("bvadd", "bvadd"),
    "minus_expr": ("bvsub", "bvsub"), "pointer_diff_expr": ("bvsub", "bvsub"),
    "mult_expr": ("bvmul", "bvmul"), "trunc_div_expr": ("bvudiv", "bvsdiv"),
    "exact_div_expr": ("bvudiv", "bvsdiv"), "trunc_mod_expr": ("bvurem", "bvsrem"),
    "floor_mod_expr": ("bvurem", "bvsmod"), "bit_and_expr": ("bvand", "bvand"),
    "bit_ior_expr": ("bvor", "bvor"), "bit_xor_expr": ("bvxor", "bvxor"),
    "lshift_expr": ("bvshl", "bvshl"), "rshift_expr": ("bvlshr", "bvashr"),
    "lrotate_expr": ("ext_rotate_left",) * 2, "rrotate_expr": ("ext_rotate_right",) * 2}
OVERFLOW_BUILTINS = {"ADD_OVERFLOW": "bvadd", "SUB_OVERFLOW": "bvsub", "MUL_OVERFLOW": "bvmul"}


def compare_integers(terms: TermTable, code: str, is_signed: bool, left: Term, right: Term) -> Term:
    if code in ("gt_expr", "le_expr"):
        left, right = right, left
    result = (terms.build_equal(left, right) if code in ("eq_expr", "ne_expr")
              else terms.build("bvslt" if is_signed else "bvult", BOOLEAN, left, right))
    return terms.build_not(result) if code in ("ne_expr", "le_expr", "ge_expr") else result


def build_in_interval(terms: TermTable, value: Term, low: int, high: int) -> Term:
    """Return whether VALUE is between the bit patterns LOW and HIGH, counting upwards from LOW."""
    if low == high:
        return terms.build_equal(value, terms.build_constant(low, value.width))
    return compare_integers(terms, "le_expr", False, terms.add_offset(value, -low),
                            terms.build_constant(high - low, value.width))


def build_is_negative(terms: TermTable, value: Term) -> Term:
    return terms.build("bvslt", BOOLEAN, value, terms.build_constant(0, value.width))


def encode_flag_operation(terms: TermTable, code: str, values: list[Term]) -> Term:
    """Encode a bitwise operation on one bit as a formula, whose conjuncts can be separated."""
    flags = [terms.build_not(terms.build_is_zero(value)) for value in values]
    return terms.build_flag(terms.build_not(*flags) if code == "bit_not_expr"
                            else terms.build_and(*flags) if code == "bit_and_expr"
                            else terms.build_or(*flags), 1)


def encode_integer_operation(terms: TermTable, code: str, result: Type, types: list[Type],
                             values: list[Term]) -> Term | None:
    width, is_signed, first = result.width, types[0].is_signed, values[0]
    if width == 1 and code in ("bit_not_expr", "bit_and_expr", "bit_ior_expr"):
        return encode_flag_operation(terms, code, values)
    if code in BINARY:
        return terms.build(BINARY[code][is_signed], width, first, terms.resize(values[1], width))
    match code:
        case "nop_expr" | "convert_expr" | "non_lvalue_expr" | "paren_expr":
            is_target_defined = types[0].kind == "pointer" and width > first.width
            return None if is_target_defined else terms.resize(first, width, is_signed)
        case "negate_expr" | "bit_not_expr":
            return terms.build("bvneg" if code == "negate_expr" else "bvnot", width, first)
        case "abs_expr" | "absu_expr" if is_signed:
            return terms.build_select(build_is_negative(terms, first),
                                      terms.build("bvneg", width, first), first)
        case "min_expr" | "max_expr":
            comparison = "lt_expr" if code == "min_expr" else "gt_expr"
            return terms.build_select(compare_integers(terms, comparison, is_signed, *values),
                                      *values)
    return None


def build_pointer_sum_is_defined(terms: TermTable, pointer: Term, offset: Term,
                                 null_is_invalid: bool) -> Term:
    total = terms.build_sum(pointer, offset)
    is_lower = terms.build("bvult", BOOLEAN, total, pointer)
    does_not_wrap = terms.build_select(build_is_negative(terms, offset), is_lower,
                                       terms.build_not(is_lower))
    if not null_is_invalid:
        return does_not_wrap
    return terms.build_and(does_not_wrap, terms.build_or(
        terms.build_not(terms.build_is_zero(total)), terms.build_is_zero(pointer)))


def build_is_defined(terms: TermTable, code: str, source: Type, values: list[Term]) -> Term:
    """Return the condition under which CODE has no undefined behavior on operands of SOURCE."""
    first, last = values[0], values[-1]
    if code.endswith(("_div_expr", "_mod_expr")):
        return terms.build_not(terms.build_is_zero(last))
    if code in ("lshift_expr", "rshift_expr") and source.width < 1 << last.width:
        return build_in_interval(terms, last, 0, source.width - 1)
    if not source.has_undefined_overflow:
        return terms.true
    if code == "pointer_diff_expr":
        return terms.build("(= (bvult {0} {1}) (bvslt (bvsub {0} {1}) {2}))", BOOLEAN, *values,
                           terms.build_constant(0, source.width))
    if source.kind == "pointer":
        return terms.true
    if code in ("negate_expr", "abs_expr"):
        return terms.build_not(terms.build("bvnego", BOOLEAN, first))
    overflow = {"plus_expr": "bvsaddo", "minus_expr": "bvssubo", "mult_expr": "bvsmulo"}.get(code)
    return terms.build_not(terms.build(overflow, BOOLEAN, *values)) if overflow else terms.true


def encode_overflow_builtin(terms: TermTable, name: str, result: Type, types: list[Type],
                            values: list[Term]) -> list[Term]:
    """Return the real and the imaginary part of the complex RESULT."""
    width = result.width // 2
    widest = max(width, *(value.width for value in values))
    exact_width = (2 * widest if name == "MUL_OVERFLOW" else widest) + 2
    exact = terms.build(OVERFLOW_BUILTINS[name], exact_width, *(
        terms.resize(value, exact_width, each.is_signed)
        for value, each in zip(values, types, strict=True)))
    wrapped = terms.resize(exact, width)
    fits = terms.build_equal(terms.resize(wrapped, exact_width, result.is_signed), exact)
    return [wrapped, terms.build_flag(terms.build_not(fits), width)]


def encode_bit_builtin(terms: TermTable, name: str, width: int, values: list[Term]) -> Term | None:
    """Return the result of the builtin NAME, or None. CLZ and CTZ of 0 give the operand's width."""
    match = re.fullmatch(r"(POPCOUNT|PARITY|CLZ|CTZ|FFS|BSWAP)(L|LL|IMAX|\d+)?", name)
    if not match:
        return None
    kind, value = match[1], values[0]
    if kind == "BSWAP":
        return terms.concatenate([terms.extract_bits(value, low, 8) for low in range(0, width, 8)])
    bits = [terms.extract_bits(value, low, 1) for low in range(value.width)]
    if kind in ("POPCOUNT", "PARITY"):
        count_width = value.width.bit_length() if kind == "POPCOUNT" else 1
        return terms.resize(reduce(terms.build_sum,
                                   (terms.resize(bit, count_width) for bit in bits)), width)
    result = (terms.resize(values[1], width, True) if len(values) > 1
              else terms.build_constant(0 if kind == "FFS" else value.width, width))
    for count, bit in reversed(list(enumerate(bits[::-1] if kind == "CLZ" else bits))):
        result = terms.build_select(terms.build_is_zero(bit), result,
                                    terms.build_constant(count + (kind == "FFS"), width))
    return result
