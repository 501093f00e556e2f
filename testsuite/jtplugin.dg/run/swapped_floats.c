/* The second iteration repeats `x != y` with swapped operands. If a copy of it stays undecided after
   both `x < y` and `y < x` were false, GCC 16's DOM folds it to false even for a NaN. */
/* { dg-do run } */
volatile int sink;

[[gnu::noipa]] int count_swaps(long double x, long double y, int limit) {
    int count = 0;
    while (!(x < y) && x != y) {
        if (__builtin_expect(x == -1, 0)) {
            sink = 1;
        } else {
            long double previous = x;
            x = y, y = previous;
        }
        if (++count == limit)
            break;
    }
    return count;
}

int main(void) {
    long double nan = __builtin_nanl("");
    return count_swaps(nan, 1, 7) != 7 || count_swaps(1, nan, 7) != 7 || count_swaps(2, 1, 7) != 1 ||
           count_swaps(1, 2, 7) != 0 || count_swaps(1, 1, 7) != 0;
}
