/* A range that yields std::optional; threading the engaged flag leaves a counted loop. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized -std=c++23" } */
#include <optional>
struct index_range {
    int index, end;
    std::optional<int> get_next() {
        if (index < end)
            return index++;
        return std::nullopt;
    }
};
void scale_values(float *__restrict output, const float *input, int count) {
    index_range range{0, count};
    while (auto index = range.get_next())
        output[*index] = input[*index] * 2.0f;
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */
