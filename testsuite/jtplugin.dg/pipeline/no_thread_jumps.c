/* -fno-thread-jumps holds for each function that does not overrule it. */
/* { dg-do compile } */
/* { dg-options "-O2 -fno-thread-jumps" } */
#include "../calls.h"
#include "repeated_test.h"

REPEATED_TEST(plain) /* { dg-not-threaded "if" } */

__attribute__((optimize("thread-jumps"))) REPEATED_TEST(asks) /* { dg-threaded "if" } */
