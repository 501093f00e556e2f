/* A value that may really be unset is still reported from a copied block. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */
#include "../calls.h"

void use(int flag, int have) {
    int value;
    if (have)
        value = fetch();
    if (flag)
        note(0);
    note(value); /* { dg-warning "uninitialized" } */
    if (flag) /* { dg-threaded "if" } */
        note(1);
}
