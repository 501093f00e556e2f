/* A struct copy from a global through an inlined restrict parameter in a loop. */
/* { dg-do run } */
struct settings { int level, padding[7]; } settings;

/* A call accesses either *source or *output, so the two may overlap. */
static inline int run_step(const struct settings *restrict source, int *restrict output, long value) {
    if (value >= 0) {
        *output = value;
        return 0;
    }
    struct settings copy = *source;
    if (copy.level == 4) {
        __asm__ volatile("nop" : : "m"(copy));
        return 100;
    }
    return 1;
}

__attribute__((noipa)) int run_steps(int **outputs, const long *values, int count) {
    int sum = 0;
    if (settings.level == 4)
        return -1;
    for (int index = 0; index < count; index++)
        sum += run_step(&settings, outputs[index], values[index]);
    return sum;
}

int main(void) {
    int *outputs[] = {0, &settings.level, 0};
    long values[] = {-1, 4, -1};
    return run_steps(outputs, values, 3) != 101;
}
