/* A helper returns STATUS_DONE at the bound; threading the status leaves a counted loop. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
/* { dg-options "-O3 -fdump-tree-vect-optimized" } */
enum status { STATUS_MORE, STATUS_DONE };
static enum status copy_element(int *restrict output, const int *restrict input, int index,
                                int count) {
    if (index >= count)
        return STATUS_DONE;
    output[index] = input[index] + 7;
    return STATUS_MORE;
}
void copy_all(int *restrict output, const int *restrict input, int count) {
    for (int index = 0; copy_element(output, input, index, count) == STATUS_MORE; index++) {
    }
}

/* { dg-final { scan-tree-dump "loop vectorized" vect } } */
