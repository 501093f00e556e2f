/* The accesses of an inlined function keep their restrict tags if they always run together, even
   with a branch between them. */
/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-slp-optimized" } */
int fetch(void);
void note(int);

static inline __attribute__((always_inline)) void add_row(int *restrict sums,
                                                          const int *restrict row) {
    sums[0] += row[0], sums[1] += row[1], sums[2] += row[2], sums[3] += row[3];
    if (fetch())
        note(2);
    sums[4] += row[4], sums[5] += row[5], sums[6] += row[6], sums[7] += row[7];
}

void add_rows(int **sums, const int **rows, int row_count) {
    for (int i = 0; i < row_count; i++) {
        add_row(sums[i], rows[i]);
        int status = 0;
        if (fetch()) {
            note(0);
            status = 1;
        }
        note(1);
        if (status) /* { dg-threaded "if" } */
            break;
    }
}

/* { dg-final { scan-tree-dump "basic block part vectorized" slp? } } */
