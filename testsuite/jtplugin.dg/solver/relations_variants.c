/* A relation between values decides a later test. */
/* { dg-do compile } */
#include "variants.h"

void mirrored(unsigned long a, unsigned long b) { ONLY_IF(a <= b, note(0), b == a); }
void offsets(long a, long b) { ONLY_IF(a + 4 > b, note(0), b - 2 < a); }
void strict(unsigned a, unsigned b) { ONLY_IF(a >= b, note(0), a + 1 > b); }
void difference(int a, int b) { ONLY_IF(b >= a, note(0), a - b <= 0); }
void widened(short a, short b) { ONLY_IF(a > b, note(0), (long long)b + 1 < a); }
void chain(long a, long b, long c) { ONLY_IF(b > a || c >= b, note(0), a == c); }
void gap(const char *p, const char *end) { ONLY_IF(end - p < 4, note(0), end <= p); }

void checked(unsigned long a, unsigned long b) {
    unsigned long rest;
    ONLY_IF(__builtin_sub_overflow(a, b, &rest), note(rest), rest > a);
}

/* { dg-final { scan-assembler-not "link_error" } } */
