/* An inlined function's restrict holds for one call, not from one iteration of a loop to the
   next. */
/* { dg-do run } */

static inline int peek(int *restrict to, int *restrict from, int value) {
    if (value) {
        *to = value;
        return 0;
    }
    return *from;
}

__attribute__((noipa)) void tick(void) { __asm__ volatile("" ::: "memory"); }

__attribute__((noipa)) int counting_state_machine(int *to, int *from, int iterations) {
    int digits = 0, state = 0;
    while (iterations--) {
        digits = digits * 10 + peek(to, from, state == 1 ? 9 : 0);
        if (state == 2) {
            tick();
            state = 0;
        } else {
            state++;
        }
    }
    return digits;
}

__attribute__((noipa)) int switch_state_machine(int *to, int *from, int iterations) {
    int digits = 0, state = 0;
    while (iterations--) {
        int next, value = 0;
        switch (state) {
        case 0: tick(); next = 1; break;
        case 1: next = 2; value = 9; break;
        case 2: next = 3; break;
        default: tick(); next = 0;
        }
        digits = digits * 10 + peek(to, from, value);
        state = next;
    }
    return digits;
}

static inline int is_clear(int *restrict to, int *restrict from, int value) {
    if (value) {
        *to = value;
        return 0;
    }
    return *from == 0;
}

int hits;
__attribute__((noipa)) void hit(void) { hits++; }

__attribute__((noipa)) void tested_load(int *to, int *from, const char *values) {
    *from = 0;
    for (; *values != 2; values++)
        if (is_clear(to, from, *values))
            hit();
}

int main(void) {
    int x = 1, y = 1;
    if (counting_state_machine(&x, &x, 3) != 109 || switch_state_machine(&y, &y, 3) != 109)
        __builtin_abort();
    tested_load(&x, &x, "\1\0\2");
    if (hits)
        __builtin_abort();
    return 0;
}
