"""The semantics of binary floating-point types. A value is the bit vector of its encoding."""

from .gimple import Type
from .terms import BOOLEAN, Term, TermTable

ARITHMETIC = {"plus_expr": "fp.add", "minus_expr": "fp.sub", "mult_expr": "fp.mul",
              "rdiv_expr": "fp.div"}
ORDERED = {"lt_expr": "fp.lt", "le_expr": "fp.leq", "gt_expr": "fp.gt", "ge_expr": "fp.geq",
           "eq_expr": "fp.eq"}
INVERSES = {"ne_expr": "eq_expr", "unlt_expr": "ge_expr", "unle_expr": "gt_expr",
            "ungt_expr": "le_expr", "unge_expr": "lt_expr", "uneq_expr": "ltgt_expr",
            "ordered_expr": "unordered_expr"}
COMPARISONS = {*ORDERED, *INVERSES, *INVERSES.values()}


def format_conversion(float_type: Type, name: str = "to_fp") -> str:
    return f"(_ {name} {float_type.exponent_width} {float_type.precision})"


def has_explicit_integer_bit(float_type: Type) -> bool:
    return float_type.width > float_type.exponent_width + float_type.precision


def format_decoded(float_type: Type, index: int = 0) -> str:
    """Return a template for the number that argument INDEX encodes."""
    bits = f"{{{index}}}"
    if has_explicit_integer_bit(float_type):
        bits = (f"(concat ((_ extract {float_type.width - 1} {float_type.precision}) {bits}) "
                f"((_ extract {float_type.precision - 2} 0) {bits}))")
    return f"({format_conversion(float_type)} {bits})"


def encode_number(terms: TermTable, float_type: Type, template: str, *arguments: Term) -> Term:
    # Z3 leaves the encoding of a NaN unspecified, which its simplifier cannot fold.
    width = float_type.exponent_width + float_type.precision
    bits = terms.build(f"(let ((r {template})) (ite (fp.isNaN r) (bvnot (_ bv0 {width})) "
                       "(fp.to_ieee_bv r)))", width, *arguments)
    if not has_explicit_integer_bit(float_type):
        return bits
    fraction_width = float_type.precision - 1
    exponent = terms.extract_bits(bits, fraction_width, float_type.exponent_width)
    return terms.concatenate([
        terms.extract_bits(bits, fraction_width, float_type.exponent_width + 1),
        terms.build_flag(terms.build_not(terms.build_is_zero(exponent)), 1),
        terms.extract_bits(bits, 0, fraction_width)])


def classify_float(terms: TermTable, predicate: str, float_type: Type, value: Term) -> Term:
    return terms.build(f"(fp.{predicate} {format_decoded(float_type)})", BOOLEAN, value)


def compare_floats(terms: TermTable, code: str, float_type: Type, left: Term, right: Term) -> Term:
    if code in INVERSES:
        return terms.build_not(compare_floats(terms, INVERSES[code], float_type, left, right))
    if code == "unordered_expr":
        return terms.build_or(*(classify_float(terms, "isNaN", float_type, value)
                                for value in (left, right)))
    if code == "ltgt_expr":
        return terms.build_or(*(compare_floats(terms, each, float_type, left, right)
                                for each in ("lt_expr", "gt_expr")))
    return terms.build(f"({ORDERED[code]} {format_decoded(float_type)} "
                       f"{format_decoded(float_type, 1)})", BOOLEAN, left, right)


def encode_float_operation(terms: TermTable, code: str, result: Type, source: Type,
                           values: list[Term]) -> Term | None:
    """Return the result of CODE on VALUES, of which the first has type SOURCE; or None."""
    sign_bit = terms.build_constant(1 << (result.width - 1), result.width)
    if code == "float_expr" and source.is_integral and result.kind == "float":
        conversion = format_conversion(result, "to_fp" if source.is_signed else "to_fp_unsigned")
        return encode_number(terms, result, f"({conversion} RNE {{0}})", *values)
    if source.kind != "float":
        return None
    operand = format_decoded(source)
    if code == "fix_trunc_expr":
        name = "fp.to_sbv" if result.is_signed else "fp.to_ubv"
        return terms.build(f"((_ {name} {result.width}) RTZ {operand})", result.width, *values)
    if result.kind != "float":
        return None
    match code:
        case "negate_expr":
            return terms.build("bvxor", result.width, values[0], sign_bit)
        case "abs_expr":
            return terms.build("bvand", result.width, values[0], terms.add_offset(sign_bit, -1))
        case "nop_expr" | "convert_expr":
            return encode_number(terms, result, f"({format_conversion(result)} RNE {operand})",
                                 *values)
        case _ if code in ARITHMETIC:
            return encode_number(terms, result, f"({ARITHMETIC[code]} RNE {operand} "
                                                f"{format_decoded(source, 1)})", *values)
    return None
