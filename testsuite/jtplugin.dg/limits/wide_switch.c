/* Two switches of 2,000 cases on one value. */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-jtplugin-max-block-versions=400" } */
#include "../calls.h"
#include "../repeat.h"

#define NOTE(n) case n: note(n); break;

void twice(int x) {
    switch (x) { TIMES_1000(NOTE, 1) TIMES_1000(NOTE, 2) }
    switch (x) { TIMES_1000(NOTE, 1) TIMES_1000(NOTE, 2) } /* { dg-rejected "version limit" } */
}
