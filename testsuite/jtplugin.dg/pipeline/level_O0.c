/* At -O0 only a function that asks for optimization is threaded. */
/* { dg-do compile } */
/* { dg-options "-O0" } */
#include "../calls.h"
#include "repeated_test.h"

REPEATED_TEST(plain) /* { dg-not-threaded "if" } */

__attribute__((optimize("O2"))) REPEATED_TEST(optimized) /* { dg-threaded "if" } */
