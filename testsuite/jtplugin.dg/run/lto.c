/* The later instances run at link time. */
/* { dg-do run } */
/* { dg-additional-options "-flto" } */
#include "mixed_shapes.h"

int main(void) { check_mixed_shapes(); }
