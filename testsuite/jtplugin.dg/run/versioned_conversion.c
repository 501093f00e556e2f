/* GCC hoists the conversion, which the program never executes. A test of its result before the loop
   would imply that the argument is in the range of int. */
/* { dg-do run } */
/* { dg-additional-options "-fno-trapping-math" } */
__attribute__((noipa)) int update_rows(double scale, int *restrict flags, int *restrict output) {
    for (int i = 0; i < 1000; i++)
        if (flags[i] && (int)(scale / 3) > 5)
            output[i] += i;
    return scale > 1e12;
}

int flags[1000], output[1000];

int main(void) {
    if (!update_rows(1e13, flags, output))
        __builtin_abort();
}
