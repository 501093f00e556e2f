/* GCC hoists a division that the program does not execute. A loop that is versioned on the quotient
   must not imply that it is finite. */
/* { dg-do run } */
/* { dg-additional-options "-ffast-math" } */
int output[100], selected[100], is_zero[100];

__attribute__((noipa)) void fill_output(double x, double divisor, int count) {
    for (int i = 0; i < count; i++) {
        if (selected[i] && (100.0 / divisor > 2.0) & (x < 0.0))
            output[i] = i;
        if (divisor == 0.0)
            is_zero[i] = 1;
    }
}

int main(void) {
    fill_output(-4.0, 0.0, 100);
    return !is_zero[5];
}
