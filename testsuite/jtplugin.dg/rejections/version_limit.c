/* Propagating 500 branch outcomes across a 500-way switch would take 250,000 edges. */
/* { dg-do compile } */
/* { dg-options "-O1 -fplugin-arg-jtplugin-growth=max" } */
#include "../calls.h"

#define FIVE(F, n) F(n) F(n + 1) F(n + 2) F(n + 3) F(n + 4)
#define TWENTY(F, n) FIVE(F, n) FIVE(F, n + 5) FIVE(F, n + 10) FIVE(F, n + 15)
#define HUNDRED(F, n) TWENTY(F, n) TWENTY(F, n + 20) TWENTY(F, n + 40) TWENTY(F, n + 60) TWENTY(F, n + 80)
#define ALL(F) HUNDRED(F, 0) HUNDRED(F, 100) HUNDRED(F, 200) HUNDRED(F, 300) HUNDRED(F, 400)
#define NOTE(n) case n: note(n); break;

void thrice(int x, int y) {
    switch (x) { ALL(NOTE) }
    switch (y) { ALL(NOTE) }
    switch (x) { ALL(NOTE) } /* { dg-rejected "version limit" } */
}
