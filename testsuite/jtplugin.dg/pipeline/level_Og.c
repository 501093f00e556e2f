/* The pass runs at -Og. */
/* { dg-do compile } */
/* { dg-options "-Og" } */
#include "../calls.h"
#include "repeated_test.h"

REPEATED_TEST(f) /* { dg-threaded "if" } */
