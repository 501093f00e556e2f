/* gain is set when level > 2.5 and added when level > 4.0, in a vectorizable reduction. */
/* { dg-do compile } */
/* { dg-options "-O3 -Wmaybe-uninitialized" } */
int sum_gains(int *restrict trace, const float *restrict levels, const int *restrict input,
              int count) {
    int total = 0;
    for (int i = 0; i < count; i++) {
        int gain, sample = input[i];
        float level = levels[i];
        if (level > 2.5f)
            gain = sample * 3;
        trace[i] = i;
        if (level > 4.0f)
            total += gain;
    }
    return total;
}
