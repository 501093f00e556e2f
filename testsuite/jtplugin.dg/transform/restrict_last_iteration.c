/* After a thread in the body, FRE could move the load over the back edge, past the store of the
   previous call. At -O1, GCC 16 does that without any thread. */
/* { dg-do run } */

static int access_slot(int *restrict target, int *restrict source, int is_read) {
    if (is_read)
        return *source;
    *target = 1;
    return 0;
}

short counter;

__attribute__((noipa)) int store_then_load(int *target, int *slot, int *next_target) {
    int is_read = 0, result;
    *slot = 5;
    for (;;) {
        result = access_slot(target, slot, is_read);
        if (is_read)
            break;
        is_read = 1;
        target = next_target;
        counter++;
    }
    return result;
}

int main(void) {
    int slot = 0, unused_target = 0;
    if (store_then_load(&slot, &slot, &unused_target) != 1)
        __builtin_abort();
}
