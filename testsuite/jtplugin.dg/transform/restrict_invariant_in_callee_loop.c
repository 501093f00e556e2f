/* A thread makes the source pointer invariant, and its load is in a loop of the inlined function. */
/* { dg-do run } */
/* { dg-additional-options "-fno-tree-vectorize" } */
static inline __attribute__((always_inline)) int
access_slots(int *restrict target, int *restrict source, int is_read, int length) {
    int sum = 0;
    for (int i = 0; i < length; i++) {
        if (is_read & (1 << i))
            sum += *source;
        else
            target[i] = 1;
    }
    return sum;
}

volatile short counter;
#define INCREMENT_COUNTER                                                                          \
    counter++;                                                                                     \
    counter++;                                                                                     \
    counter++;                                                                                     \
    counter++;

__attribute__((noipa)) int store_then_load(int **targets, int **sources, int *slot, short *is_read,
                                           short *keys, int count, int length) {
    int sum = 0;
    *slot = 5;
    for (int i = 0; i < count; i++) {
        int *source = slot;
        int key = keys[i];
        if (key > 3) {
            source = sources[i];
            counter = 2;
        } else
            counter += 7;
        INCREMENT_COUNTER
        if (key > 3)
            counter = source[1];
        else
            sum += access_slots(targets[i], source, is_read[i], length);
        counter = 4;
    }
    return sum;
}

int main(void) {
    int slot = 0, unused_target = 0;
    int *targets[] = {&slot, &unused_target};
    short is_read[] = {0, 1};
    if (store_then_load(targets, 0, &slot, is_read, is_read, 2, 1) != 1)
        __builtin_abort();
}
