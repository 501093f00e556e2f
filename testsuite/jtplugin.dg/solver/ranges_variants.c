/* Ranges, some with holes, decide a later test or switch. */
/* { dg-do compile } */
#include "variants.h"

void hole(int x) { ONLY_IF(x != 3 && x != 50 && x != 900, note(0), x > 3 && x < 50); }
void letter(unsigned char c) { ONLY_IF(c >= 'a' && c <= 'z', note(c), 'q' == c); }
void negative(long long x) { ONLY_IF(-5 > x, note(0), x <= -0x100000000); }
void unsigned_view(signed char c) { ONLY_IF(c<0, note(0), (unsigned char)c> 200); }
void quotient(unsigned short x) { ONLY_IF(x >= 100, note(0), x / 10 == 12); }

void switch_then_test(short op) {
    void *held = 0;
    switch (op) {
    case -7:
    case 10 ... 19:
    case 300:
        held = acquire();
        if (!held)
            return;
        break;
    case 1:
        note(1);
        break;
    case 20:
        fetch();
        break;
    }
    note(op);
    if (op > 11 && op < 20) {
        if (!held)
            link_error();
        release(held);
    }
}

void test_then_switch(unsigned long op) {
    void *held = 0;
    if (op > 99) {
        held = acquire();
        if (!held)
            return;
    }
    note(0);
    switch (op) {
    case 1:
        note(1);
        break;
    case 99:
        fetch();
        break;
    case 100:
    case 0x7000 ... 0x7fff:
        if (!held)
            link_error();
        release(held);
        break;
    }
}

void byte_across_joins(unsigned char c) {
    ACQUIRE_IF(c == '\t' || c == '\n' || c >= 0x80);
    if (c == '#')
        note(1);
    if (c >= '0' && c <= '9')
        note(2);
    if (c < ' ')
        note(3);
    if (c == '-' || c == '_')
        fetch();
    RELEASE_IF(c == '\n' || c == 0xc2);
}

/* { dg-final { scan-assembler-not "link_error" } } */
