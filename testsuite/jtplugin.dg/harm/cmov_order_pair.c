/* One float comparison picks two integers around a store; it should become conditional moves. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
void order(int *near, int *far, float a, float b, int i, int j) {
    *near = a < b ? i : j;
    *far = a < b ? j : i;
}

/* { dg-final { no-more conditional-jumps -O2 -fno-thread-jumps } } */
