/* An attribute switches the pass off for its own function only. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
#include "../calls.h"
#include "repeated_test.h"

REPEATED_TEST(before) /* { dg-threaded "if" } */
__attribute__((optimize("O0"))) REPEATED_TEST(level) /* { dg-not-threaded "if" } */
__attribute__((optimize("no-thread-jumps"))) REPEATED_TEST(flag) /* { dg-not-threaded "if" } */
REPEATED_TEST(after) /* { dg-threaded "if" } */
