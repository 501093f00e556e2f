/* After a thread to its exit test, GCC unrolls the caller's loop, and gives both copies of each
   inner loop the same restrict tags. Each call accesses only one of its pointers. */
/* { dg-do run } */
static inline __attribute__((always_inline)) int access_slots(int *restrict target,
                                                              int *restrict source, int is_read) {
    if (is_read) {
        int sum = 0;
        for (int i = 0; i < 2; i++)
            sum += source[i];
        return sum;
    }
    for (int i = 0; i < 50; i++)
        target[i] = 1;
    return 0;
}

short counter;

__attribute__((noipa)) int store_then_load(int *target, int *slot, int *next_target) {
    int *source = next_target;
    int is_read = 0, result;
    *slot = 5;
    for (;;) {
        result = access_slots(target, source, is_read);
        if (is_read)
            break;
        is_read = 1;
        target = next_target;
        source = slot;
        counter++;
    }
    return result;
}

int main(void) {
    int slots[64] = {0}, unused_target[64];
    if (store_then_load(slots, slots, unused_target) != 2)
        __builtin_abort();
}
