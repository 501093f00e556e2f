/* The found flag is set only on the exit where i < n. */
/* { dg-do compile } */
extern void link_error(void);
extern void note(int);

int find(const int *v, int n, int key) {
    int i, found = 0;
    for (i = 0; i < n; i++)
        if (v[i] == key) {
            found = 1;
            break;
        }
    note(i);
    if (found) {
        if (i >= n)
            link_error();
        return i;
    }
    return -1;
}

/* { dg-final { scan-assembler-not "link_error" } } */
