/* A float comparison decides a later one, NaNs included. */
/* { dg-do compile } */
#include "variants.h"

void mirrored(float a, float b) { ONLY_IF(a <= b, note(0), b > a); }
void equal(double a, double b) { ONLY_IF(a >= b, note(0), a == b); }
void ordered(double a, double b) { ONLY_IF(!(a < b), note(0), __builtin_isunordered(b, a)); }
void not_nan(float a) { ONLY_IF(!(a > 0), note(0), a != a); }
void quiet(double a, double b) {
    ONLY_IF(__builtin_islessgreater(a, b), note(0), __builtin_isless(b, a));
}
void threshold(float a) { ONLY_IF(-1.5f > a, note(0), a <= -8.0f); }
void magnitude(double a) { ONLY_IF(__builtin_fabs(a) > 1, note(0), a < -2); }

/* { dg-final { scan-assembler-not "link_error" } } */
