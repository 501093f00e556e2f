/* The flag selects the path without a value. The value also passes through the loop's header. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */
#include "../calls.h"

[[gnu::always_inline]] static inline int try_fetch(int *value) {
    int has_value = 0;
    if (fetch())
        *value = fetch(), has_value = 1;
    return has_value;
}

void drain(int count) {
    for (int i = 0; i < count; i++) {
        int value;
        if (try_fetch(&value))
            return;
        note(value); /* { dg-warning "uninitialized" } */
    }
}
