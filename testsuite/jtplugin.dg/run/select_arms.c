/* GCC hoists the invariant conditional out of the loop as a COND_EXPR. Its condition then decides
   which arm a later test of its result sees. */
/* { dg-do run } */
__attribute__((noipa)) void record(int *trace, int event) { *trace = *trace * 4 + event; }

__attribute__((noipa)) int trace_selection(int mode, unsigned small, int *output, int count) {
    int trace = 0, i = 0;
    unsigned step;
    do {
        step = mode > 5 ? small & 7 : small | 64;
        output[i] = step * i;
    } while (++i < count);
    if (mode > 5)
        record(&trace, 1);
    record(&trace, 2);
    if (step < 8)
        record(&trace, 3);
    return trace;
}

int main(void) {
    int output[4];
    if (trace_selection(6, 3, output, 4) != (1 * 4 + 2) * 4 + 3 ||
        trace_selection(5, 3, output, 4) != 2)
        __builtin_abort();
}
