/* A guarded use exempts neither another use of the variable nor another variable. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */
#include "../calls.h"

void use(int flag, int have) {
    int guarded, once_guarded, unguarded;
    if (have)
        guarded = fetch(), once_guarded = fetch(), unguarded = fetch();
    TWENTY_CALLS(0);
    if (flag)
        note(0);
    note(once_guarded); /* { dg-warning "once_guarded" } */
    if (flag) /* { dg-threaded "if" } */
        note(unguarded); /* { dg-warning "unguarded" } */
    if (have)
        note(guarded + once_guarded);
}
