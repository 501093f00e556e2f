/* A length is logged as too long on both sides of the copy. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wall" } */
#include "../calls.h"

char line[16];

void keep(const char *text, __SIZE_TYPE__ length) {
    if (length > sizeof line)
        note(0);
    __builtin_memcpy(line, text, length);
    if (length > sizeof line)
        note(1);
}
