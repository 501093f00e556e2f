/* A value that is loaded after a join is known on each path once it has compared equal to a PHI. */
/* { dg-do run } */
volatile int loaded, sink;

[[gnu::noipa]] int compare_presence(int has_left, int delta) {
    int expected = 0;
    if (has_left)
        sink = 1, expected = 7;
    int actual = loaded;
    if (actual != expected)
        return -1;
    if (actual) /* { dg-threaded "if" } */
        return sink = delta;
    return 0;
}

/* The same test after an inequality is not decided. */
[[gnu::noipa]] int compare_absence(int has_left, int delta) {
    int expected = 3;
    if (has_left)
        sink = 1, expected = 7;
    int actual = loaded;
    if (actual == expected)
        return -1;
    if (actual) /* { dg-not-threaded "if" } */
        return sink = delta;
    return 0;
}

int main(void) {
    for (int value = 0; value < 9; value++)
        for (int has_left = 0; has_left < 2; has_left++) {
            loaded = value;
            if (compare_presence(has_left, 5) != (value != 7 * has_left ? -1 : 5 * has_left) ||
                compare_absence(has_left, 5) != (value == 3 + 4 * has_left ? -1 : value ? 5 : 0))
                __builtin_abort();
        }
}
