// Converting constants and GCC's value ranges to and from the core's patterns and ranges.
#include "gcc/import/encoding.h"

extern "C" {
#include "core/range/compare.h"
}

namespace {

// A query orders far fewer values than this, so it cannot conclude that a gap is empty.
constexpr uint64_t MIN_ANCHOR_DISTANCE = 1 << 20;
constexpr unsigned MAX_ANCHORS = 64;
// Integers of smaller magnitude are their own keys. All keys are at most MAX_INTEGER_KEY.
constexpr uint64_t EXACT_INTEGER_LIMIT = uint64_t(1) << 59;
constexpr uint64_t MAX_INTEGER_KEY = uint64_t(1) << 62;

// Above the exact limit, the key is the bit length of MAGNITUDE followed by its leading bits.
uint64_t get_integer_key(const widest_int &magnitude) {
    constexpr int LEADING_BITS = 44;
    if (wi::ltu_p(magnitude, EXACT_INTEGER_LIMIT))
        return magnitude.to_uhwi();
    int length = wi::floor_log2(magnitude) + 1;
    return 2 * EXACT_INTEGER_LIMIT + (uint64_t(length) << LEADING_BITS) +
           wi::lrshift(magnitude, length - LEADING_BITS).to_uhwi();
}

widest_int get_integer_magnitude(tree constant) { return wi::abs(wi::to_widest(constant)); }

REAL_VALUE_TYPE get_float_magnitude(tree constant) {
    return real_value_abs(TREE_REAL_CST_PTR(constant));
}

bool have_same_magnitude(tree a, tree b) {
    if (TREE_CODE(a) == INTEGER_CST)
        return get_integer_magnitude(a) == get_integer_magnitude(b);
    REAL_VALUE_TYPE left = get_float_magnitude(a), right = get_float_magnitude(b);
    return real_equal(&left, &right);
}

const real_format *get_ieee_format(unsigned width) {
    return width == 32 ? &ieee_single_format : &ieee_double_format;
}

// Rounds VALUE to the IEEE format of WIDTH bits.
uint64_t get_float_pattern(const REAL_VALUE_TYPE &value, unsigned width) {
    long words[2] = {0, 0};
    real_to_target(words, &value, get_ieee_format(width));
    bool is_high_word_first = width == 64 && FLOAT_WORDS_BIG_ENDIAN;
    return uint64_t(uint32_t(words[!is_high_word_first])) << 32 |
           uint32_t(words[is_high_word_first]);
}

REAL_VALUE_TYPE get_float_value(uint64_t pattern, unsigned width) {
    long words[2];
    bool is_high_word_first = width == 64 && FLOAT_WORDS_BIG_ENDIAN;
    words[!is_high_word_first] = long(pattern >> 32);
    words[is_high_word_first] = long(uint32_t(pattern));
    REAL_VALUE_TYPE value;
    real_from_target(&value, words, get_ieee_format(width));
    return value;
}

// Returns the patterns of WIDTH bits that have one of ORDERINGS with zero.
Range get_float_class(unsigned width, unsigned orderings) {
    Range zero, patterns;
    range_set(&zero, width, 0, 0);
    compute_comparison_operand(&patterns, OP_FCMP, orderings, &zero);
    return patterns;
}

bool is_representable(tree type, const REAL_VALUE_TYPE &value) {
    REAL_VALUE_TYPE rounded = real_value_truncate(TYPE_MODE(type), value);
    return real_identical(&rounded, &value);
}

} // namespace

Representation get_representation(tree type) {
    switch (TREE_CODE(type)) {
    case REAL_TYPE: {
        const real_format *format = REAL_MODE_FORMAT(TYPE_MODE(type));
        if (format == &ieee_single_format || format == &ieee_double_format)
            return Representation::FLOAT;
        // In decimal and composite formats, equal values can behave differently.
        return format->b == 2 && format->has_inf && format->has_signed_zero &&
                       !MODE_COMPOSITE_P(TYPE_MODE(type))
                   ? Representation::EMBEDDED_FLOAT
                   : Representation::NOT_MODELED;
    }
    case INTEGER_TYPE:
    case ENUMERAL_TYPE:
    case BITINT_TYPE:
        return TYPE_PRECISION(type) <= MAX_WIDTH ? Representation::INTEGER
                                                 : Representation::EMBEDDED_INTEGER;
    case BOOLEAN_TYPE:
        return TYPE_UNSIGNED(type) && TYPE_PRECISION(type) <= MAX_WIDTH
                   ? Representation::INTEGER
                   : Representation::NOT_MODELED;
    case POINTER_TYPE:
    case REFERENCE_TYPE:
        return ADDR_SPACE_GENERIC_P(TYPE_ADDR_SPACE(TREE_TYPE(type))) &&
                       TYPE_PRECISION(type) <= MAX_WIDTH
                   ? Representation::INTEGER
                   : Representation::NOT_MODELED;
    default:
        return Representation::NOT_MODELED;
    }
}

unsigned get_term_width(tree type) {
    switch (get_representation(type)) {
    case Representation::INTEGER:
        return TYPE_PRECISION(type);
    case Representation::FLOAT:
        return REAL_MODE_FORMAT(TYPE_MODE(type)) == &ieee_single_format ? 32 : 64;
    case Representation::EMBEDDED_INTEGER:
    case Representation::EMBEDDED_FLOAT:
        return MAX_WIDTH;
    case Representation::NOT_MODELED:
        break;
    }
    return 0;
}

// As get_term_width, for a TYPE that is modeled.
static unsigned get_modeled_width(tree type) {
    unsigned width = get_term_width(type);
    gcc_assert(width > 0);
    return width;
}

bool have_same_encoding(tree a, tree b) {
    Representation representation = get_representation(a);
    if (representation == Representation::INTEGER || representation == Representation::FLOAT)
        return representation == get_representation(b) && get_term_width(a) == get_term_width(b);
    return types_compatible_p(a, b);
}

bool AnchorSet::add(Anchor anchor) {
    unsigned index = 0;
    while (index < anchors.length() && anchors[index].key + MIN_ANCHOR_DISTANCE < anchor.key)
        index++;
    if (index < anchors.length() && anchors[index].key <= anchor.key + MIN_ANCHOR_DISTANCE)
        return have_same_magnitude(anchors[index].constant, anchor.constant);
    if (anchors.length() == MAX_ANCHORS)
        return false;
    anchors.safe_insert(index, anchor);
    return true;
}

const AnchorSet::Anchor *AnchorSet::find_nearest(uint64_t key, bool is_upper) const {
    const Anchor *nearest = nullptr;
    for (const Anchor &anchor : anchors)
        if (is_upper ? anchor.key >= key && !nearest : anchor.key <= key)
            nearest = &anchor;
    return nearest;
}

AnchorSet &Encoding::get_float_anchors() {
    if (float_anchors.is_empty())
        for (const REAL_VALUE_TYPE &value : {dconst0, dconstinf})
            (void)float_anchors.add(
                {get_float_pattern(value, MAX_WIDTH), build_real(double_type_node, value)});
    return float_anchors;
}

std::optional<uint64_t> Encoding::encode(tree constant) {
    Representation representation = get_representation(TREE_TYPE(constant));
    if (representation == Representation::NOT_MODELED)
        return std::nullopt;
    unsigned width = get_modeled_width(TREE_TYPE(constant));
    if (representation == Representation::INTEGER)
        return TREE_INT_CST_LOW(constant) & get_width_mask(width);
    if (representation == Representation::EMBEDDED_INTEGER) {
        uint64_t key = get_integer_key(get_integer_magnitude(constant));
        if (key >= EXACT_INTEGER_LIMIT && !integer_anchors.add({key, constant}))
            return std::nullopt;
        return tree_int_cst_sgn(constant) < 0 ? -key : key;
    }
    uint64_t pattern = get_float_pattern(TREE_REAL_CST(constant), width);
    // GCC's ranges exclude these values under -ffinite-math-only, but its folder produces them.
    if (!real_isfinite(TREE_REAL_CST_PTR(constant)) && !HONOR_INFINITIES(constant))
        return std::nullopt;
    // Comparing a NaN must still raise its exception.
    if (real_isnan(TREE_REAL_CST_PTR(constant)))
        return flag_trapping_math || representation != Representation::FLOAT
                   ? std::nullopt
                   : std::optional(pattern);
    if (representation == Representation::EMBEDDED_FLOAT &&
        !get_float_anchors().add({pattern & ~get_sign_bit(width), constant}))
        return std::nullopt;
    return pattern;
}

tree Encoding::decode(tree type, uint64_t pattern) {
    Representation representation = get_representation(type);
    if (representation == Representation::INTEGER)
        return build_int_cstu(type, pattern);
    if (representation == Representation::EMBEDDED_INTEGER) {
        wide_int lower = decode_integer_bound(type, int64_t(pattern), false);
        return lower == decode_integer_bound(type, int64_t(pattern), true)
                   ? wide_int_to_tree(type, lower)
                   : nullptr;
    }
    Range nans = get_float_class(get_term_width(type), IF_UNORDERED);
    if (range_contains(&nans, pattern))
        return nullptr;
    REAL_VALUE_TYPE lower = decode_float_bound(type, pattern, false);
    REAL_VALUE_TYPE upper = decode_float_bound(type, pattern, true);
    return real_identical(&lower, &upper) ? build_real(type, lower) : nullptr;
}

bool Encoding::is_beyond_limit(tree type, uint64_t pattern) {
    tree value = get_representation(type) == Representation::EMBEDDED_INTEGER
                     ? decode(type, pattern)
                     : nullptr;
    return value && encode_integer_bound(wi::to_widest(value), true) != int64_t(pattern);
}

int64_t Encoding::encode_integer_bound(const widest_int &bound, bool is_upper) const {
    if (wi::neg_p(bound))
        return -encode_integer_bound(-bound, !is_upper);
    uint64_t key = get_integer_key(bound);
    const AnchorSet::Anchor *anchor = integer_anchors.find_nearest(key, is_upper);
    if (key < EXACT_INTEGER_LIMIT || (anchor && get_integer_magnitude(anchor->constant) == bound))
        return int64_t(key);
    anchor = integer_anchors.find_nearest(is_upper ? key + 1 : key - 1, is_upper);
    if (!anchor)
        return int64_t(is_upper ? MAX_INTEGER_KEY : EXACT_INTEGER_LIMIT);
    return int64_t(is_upper ? anchor->key - 1 : anchor->key + 1);
}

wide_int Encoding::decode_integer_bound(tree type, int64_t key, bool is_upper) const {
    wide_int minimum = wi::min_value(TYPE_PRECISION(type), TYPE_SIGN(type));
    wide_int maximum = wi::max_value(TYPE_PRECISION(type), TYPE_SIGN(type));
    widest_int value = absu_hwi(key);
    if (absu_hwi(key) >= EXACT_INTEGER_LIMIT) {
        bool rounds_away = is_upper == (key > 0);
        const AnchorSet::Anchor *anchor = integer_anchors.find_nearest(absu_hwi(key), rounds_away);
        if (!anchor && rounds_away)
            return is_upper ? maximum : minimum;
        value = anchor ? get_integer_magnitude(anchor->constant) : widest_int(EXACT_INTEGER_LIMIT);
    }
    if (key < 0)
        value = -value;
    value = wi::smax(value, widest_int::from(minimum, TYPE_SIGN(type)));
    value = wi::smin(value, widest_int::from(maximum, TYPE_SIGN(type)));
    return wide_int::from(value, TYPE_PRECISION(type), SIGNED);
}

uint64_t Encoding::encode_float_bound(tree type, const REAL_VALUE_TYPE &bound, bool is_upper) {
    unsigned width = get_modeled_width(type);
    if (real_isneg(&bound))
        return get_sign_bit(width) | encode_float_bound(type, real_value_negate(&bound), !is_upper);
    uint64_t key = get_float_pattern(bound, width);
    if (get_representation(type) == Representation::FLOAT)
        return key;
    const AnchorSet &anchors = get_float_anchors();
    const AnchorSet::Anchor *anchor = anchors.find_nearest(key, is_upper);
    REAL_VALUE_TYPE magnitude = get_float_magnitude(anchor->constant);
    // An anchor with the key of BOUND may lie on either side of it.
    if (real_compare(is_upper ? LT_EXPR : GT_EXPR, &magnitude, &bound)) {
        anchor = anchors.find_nearest(is_upper ? key + 1 : key - 1, is_upper);
        magnitude = get_float_magnitude(anchor->constant);
    }
    return real_equal(&magnitude, &bound) ? anchor->key
           : is_upper                     ? anchor->key - 1
                                          : anchor->key + 1;
}

REAL_VALUE_TYPE Encoding::decode_float_bound(tree type, uint64_t pattern, bool is_upper) {
    unsigned width = get_modeled_width(type);
    if (pattern & get_sign_bit(width)) {
        REAL_VALUE_TYPE magnitude =
            decode_float_bound(type, pattern ^ get_sign_bit(width), !is_upper);
        return real_value_negate(&magnitude);
    }
    if (get_representation(type) == Representation::FLOAT)
        return get_float_value(pattern, width);
    // The search ends at zero or infinity, which every format represents.
    for (uint64_t key = pattern;;) {
        const AnchorSet::Anchor *anchor = get_float_anchors().find_nearest(key, is_upper);
        REAL_VALUE_TYPE magnitude = get_float_magnitude(anchor->constant);
        if (is_representable(type, magnitude))
            return magnitude;
        key = is_upper ? anchor->key + 1 : anchor->key - 1;
    }
}

Range Encoding::encode_integer_range(tree type, const irange &range) const {
    bool is_embedded = get_representation(type) == Representation::EMBEDDED_INTEGER;
    auto encode_bound = [&](const wide_int &bound, bool is_upper) -> WideInt {
        if (is_embedded)
            return encode_integer_bound(widest_int::from(bound, TYPE_SIGN(type)), is_upper);
        return TYPE_UNSIGNED(type) ? WideInt(bound.to_uhwi()) : WideInt(bound.to_shwi());
    };
    Range result;
    range_clear(&result, get_term_width(type));
    for (unsigned i = 0; i < range.num_pairs(); i++)
        range_add_wrapped(&result, {encode_bound(range.lower_bound(i), false),
                                    encode_bound(range.upper_bound(i), true)});
    if (!is_embedded) {
        irange_bitmask bits = range.get_bitmask();
        uint64_t known = ~bits.mask().to_uhwi(), value = bits.value().to_uhwi();
        range_restrict_bits(&result, {known & ~value, known & value});
    }
    return result;
}

Range Encoding::encode_float_range(tree type, const frange &range) {
    unsigned width = get_modeled_width(type);
    Range result;
    range_clear(&result, width);
    if (range.maybe_isnan())
        result = get_float_class(width, IF_UNORDERED);
    if (range.known_isnan())
        return result;
    uint64_t sign = get_sign_bit(width);
    uint64_t lower = encode_float_bound(type, range.lower_bound(), false);
    uint64_t upper = encode_float_bound(type, range.upper_bound(), true);
    if (!(upper & sign))
        range_add(&result, lower & sign ? 0 : lower, upper);
    if (lower & sign)
        range_add(&result, upper & sign ? upper : sign, lower);
    return result;
}

Range Encoding::encode_range(tree type, const vrange &range) {
    if (SCALAR_FLOAT_TYPE_P(type))
        return encode_float_range(type, as_a<frange>(range));
    if (!POINTER_TYPE_P(type))
        return encode_integer_range(type, as_a<irange>(range));
    Range result;
    const prange &pointers = as_a<prange>(range);
    range_set(&result, get_term_width(type), pointers.lower_bound().to_uhwi(),
              pointers.upper_bound().to_uhwi());
    return result;
}

int_range_max Encoding::decode_integer_range(tree type, const Range &range) const {
    bool is_embedded = get_representation(type) == Representation::EMBEDDED_INTEGER;
    unsigned precision = TYPE_PRECISION(type);
    auto decode_bound = [&](WideInt bound, bool is_upper) -> wide_int {
        return is_embedded ? decode_integer_bound(type, int64_t(bound), is_upper)
                           : wide_int(wi::uhwi(uint64_t(bound), precision));
    };
    WideInterval pieces[MAX_RANGE_PIECES];
    int_range_max result;
    for (unsigned i = range_split_at_sign(&range, is_embedded, pieces); i--;)
        result.union_(int_range<1>(type, decode_bound(pieces[i].lo, false),
                                   decode_bound(pieces[i].hi, true)));
    if (!is_embedded && (range.bits.zeros | range.bits.ones))
        result.update_bitmask(
            irange_bitmask(wi::uhwi(range.bits.ones, precision),
                           wi::uhwi(~(range.bits.zeros | range.bits.ones), precision)));
    return result;
}

frange Encoding::decode_float_range(tree type, const Range &range) {
    Range nans = get_float_class(range.width, IF_UNORDERED);
    Range numbers = get_float_class(range.width, IF_ORDERED);
    range_intersect(&numbers, &range);
    frange result(type);
    if (!numbers.count)
        return result;
    // In the signed view, the negative patterns come first, by descending value.
    WideInterval by_pattern = range_get_hull(&numbers, false),
                 by_sign = range_get_hull(&numbers, true);
    uint64_t mask = get_width_mask(range.width);
    uint64_t lower = by_sign.lo < 0 ? uint64_t(by_pattern.hi) : uint64_t(by_pattern.lo);
    uint64_t upper = uint64_t(by_sign.hi >= 0 ? by_sign.hi : by_sign.lo) & mask;
    result.set(type, decode_float_bound(type, lower, false), decode_float_bound(type, upper, true),
               nan_state(range_intersects(&range, &nans)));
    return result;
}

value_range Encoding::decode_range(tree type, const Range &range) {
    if (SCALAR_FLOAT_TYPE_P(type))
        return {decode_float_range(type, range)};
    if (!POINTER_TYPE_P(type))
        return {decode_integer_range(type, range)};
    WideInterval hull = range_get_hull(&range, false);
    return {prange(type, wi::uhwi(uint64_t(hull.lo), range.width),
                   wi::uhwi(uint64_t(hull.hi), range.width))};
}
