/* Loops that are neither peeled nor versioned before the vectorizer. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-dump=jtplugin8" } */
#include "../calls.h"

void with_call(int *output, int side, int count) {
    for (int i = 0; i < count; i++) {
        if (side)
            output[i] = 1;
        note(i);
    }
}

/* The comparison raises FE_INVALID for a NaN, but only if some iteration reaches it. */
void with_float_test(int *restrict output, const int *restrict input, double limit, int count) {
    for (int i = 0; i < count; i++)
        if (input[i]) {
            output[2 * i] = 2;
            if (limit < 1.5)
                output[2 * i + 1] = 1;
        }
}

void with_undefined_flag(int *restrict output, const int *restrict input, int count) {
    int side;
    if (fetch())
        side = fetch();
    for (int i = 0; i < count; i++)
        if (input[i]) {
            output[2 * i] = 2;
            if (side)
                output[2 * i + 1] = 1;
        }
}

[[gnu::cold]] void in_cold_function(int *output, int side, int count) {
    for (int i = 0; i < count; i++) {
        output[2 * i] = i;
        if (side)
            output[2 * i + 1] = 1;
    }
}

/* { dg-final { scan-tree-dump "Function with_call" jtplugin8 } } */
/* { dg-final { scan-tree-dump-not "optimized: jtplugin" jtplugin8 } } */
