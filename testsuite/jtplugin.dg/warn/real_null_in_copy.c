/* A pointer that may really be null is still reported from a copied block. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wnull-dereference" } */
#include "../calls.h"

static inline int *find(int *table, int key) { return key < 0 ? 0 : table + key; }

void put(int flag, int *table, int key) {
    if (flag)
        note(0);
    *find(table, key) = 1; /* { dg-warning "null pointer dereference" } */
    if (flag) /* { dg-threaded "if" } */
        note(1);
}
