/* Peeling and versioning let a loop be vectorized, and keep its result for every trip count. */
/* { dg-do run } */
/* { dg-options "-O2 -fvect-cost-model=dynamic -fchecking=2 -fdump-tree-vect-optimized" } */
enum { SIZE = 40 };

[[gnu::noipa]] void encode_deltas(int *restrict output, const int *restrict input, int count) {
    int is_first = 1;
    for (int i = 0; i < count; i++) {
        if (is_first) /* { dg-threaded "if" } */
            output[i] = input[i];
        else
            output[i] = input[i] - input[i - 1];
        is_first = 0;
    }
}

[[gnu::noipa]] void scale_one(int *restrict left, int *restrict right, int side, int count) {
    for (int i = 0; i < count; i++) {
        if (side == 2) /* { dg-threaded "if" } */
            left[i] *= 3;
        else
            right[i] += 5;
    }
}

int main(void) {
    for (int count = 0; count <= SIZE; count++) {
        volatile int side = count % 3;
        int input[SIZE], output[SIZE] = {}, unscaled[SIZE] = {};
        for (volatile int i = 0; i < SIZE; i++)
            input[i] = i * i + 7;
        encode_deltas(output, input, count);
        scale_one(input, unscaled, side, count);
        for (volatile int i = 0; i < SIZE; i++)
            if (output[i] != (i >= count ? 0 : i ? 2 * i - 1 : 7) ||
                input[i] != (i * i + 7) * (i < count && side == 2 ? 3 : 1) ||
                unscaled[i] != (i < count && side != 2 ? 5 : 0))
                __builtin_abort();
    }
}

/* { dg-final { scan-tree-dump-times "by peeling the first iteration" 1 jtplugin8 } } */
/* { dg-final { scan-tree-dump-times "by versioning the loop" 1 jtplugin8 } } */
/* { dg-final { scan-tree-dump {:9:\d+: optimized: loop vectorized|:8:\d+: optimized: loop vectorized} vect } } */
/* { dg-final { scan-tree-dump {:1[89]:\d+: optimized: loop vectorized} vect } } */
