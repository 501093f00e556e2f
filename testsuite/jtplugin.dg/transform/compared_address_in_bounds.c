/* The block is copied for a pointer at the end of the array, since its access is within it. */
/* { dg-do compile } */
extern void record_event(void);
int buffer[4];

void store_last(int *pointer) {
    int is_end = pointer == buffer + 4;
    if (is_end)
        record_event();
    pointer[-1] = 2;
    if (is_end) /* { dg-threaded if } */
        record_event();
}
