/* An asm goto lies between the two tests. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max" } */
#include "../calls.h"

void patch_site(int flag) {
    if (flag)
        note(0);
    asm goto("" : : : : patched);
    note(1);
patched:
    if (flag) /* { dg-rejected "block cannot be copied" } */
        note(2);
}
