/* A sticky error code is tested before each field is written; text size should not grow. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
extern int put(int);
extern void mark(int);
int write_all(const int *f) {
    int err = 0;
    if (!err && f[0])
        err = put(f[0]);
    mark(0);
    if (!err && f[1])
        err = put(f[1]);
    mark(1);
    if (!err && f[2])
        err = put(f[2]);
    mark(2);
    if (!err && f[3])
        err = put(f[3]);
    mark(3);
    if (!err && f[4])
        err = put(f[4]);
    mark(4);
    if (!err && f[5])
        err = put(f[5]);
    mark(5);
    if (!err && f[6])
        err = put(f[6]);
    mark(6);
    if (!err && f[7])
        err = put(f[7]);
    mark(7);
    if (!err && f[8])
        err = put(f[8]);
    mark(8);
    if (!err && f[9])
        err = put(f[9]);
    mark(9);
    if (!err && f[10])
        err = put(f[10]);
    mark(10);
    if (!err && f[11])
        err = put(f[11]);
    mark(11);
    return err;
}

/* { dg-final { no-more text-bytes -Os -fno-thread-jumps } } */
/* { dg-final { no-more text-bytes -O2 } } */
