/* Known bits decide a later test, also by way of ranges. */
/* { dg-do compile } */
#include "variants.h"

void high_bit(unsigned long long x) { ONLY_IF(0xff00000000 & x, note(0), x & 1ull << 35); }
void shifted(unsigned short x) { ONLY_IF(x & 0x0f00, note(0), (x >> 8 & 7) == 5); }
void all_set(unsigned char x) { ONLY_IF((x & 0x0c) != 0x0c, note(0), ~x & 4); }
void other_bits(unsigned x) { ONLY_IF(x & 2, note(x = (x | 1) ^ 0x80), x & 2); }
void bits_to_range(unsigned x) { ONLY_IF(x & ~0x3fu, note(0), x > 100); }
void range_to_bits(unsigned x) { ONLY_IF(x >= 16, note(0), x & 0x120); }
void parity(long x) { ONLY_IF(x & 1, note(0), x == 41); }
void aligned(char *p) { ONLY_IF((__UINTPTR_TYPE__)p % 16, note(0), (__UINTPTR_TYPE__)(p + 8) & 3); }

/* { dg-final { scan-assembler-not "link_error" } } */
