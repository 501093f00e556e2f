/* Each loop is versioned on a test that never runs, and whose operand is valid only under its
   guard. The test before the loop must not imply anything about the limit. */
/* { dg-do run } */
#define DEFINE_LOOP(name, guarded)                                                                 \
    __attribute__((noipa)) void name(int *output, const unsigned *guards, int *quotients,          \
                                     int count, unsigned value, unsigned limit) {                  \
        for (int i = 0; i < count; i++) {                                                          \
            if (guards[i]) {                                                                       \
                guarded;                                                                           \
            }                                                                                      \
            quotients[i] = limit / 16 + i;                                                         \
        }                                                                                          \
    }

union {
    _Bool flag;
    unsigned char byte;
} overlay = {.byte = 100};

DEFINE_LOOP(assumed, output[i] = 2; __attribute__((assume(value <= 10)));
            if (value == limit) output[i + 4] = 1)
DEFINE_LOOP(unreachable, output[i] = 2; if (value > 10) __builtin_unreachable();
            if (value == limit) output[i + 4] = 1)
DEFINE_LOOP(inactive_member, if (overlay.flag == limit) output[i] = 1)

int first[4], second[4];

/* Where the pointer equals the end of one array, it may point to the other. */
#define DEFINE_ADJACENT(name, before, after)                                                       \
    __attribute__((noipa)) int name(int *pointer, const long *guards, long *output, int count) {   \
        int sum = 0;                                                                               \
        for (int i = 0; i < count; i++) {                                                          \
            if (guards[i]) {                                                                       \
                output[i] = 2;                                                                     \
                if (pointer == before + 4)                                                         \
                    output[i + 4] = 1;                                                             \
            }                                                                                      \
            after[0] = i;                                                                          \
            *pointer = 100;                                                                        \
            sum += after[0];                                                                       \
        }                                                                                          \
        return sum;                                                                                \
    }

DEFINE_ADJACENT(store_to_second, first, second)
DEFINE_ADJACENT(store_to_first, second, first)

int main(void) {
    typeof(assumed) *const loops[] = {assumed, unreachable, inactive_member};
    for (int i = 0; i < 3; i++) {
        int output[8], quotients[4];
        loops[i](output, (unsigned[4]){}, quotients, 4, 100, 100);
        if (quotients[0] != 6)
            __builtin_abort();
    }
    long output[8], guards[4] = {};
    if (store_to_second(second, guards, output, 4) != 400 ||
        store_to_first(first, guards, output, 4) != 400)
        __builtin_abort();
}
