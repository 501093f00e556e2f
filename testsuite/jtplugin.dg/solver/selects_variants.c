/* What is known of one operand decides a select, MIN, MAX, ABS or boolean combination. */
/* { dg-do compile } */
#include "variants.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

void smaller(unsigned a, unsigned b) { ONLY_IF(a > 9, note(0), MIN(b, a) > 20); }
void larger(long a, long b) { ONLY_IF(MAX(a, b) >= 0, note(0), b > 5); }
void smaller_than_other(int a, int b, int c) { ONLY_IF(a >= c, note(0), MIN(a, b) > c); }
void magnitude(long a) { ONLY_IF(a < -3 || a > 3, note(0), __builtin_labs(a) > 7); }
void chosen(int a, int b) { ONLY_IF(a != b, int step = a == b ? 2 : 5; note(step), step > 3); }
void both(long a, unsigned b) { ONLY_IF(a < 0, note(0), (b > 3) & (a < -1)); }
void neither(int a, int b) { ONLY_IF(!((a > 0) & (b > 0)), note(0), (b <= 0) | (a < 0)); }

/* { dg-final { scan-assembler-not "link_error" } } */
