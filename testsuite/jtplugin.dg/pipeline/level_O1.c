/* The pass runs at -O1. */
/* { dg-do compile } */
/* { dg-options "-O1" } */
#include "../calls.h"
#include "repeated_test.h"

REPEATED_TEST(f) /* { dg-threaded "if" } */
