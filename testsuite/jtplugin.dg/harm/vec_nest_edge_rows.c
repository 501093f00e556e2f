/* A column-major nest whose first row is treated apart; it should be interchanged or vectorized. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
int grid[256][256], out[256][256];
void scale(void) {
    for (int col = 0; col < 256; col++)
        for (int row = 0; row < 256; row++) {
            int w = row == 0 ? 1 : 3;
            int v = grid[row][col] * w;
            out[row][col] = row == 255 ? v >> 1 : v;
        }
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */
