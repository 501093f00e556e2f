/* The length is set for the kinds that read it; size is no reason to warn. */
/* { dg-do compile } */
/* { dg-options "-Os -Wmaybe-uninitialized" } */
#include "../calls.h"

void decode(int kind) {
    int length, has_length = 0;
    switch (kind) {
    case 1: length = fetch(), has_length = 1; break;
    case 4: length = fetch() * 2, has_length = 2; break;
    case 7: note(7); break;
    }
    FIVE_CALLS(1);
    if (has_length)
        note(length);
}
