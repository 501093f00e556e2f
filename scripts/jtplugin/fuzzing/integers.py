"""C integer expressions that carry their bounds, so that none has undefined behaviour."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Type:
    bits: int
    signed: bool

    def __str__(self) -> str:
        return "_Bool" if self.bits == 1 else f"{'i' if self.signed else 'u'}{self.bits}"

    @property
    def low(self) -> int:
        return -(1 << self.bits - 1) if self.signed else 0

    @property
    def high(self) -> int:
        return (1 << self.bits - self.signed) - 1

    def contains(self, low: int, high: int) -> bool:
        return self.low <= low and high <= self.high

    def wrap(self, value: int) -> int:
        return (value - self.low) % (1 << self.bits) + self.low

    def promote(self) -> "Type":
        return INT if self.bits < 32 else self


BOOL, BYTE, SHORT = Type(1, False), Type(8, False), Type(16, True)
INT, LONG, INT128 = Type(32, True), Type(64, True), Type(128, True)
TYPES = [Type(bits, signed) for bits in (8, 16, 32, 64) for signed in (True, False)]
# _BitInt types. They are wider than int and differ from every standard precision, so the usual
# arithmetic conversions depend on the precision alone.
BIT_PRECISE_WIDTHS = (37, 61, 65, 100, 129, 200)


@dataclass(frozen=True)
class Integer:
    """An expression without side effects, whose value is always within [low, high]."""
    text: str
    type: Type
    low: int
    high: int

    def __str__(self) -> str:
        return self.text


def make_varying(text: str, type_: Type) -> Integer:
    return Integer(text, type_, type_.low, type_.high)


def make_bounded(text: str, type_: Type, low: int, high: int) -> Integer:
    """Return an expression in [LOW, HIGH], or of any value if that interval overflows TYPE_."""
    fits = type_.contains(low, high)
    return Integer(text, type_, low, high) if fits else make_varying(text, type_)


def make_boolean(condition: str) -> Integer:
    return Integer(f"({condition})", INT, 0, 1)


def make_literal(value: int, type_: Type = INT) -> Integer:
    type_ = type_.promote()
    value = type_.wrap(value)
    suffix = ("" if type_.signed else "U") + ("LL" if type_.bits == 64 else "")
    if type_.bits == 128:
        upper, lower = divmod(value % (1 << 128), 1 << 64)
        text = f"({type_})((u128){upper}ULL << 64 | {lower}ULL)"
    elif type_.bits in BIT_PRECISE_WIDTHS:
        text = f"(({type_}){value}wb)"
    elif type_.signed and value == type_.low:
        text = f"({value + 1}{suffix} - 1)"
    else:
        text = f"{value}{suffix}" if value >= 0 else f"({value}{suffix})"
    return Integer(text, type_, value, value)


def make_cast(value: Integer, type_: Type) -> Integer:
    if value.type == type_:
        return value
    return make_bounded(f"({type_}){value}", type_, value.low, value.high)


def convert_operands(left: Integer, right: Integer) -> tuple[Integer, Integer]:
    """Apply the usual arithmetic conversions, which stay implicit in the text."""
    common = max(left.type.promote(), right.type.promote(), key=lambda t: (t.bits, not t.signed))
    return (make_bounded(left.text, common, left.low, left.high),
            make_bounded(right.text, common, right.low, right.high))


def make_arithmetic(left: Integer, operator: str, right: Integer, wraps: bool) -> Integer:
    """OPERATOR is +, - or *. A signed result that may overflow uses unsigned, unless WRAPS."""
    left, right = convert_operands(left, right)
    extremes = [{"+": a + b, "-": a - b, "*": a * b}[operator]
                for a in (left.low, left.high) for b in (right.low, right.high)]
    type_ = left.type
    if type_.signed and not wraps and not type_.contains(min(extremes), max(extremes)):
        unsigned = Type(type_.bits, False)
        return make_varying(f"({type_})(({unsigned}){left} {operator} ({unsigned}){right})", type_)
    return make_bounded(f"({left} {operator} {right})", type_, min(extremes), max(extremes))


def make_bitwise(left: Integer, operator: str, right: Integer) -> Integer:
    left, right = convert_operands(left, right)
    text = f"({left} {operator} {right})"
    highs = [each.high for each in (left, right) if each.low >= 0]
    if operator == "&" and highs:
        return Integer(text, left.type, 0, min(highs))
    if len(highs) == 2:
        return Integer(text, left.type, 0, (1 << max(highs).bit_length()) - 1)
    return make_varying(text, left.type)


def shift_right(value: Integer, count: Integer) -> Integer:
    """COUNT must be less than the precision of the promoted VALUE."""
    return Integer(f"({value} >> {count})", value.type.promote(), min(value.low >> count.low, 0),
                   max(value.high >> count.low, 0))


def shift_left(value: Integer, count: Integer) -> Integer:
    """COUNT must be less than the precision of the promoted VALUE."""
    type_ = value.type.promote()
    if value.low >= 0 and value.high << count.high <= type_.high:
        return Integer(f"({value} << {count})", type_, 0, value.high << count.high)
    return make_varying(f"({type_})((u{type_.bits}){value} << {count})", type_)


def make_division(value: Integer, operator: str, divisor: int) -> Integer:
    """OPERATOR is / or %. DIVISOR is an int other than 0 and -1."""
    left, right = convert_operands(value, make_literal(divisor))
    text = f"({left} {operator} {right})"
    if right.low != right.high:  # a negative divisor that became unsigned
        return make_varying(text, left.type)
    size = abs(divisor)
    magnitude = size - 1 if operator == "%" else max(-left.low, left.high) // size
    negative = left.low < 0 or divisor < 0
    return make_bounded(text, left.type, -magnitude if negative else 0, magnitude)


def make_select(condition: str, left: Integer, right: Integer) -> Integer:
    left, right = convert_operands(left, right)
    return Integer(f"({condition} ? {left} : {right})", left.type, min(left.low, right.low),
                   max(left.high, right.high))


def make_abs(value: Integer, wraps: bool) -> Integer:
    if value.low >= 0:
        return value
    return make_select(f"{value} < 0", make_arithmetic(make_literal(0), "-", value, wraps), value)


def fit_lvalue(value: Integer, lvalue: Integer) -> Integer:
    """Reduce VALUE to the range of LVALUE, which may be narrower than its type."""
    is_varying = (lvalue.low, lvalue.high) == (lvalue.type.low, lvalue.type.high)
    if is_varying or (lvalue.low <= value.low and value.high <= lvalue.high):
        return value
    if lvalue.low <= SHORT.low:
        return make_cast(value, SHORT)
    return make_bitwise(value, "&", make_literal(lvalue.high))
