/* A thread removes the back edge that separated two calls of an inlined function with restrict
   parameters. The blocks that access memory are not copied. */
/* { dg-do run } */

static int access_slot(int *restrict target, int *restrict source, int is_read) {
    if (is_read)
        return *source;
    *target = 1;
    return 0;
}

short counter;

__attribute__((noipa)) int store_then_load(int *target, int *slot, int *next_target, int *source,
                                           int is_read) {
    *slot = 5;
    for (;;) {
        int result = access_slot(target, source, is_read);
        if (is_read)
            return result;
        is_read = 1;
        target = next_target;
        source = slot;
        counter++;
    }
}

int main(void) {
    int slot = 0, unused_target = 0, unused_source = 0;
    if (store_then_load(&slot, &slot, &unused_target, &unused_source, 0) != 1)
        __builtin_abort();
}
