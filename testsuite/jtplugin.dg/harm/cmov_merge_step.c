/* One comparison picks the element and advances both inputs, with no branch. */
/* { dg-do compile } */
/* { dg-options "-O2" } */

void merge(int *out, const int *a, const int *b, int n) {
    for (int i = 0; i < n; i++) {
        int x = *a, y = *b, first = x <= y;
        out[i] = first ? x : y;
        a = first ? a + 1 : a;
        b = first ? b : b + 1;
    }
}

/* { dg-final { no-more conditional-jumps -O2 -fno-thread-jumps } } */
