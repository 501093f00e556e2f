/* A thread in the caller's loop keeps the restrict tags in the loop of an inlined function. */
/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-vect-optimized" } */
void note(int);
int fetch(void);

static inline void add_row(int *restrict sums, const int *restrict row) {
    for (int i = 0; i < 64; i++)
        sums[i] += row[i];
}

void add_rows(int *sums, const int **rows, int row_count) {
    for (int i = 0; i < row_count; i++) {
        int has_note = 0;
        if (fetch()) {
            note(0);
            has_note = 1;
        }
        note(1);
        if (has_note) /* { dg-threaded "if" } */
            note(2);
        add_row(sums, rows[i]);
    }
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */
