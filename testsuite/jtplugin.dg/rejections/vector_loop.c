/* Two tests of one value in a loop that if-conversion can flatten. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max" } */
#include "../calls.h"

void scale(int *restrict out, const int *restrict in) {
    for (int i = 0; i < 256; i++) {
        int v = in[i], w = v;
        if (v > 9)
            w = v * 3 + 1;
        w ^= i;
        if (v > 9) /* { dg-rejected "loop may vectorize" } */
            w = w * 5 + 2;
        out[i] = w;
    }
}
