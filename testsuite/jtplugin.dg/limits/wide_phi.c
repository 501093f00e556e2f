/* A PHI with 3,000 arguments is within the limits. */
/* { dg-do compile } */
#include "../calls.h"
#include "../repeat.h"

#define TRY(n) if (fetch()) { code = n; goto out; }

void first_failure(void) {
    int code = 0;
    TIMES_1000(TRY, 1) TIMES_1000(TRY, 2) TIMES_1000(TRY, 3)
out:
    note(0);
    if (code & 1) /* { dg-threaded "if" } */
        note(1);
}
