// How the values of GIMPLE types are encoded as the core's bit patterns of at most 64 bits.
//
// A wider integer type, or a binary float type other than IEEE single and double, is embedded: its
// values are represented by signed 64-bit integers or IEEE doubles that have the same order. Small
// integers represent themselves. Any other constant is an anchor, whose key is a monotonic function
// of its magnitude. Anchors keep a minimum distance, which leaves a key for every runtime value
// that one query can order between them. Only comparisons, and operations that commute with an
// order embedding, may be applied to keys directly.
#ifndef JT_ENCODING_H
#define JT_ENCODING_H

#include "gcc/common/cfg_map.h"

enum class Representation : uint8_t {
    NOT_MODELED,
    INTEGER,
    FLOAT,
    EMBEDDED_INTEGER,
    EMBEDDED_FLOAT
};

[[nodiscard]] Representation get_representation(tree type);

// Returns the width of terms of TYPE, or 0 if it is not modeled.
[[nodiscard]] unsigned get_term_width(tree type);

// Whether the same bits in memory have the same encoding as values of types A and B.
[[nodiscard]] bool have_same_encoding(tree a, tree b);

// The anchors of one order embedding, by ascending key.
class AnchorSet {
  public:
    struct Anchor {
        uint64_t key;
        tree constant; // its sign is irrelevant
    };

    // Returns false if ANCHOR is too close to a different one.
    [[nodiscard]] bool add(Anchor anchor);
    // Returns the nearest anchor at or above KEY if IS_UPPER, else at or below it; or null.
    [[nodiscard]] const Anchor *find_nearest(uint64_t key, bool is_upper) const;
    [[nodiscard]] bool is_empty() const { return anchors.is_empty(); }

  private:
    auto_vec<Anchor> anchors;
};

class Encoding {
  public:
    // CONSTANT is an INTEGER_CST or a REAL_CST of a modeled type.
    [[nodiscard]] std::optional<uint64_t> encode(tree constant);
    // Returns null unless PATTERN denotes exactly one known value, which is not a NaN.
    [[nodiscard]] tree decode(tree type, uint64_t pattern);
    // Whether PATTERN is a key beyond a limit of TYPE, which decodes to that limit.
    [[nodiscard]] bool is_beyond_limit(tree type, uint64_t pattern);

    // Both round outward. RANGE must not be undefined or empty.
    [[nodiscard]] Range encode_range(tree type, const vrange &range);
    [[nodiscard]] value_range decode_range(tree type, const Range &range);

  private:
    AnchorSet integer_anchors, float_anchors;

    // In these four, an upper bound is rounded up and a lower bound down.
    int64_t encode_integer_bound(const widest_int &bound, bool is_upper) const;
    wide_int decode_integer_bound(tree type, int64_t key, bool is_upper) const;
    uint64_t encode_float_bound(tree type, const REAL_VALUE_TYPE &bound, bool is_upper);
    REAL_VALUE_TYPE decode_float_bound(tree type, uint64_t pattern, bool is_upper);

    AnchorSet &get_float_anchors();
    Range encode_integer_range(tree type, const irange &range) const;
    Range encode_float_range(tree type, const frange &range);
    int_range_max decode_integer_range(tree type, const Range &range) const;
    frange decode_float_range(tree type, const Range &range);
};

#endif
