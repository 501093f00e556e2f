/* A load through a pointer that a join chooses sees each path's own location and stores. */
/* { dg-do run } */

int taken;
__attribute__((noipa)) void take(int bit) { taken |= bit; }

__attribute__((noipa)) void choose(int *a, int *b, int *written, int which) {
    int *chosen;
    if (*a)
        return;
    if (which) {
        *b = 1;
        chosen = b;
    } else {
        *written = 5;
        chosen = a;
    }
    if (*chosen)
        take(1);
    *written = 0;
    if (*chosen)
        take(2);
}

static void expect(int which, int target, int result) {
    int cells[3] = {0, 0, 0};
    taken = 0;
    choose(&cells[0], &cells[1], &cells[target], which);
    if (taken != result)
        __builtin_abort();
}

int main(void) {
    expect(0, 0, 1);
    expect(0, 2, 0);
    expect(1, 1, 1);
    expect(1, 2, 3);
    return 0;
}
