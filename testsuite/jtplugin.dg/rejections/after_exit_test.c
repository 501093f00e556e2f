/* The outer header loads c[j] and tests n > 0, which the last iteration has decided. Threading that
   would copy the load into the empty latch, after the exit test. */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-jtplugin-growth=max" } */
int table[300][300], c[300];

void add_columns(int n) {
    int j = 0;
    do {
        int total = c[j];
        if (n > 0) { /* { dg-rejected "code after the exit test" } */
            int i = 0;
            do
                total += table[i][j];
            while (++i < n);
        }
        c[j] = total;
    } while (++j < n);
}

/* { dg-final { scan-tree-dump-not "optimized: jtplugin: thread" jtplugin2 } } */
