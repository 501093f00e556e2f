/* signbit may return any nonzero value for a negative argument. */
/* { dg-do run } */
static const float negatives[2] = {-1.0f, -2.0f};

__attribute__((noipa)) int is_negative(int value) { return value < 0; }
__attribute__((noipa)) int is_not_negative(int value) { return value >= 0; }
__attribute__((noipa)) void tick(void) { __asm__ volatile(""); }

__attribute__((noipa)) int check_sign(unsigned index, float other) {
    int table_sign = __builtin_signbitf(negatives[index & 1]), sign = __builtin_signbitf(other);
    if (table_sign != sign)
        return 1;
    tick();
    return sign < 0 ? is_negative(sign) : is_not_negative(sign);
}

int main(void) {
    if (!check_sign(0, -3))
        __builtin_abort();
}
