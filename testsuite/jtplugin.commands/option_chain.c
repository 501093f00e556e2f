/* 1000 conditionals on a few correlated values; compile time should stay close to linear. */
extern void note(int);
#define ONE(k)                                                                                     \
    if (a > (k) % 37)                                                                              \
        x = (k);                                                                                   \
    if (x == b + (k) % 5)                                                                          \
        y ^= x;                                                                                    \
    if (y < a)                                                                                     \
        note(k);                                                                                   \
    if (x < y)                                                                                     \
        x = y - 1;
#define FIVE(k) ONE(k) ONE(k + 1) ONE(k + 2) ONE(k + 3) ONE(k + 4)
#define MANY(k) FIVE(k) FIVE(k + 5) FIVE(k + 10) FIVE(k + 15) FIVE(k + 20)
int chain(short a, short b, int x, int y) {
    MANY(0)
        MANY(25) MANY(50) MANY(75) MANY(100) MANY(125) MANY(150) MANY(175) MANY(200)
            MANY(225) return x ^
        y;
}
