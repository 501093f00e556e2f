/* Addresses of different objects may be equal, although GCC's folder says that they are not. */
/* { dg-do run } */
/* { dg-additional-options "-fmerge-all-constants" } */
__attribute__((noipa)) void consume(int) {}

__attribute__((noipa)) int are_equal(const void *left, const void *right) { return left == right; }

/* The loop keeps GCC from comparing the constants itself. */
#define DEFINE_COMPARISON(name, a, b, offset)                                                      \
    __attribute__((noipa)) void name(int is_swapped, int count) {                                  \
        __attribute__((unused)) int local_a[8], local_b[8];                                        \
        const void *left, *right;                                                                  \
        if (is_swapped)                                                                            \
            consume(1), left = b + offset, right = a;                                              \
        else                                                                                       \
            consume(2), consume(3), left = a + offset, right = b;                                  \
        int expected = are_equal(left, right);                                                     \
        for (int i = 0; i < count; i++)                                                            \
            consume(4), consume(5), consume(6), consume(7), consume(8), consume(9);                \
        if (left == right)                                                                         \
            consume(10), expected--;                                                               \
        if (expected)                                                                              \
            __builtin_abort();                                                                     \
    }

int global_a[8], global_b[8];
__attribute__((section("empty_objects"))) int empty_a[0], empty_b[0];
static const int constant_a[4] = {1, 2, 3, 4};
static const unsigned constant_b[4] = {1, 2, 3, 4};

DEFINE_COMPARISON(compare_globals, global_a, global_b, 8)
DEFINE_COMPARISON(compare_locals, local_a, local_b, 8)
DEFINE_COMPARISON(compare_empty_objects, empty_a, empty_b, 0)
DEFINE_COMPARISON(compare_merged_constants, constant_a, constant_b, 0)

int main(void) {
    for (int is_swapped = 0; is_swapped < 2; is_swapped++) {
        compare_globals(is_swapped, 1);
        compare_locals(is_swapped, 1);
        compare_empty_objects(is_swapped, 1);
        compare_merged_constants(is_swapped, 1);
    }
}
