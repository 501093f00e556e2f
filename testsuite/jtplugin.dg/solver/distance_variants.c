/* Joins, a switch or a loop lie between a constraint and its test. */
/* { dg-do compile } */
#include "variants.h"

void joins(long size, unsigned path) {
    ACQUIRE_IF(size > 64);
    if (path & 1)
        note(1);
    if (path & 2)
        note(2);
    else
        fetch();
    if (path & 4)
        note(3);
    if (fetch())
        note(4);
    RELEASE_IF(size > 128);
}

void nested_joins(const char *name) {
    ACQUIRE_IF(name);
    if (fetch()) {
        if (fetch())
            note(1);
        release(0);
    } else
        note(3);
    note(4);
    RELEASE_IF(name);
}

void across_switch(unsigned char mode, int op) {
    ACQUIRE_IF(mode & 3);
    switch (op) {
    case 0:
        note(7);
        break;
    case 1:
        fetch(); /* fall through */
    case 2:
        note(2);
        break;
    case 9:
        release(0);
    }
    RELEASE_IF(mode & 1);
}

void across_loop(int a, int b) {
    ACQUIRE_IF(a <= b);
    while (fetch())
        note(1);
    RELEASE_IF(a < b);
}

void across_nest(_Bool locked, int n) {
    ACQUIRE_IF(locked);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            note(j);
    RELEASE_IF(locked);
}

/* { dg-final { scan-assembler-not "link_error" } } */
