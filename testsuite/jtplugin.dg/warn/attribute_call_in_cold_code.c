/* The call with an error attribute must go, even in a cold function at -Os. */
/* { dg-do compile } */
/* { dg-options "-Os" } */
#include "../calls.h"

__attribute__((error("size without a buffer"))) void broken(void);

__attribute__((cold)) void recover(int retry) {
    int size = 0, buffers = 0;
    if (retry)
        note(0), size = 64, buffers = 1;
    FIVE_CALLS(1);
    if (size && !buffers)
        broken();
}
