/* One comparison picks the best value and its index, with no branch. */
/* { dg-do compile } */
/* { dg-options "-O2" } */

int best_index(const unsigned *v, int n) {
    unsigned best = 0;
    int at = 0;
    for (int i = 0; i < n; i++) {
        int better = v[i] > best;
        at = better ? i : at;
        best = better ? v[i] : best;
    }
    return at;
}

/* { dg-final { no-more conditional-jumps -O2 -fno-thread-jumps } } */
