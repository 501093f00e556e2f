/* The loop is unswitched on an exact division that the program does not execute, and whose dividend
   is not a multiple of the divisor. */
/* { dg-do run } */
/* { dg-additional-options "-O3" } */
struct item {
    long key, value, extra;
};
int output[100], selected[100], is_below[100];

__attribute__((noipa)) int fill_output(struct item *item, struct item *base, int count) {
    is_below[5] = 0;
    for (int i = 0; i < count; i++)
        if (selected[i]) {
            if (item - base > count)
                output[i] = i;
        } else if (((long)((unsigned long)item - (unsigned long)base) < -8) & (output[i] == 0))
            is_below[i] = 1;
    return is_below[5];
}

struct {
    struct item first;
    long gap;
    struct item second;
} storage;
int main(void) { return !fill_output(&storage.first, &storage.second, 100); }
