/* Constant and variable offsets of either sign from one pointer. */
/* { dg-do run } */
#include "grid.h"

static char buffer[64];

#define FOR_EACH_PAIR(X)                                                                           \
    X(boundary, char *, a + 4 < b, , a + 5 < b)                                                    \
    X(negative, char *, a < b, , a - 1 < b - 2)                                                    \
    X(both_sides, char *, a + 8 <= b, , a + 4 < b - 4)                                             \
    X(distance, char *, b - a > 4, , a + 5 < b)                                                    \
    X(variable, char *, a != b, , a + (b - a) / 2 > a)                                             \
    X(advanced, char *, a < b, a += 4, a - 3 < b)                                                  \
    X(equal, char *, a + 4 == b, , a == b + 4)
FOR_EACH_PAIR(NEAR_MISS)

int main(void) {
    char *const values[] = {buffer + 16, buffer + 17, buffer + 20,
                            buffer + 21, buffer + 24, buffer + 25};
    FOR_EACH_PAIR(CHECK_VALUES)
}
