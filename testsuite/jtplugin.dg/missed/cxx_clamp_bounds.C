/* With lo <= hi, every path through std::clamp gives a value that is at most hi. */
/* { dg-do compile } */
/* { dg-additional-options "-std=c++20" } */
#include <algorithm>
extern "C" void link_error(void);
extern "C" void note(int);

int fit(int v, int lo, int hi) {
    if (lo > hi)
        return 0;
    int r = v;
    if (v < lo || v > hi) {
        note(1);
        r = std::clamp(v, lo, hi);
    }
    note(r);
    if (r > hi)
        link_error();
    return r;
}

/* { dg-final { scan-assembler-not "link_error" } } */
