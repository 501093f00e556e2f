/* A test of a field of a global, read through an inlined restrict parameter in a loop. */
/* { dg-do run } */
struct context { int step_count, state; } context;

/* A call accesses either *self or *output, so the two may overlap. */
static inline int dispatch_step(struct context *restrict self, int *restrict output, int value) {
    if (value < 0)
        return self->state == 2 ? ({ __asm__ volatile("nop"); 100; }) : 1;
    *output = value;
    return 0;
}

__attribute__((noipa)) int run_steps(int **outputs, const long *values, int count) {
    int sum = 0;
    if (context.state == 2)
        return -1;
    for (int index = 0; index < count; index++)
        sum += dispatch_step(&context, outputs[index], values[index]);
    return sum;
}

int main(void) {
    int *outputs[] = {0, &context.state, 0};
    long values[] = {-1, 2, -1};
    return run_steps(outputs, values, 3) != 101;
}
