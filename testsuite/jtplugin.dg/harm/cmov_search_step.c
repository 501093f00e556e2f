/* One unpredictable comparison picks both new bounds; it should become conditional moves. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
unsigned lower(const int *v, unsigned n, int key) {
    unsigned lo = 0, hi = n;
    while (lo < hi) {
        unsigned mid = (lo + hi) / 2;
        int less = v[mid] < key;
        lo = less ? mid + 1 : lo;
        hi = less ? hi : mid;
    }
    return lo;
}

/* { dg-final { no-more conditional-jumps -O2 -fno-thread-jumps } } */
