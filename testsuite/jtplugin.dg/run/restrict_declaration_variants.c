/* An inlined restrict parameter that points to a local or global declaration does not hold across
   iterations. These are variants of restrict_global_field.c and restrict_global_copy.c. */
/* { dg-do run } */
#include "check.h"

struct state {
    int step_count, level, padding[6];
} global_state;

/* A call accesses either *STATE or *OUTPUT, so the two may overlap. Each loop has its own
   step function: with two callers GCC splits or clones it, which loses the restrict tags. */
#define DEFINE_FIELD_STEP(name)                                                                    \
    static inline int name(struct state *restrict state, int *restrict output, int value) {        \
        if (value < 0)                                                                             \
            return state->level == 2 ? ({ __asm__ volatile("nop"); 100; }) : 1;                    \
        *output = value;                                                                           \
        return 0;                                                                                  \
    }

#define DEFINE_COPY_STEP(name)                                                                     \
    static inline int name(struct state *restrict state, int *restrict output, long value) {       \
        if (value >= 0) {                                                                          \
            *output = value;                                                                       \
            return 0;                                                                              \
        }                                                                                          \
        struct state copy = *state;                                                                \
        if (copy.level == 2) {                                                                     \
            __asm__ volatile("nop" : : "m"(copy));                                                 \
            return 100;                                                                            \
        }                                                                                          \
        return 1;                                                                                  \
    }

OPAQUE void init_state(struct state *state, int **outputs) {
    *state = (struct state){};
    outputs[1] = &state->level;
}

/* The test before the loop reads OBJECT directly. It must not decide the test in the step. */
#define DEFINE_LOOP(name, define, object)                                                          \
    define(name##_step)                                                                            \
    OPAQUE int name(int **outputs, const long *values, int count) {                                \
        struct state local_state;                                                                  \
        int sum = 0;                                                                               \
        init_state(&object, outputs);                                                              \
        if (object.level == 2)                                                                     \
            return -1;                                                                             \
        for (int index = 0; index < count; index++)                                                \
            sum += name##_step(&object, outputs[index], values[index]);                            \
        return sum;                                                                                \
    }
DEFINE_LOOP(run_local_field, DEFINE_FIELD_STEP, local_state)
DEFINE_LOOP(run_global_field, DEFINE_FIELD_STEP, global_state)
DEFINE_LOOP(run_local_copy, DEFINE_COPY_STEP, local_state)
DEFINE_LOOP(run_global_copy, DEFINE_COPY_STEP, global_state)

int main(void) {
    int *outputs[3] = {};
    const long values[] = {-1, 2, -1};
    CHECK(run_local_field(outputs, values, 3) == 101);
    CHECK(run_global_field(outputs, values, 3) == 101);
    CHECK(run_local_copy(outputs, values, 3) == 101);
    CHECK(run_global_copy(outputs, values, 3) == 101);
}
