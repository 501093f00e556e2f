/* Eight tests of one invariant flag, each followed by an unconditional call; threading must not
 * grow the code. */
/* { dg-do compile } */
/* { dg-options "-Os" } */
extern void dispatch_kernel(int), record_barrier(int);
#define RECORD_STEP(index)                                                                         \
    if (supported)                                                                                 \
        dispatch_kernel(index);                                                                    \
    record_barrier(index);
void record_commands(int supported) {
    RECORD_STEP(1)
    RECORD_STEP(2) RECORD_STEP(3) RECORD_STEP(4) RECORD_STEP(5) RECORD_STEP(6) RECORD_STEP(7)
        RECORD_STEP(8)
}

/* { dg-final { no-more text-bytes -Os -fno-thread-jumps } } */
/* { dg-final { no-more text-bytes -O2 } } */
