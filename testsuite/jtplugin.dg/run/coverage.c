/* Threading before and after the coverage counters are added. */
/* { dg-do run } */
/* { dg-additional-options "--coverage" } */
#include "mixed_shapes.h"

int main(void) {
    check_mixed_shapes();
    __builtin__exit(0); /* leaves no counts behind for the next build to read */
}
