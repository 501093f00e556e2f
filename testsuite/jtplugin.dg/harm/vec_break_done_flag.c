/* A copy loop with two exits that both set a done flag. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
#pragma GCC target("avx2")
int input[1024], output[1024];
int copy_until_negative(void) {
    int i = 0, done = 0;
    while (!done) {
        if (i == 1024)
            done = 1;
        else if (input[i] < 0)
            done = 1;
        else {
            output[i] = input[i];
            i++;
        }
    }
    return i;
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */
