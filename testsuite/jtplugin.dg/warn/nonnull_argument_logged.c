/* A null string is logged on both sides of strlen. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wall -Wnull-dereference" } */
#include "../calls.h"

int measure(const char *text) {
    if (!text)
        note(0);
    int length = __builtin_strlen(text);
    if (!text)
        note(1);
    return length;
}
