/* In a copy for one outcome of a comparison, GCC would bound an operand of the compared result,
   although the other operand has made that result a NaN. */
/* { dg-do run } */
volatile int sink;

__attribute__((noipa)) void record_event(int) {}

/* They make the block too large for GCC's own threader. */
#define FOUR_STORES sink = 1, sink = 2, sink = 3, sink = 4

#define DEFINE_FUNCTION(name, condition, use)                                                      \
    __attribute__((noipa)) int name(double a, double b) {                                          \
        int is_set = 0;                                                                            \
        if (condition)                                                                             \
            is_set = 1, record_event(1);                                                           \
        FOUR_STORES, FOUR_STORES, FOUR_STORES, FOUR_STORES;                                        \
        int result = use;                                                                          \
        if (is_set)                                                                                \
            record_event(2);                                                                       \
        return result;                                                                             \
    }

DEFINE_FUNCTION(subtract_nan, !(b > 1) && !(a - b >= 1), a > 50)
DEFINE_FUNCTION(multiply_by_infinity, !__builtin_islessequal(a * __builtin_inf(), 0), 1 / a < 0)

int main(void) {
    if (!subtract_nan(100, __builtin_nan("")) || !multiply_by_infinity(-0.0, 0))
        __builtin_abort();
}
