/* With -fno-delete-null-pointer-checks, an access through a null pointer may succeed. Here a large
   offset makes it reach a real object. */
/* { dg-do run } */
/* { dg-additional-options "-fno-delete-null-pointer-checks" } */
#include "check.h"

static char object = 1;
static volatile int sink;

OPAQUE __attribute__((nonnull)) void use_pointer(char *pointer) {}

OPAQUE void indexed(char (*base)[], long offset, int reads) {
    TWO_TESTS(reads && (sink = (*base)[offset], 1), , base);
}

OPAQUE void passed(char *pointer, int calls) {
    TWO_TESTS(calls && (use_pointer(pointer), 1), , pointer);
}

int main(int argument_count, char **arguments) {
    char *null = arguments[argument_count];
    CHECK_TRACE(indexed((char (*)[])null, (long)&object, 1), 1);
    CHECK_TRACE(indexed((char (*)[]) & object, 0, 1), 12);
    CHECK_TRACE(passed(null, 1), 1);
}
