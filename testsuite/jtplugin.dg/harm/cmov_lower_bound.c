/* A branchless binary search on a three-way comparison; the update of base should become a
 * conditional move. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
unsigned long find_floor_index(const int *values, unsigned long length, int key) {
    const int *base = values;
    while (length > 1) {
        unsigned long half = length / 2;
        int order = base[half] < key ? -1 : base[half] > key ? 1 : 0;
        base = order > 0 ? base : base + half;
        length -= half;
    }
    return base - values;
}

/* { dg-final { no-more conditional-jumps -O2 } } */
