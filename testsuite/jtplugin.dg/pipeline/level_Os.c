/* The pass runs at -Os. */
/* { dg-do compile } */
/* { dg-options "-Os" } */
#include "../calls.h"
#include "repeated_test.h"

REPEATED_TEST(f) /* { dg-threaded "if" } */
