/* The plugin holds nothing that a collection between passes could free. */
/* { dg-do run } */
/* { dg-additional-options "-g --param ggc-min-expand=0 --param ggc-min-heapsize=0" } */
#include "mixed_shapes.h"

int main(void) { check_mixed_shapes(); }
