/* Each change makes the source pointer invariant. FRE could then move its load over the back edge,
   past the store of an earlier call. Each call accesses only one of its pointers. */
/* { dg-do run } */
static inline __attribute__((always_inline)) int access_slot(int *restrict target,
                                                             int *restrict source, int is_read) {
    if (is_read)
        return *source;
    *target = 1;
    return 0;
}

volatile short counter;
#define COUNT_4 counter++, counter++, counter++, counter++

__attribute__((noipa)) int run_versioned(int **targets, int **sources, int *slot, short *is_read,
                                         int mode, int count) {
    int sum = 0;
    *slot = 5;
    for (int i = 0; i < count; i++) {
        int *source = slot;
        if (mode)
            source = sources[i];
        sum += access_slot(targets[i], source, is_read[i]);
    }
    return sum;
}

__attribute__((noipa)) int run_peeled(int **targets, int *source, int *slot, short *is_read,
                                      int count) {
    int sum = 0, is_first = 1;
    for (int i = 0; i < count; i++) {
        sum += access_slot(targets[i], source, is_read[i]);
        if (is_first)
            *slot = 5;
        is_first = 0;
        source = slot;
    }
    return sum;
}

__attribute__((noipa)) int run_decided_without_copy(int **targets, int **sources, int *slot,
                                                    short *is_read, short *keys, int count) {
    int sum = 0;
    *slot = 5;
    for (int i = 0; i < count; i++) {
        int *source = slot, low, high;
        if (keys[i] > 3) {
            low = keys[i], high = keys[i + 8];
            if (low > high)
                continue;
            counter++;
        } else {
            high = keys[i], low = keys[i + 2];
            if (low > high)
                continue;
            counter = 9;
        }
        COUNT_4, COUNT_4;
        if (low > high)
            source = sources[i];
        sum += access_slot(targets[i], source, is_read[i]);
    }
    return sum;
}

__attribute__((noipa)) int run_threaded_before_loop(int **targets, int **sources, int *slot,
                                                    short *is_read, int key, int count) {
    int sum = 0, mode;
    if (key > 3)
        mode = 0, counter = 1;
    else
        mode = is_read[5], counter += 2;
    COUNT_4;
    if (key <= 3)
        return mode;
    *slot = 5;
    for (int i = 0; i < count; i++) {
        __asm__ volatile(""); /* prevents versioning */
        int *source = slot;
        if (mode)
            source = sources[i];
        sum += access_slot(targets[i], source, is_read[i]);
    }
    return sum;
}

int main(void) {
    int slot = 0, unused = 0;
    int *targets[] = {&unused, &slot, &unused};
    short is_read[16] = {0, 0, 1};
    /* One bit for each failure. */
    return (run_versioned(targets + 1, 0, &slot, is_read + 1, 0, 2) != 1) |
           (run_peeled(targets, &unused, &slot, is_read, 3) != 1) << 1 |
           (run_decided_without_copy(targets + 1, 0, &slot, is_read + 1, is_read + 1, 2) != 1) << 2 |
           (run_threaded_before_loop(targets + 1, 0, &slot, is_read + 1, 4, 2) != 1) << 3;
}
