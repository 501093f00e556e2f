/* A load that spans two elements of a table with omitted elements reads the bytes of both. */
/* { dg-do run } */
static const short halves[6] = {[1] = 0x4142};
static const struct {
    int rows[3][2];
} matrix = {{[1] = {[1] = 0x01020304}}};

__attribute__((noipa)) int is_zero(unsigned value) { return value == 0; }
__attribute__((noipa)) int is_nonzero(unsigned value) { return value != 0; }

__attribute__((noipa)) int check_halves(unsigned offset) {
    if (offset > 1)
        return 1;
    unsigned short value;
    __builtin_memcpy(&value, (const char *)halves + offset, sizeof value);
    return value ? is_nonzero(value) : is_zero(value);
}

__attribute__((noipa)) int check_matrix(unsigned offset) {
    if (offset > 11)
        return 1;
    unsigned value;
    __builtin_memcpy(&value, (const char *)&matrix + offset, sizeof value);
    return value ? is_nonzero(value) : is_zero(value);
}

static const short rows[4][4] = {[2] = {1, 2, 3, 0x404}, [3] = {5, 6, 7, 8}};

__attribute__((noipa)) int is_row_value_large(unsigned offset) {
    if (offset < 22 || offset > 23)
        return 0;
    unsigned value;
    __builtin_memcpy(&value, (const char *)rows + offset, sizeof value);
    return value > 0x404 && is_nonzero(1);
}

int main(void) {
    if (!is_row_value_large(22))
        __builtin_abort();
    for (unsigned offset = 0; offset < 13; offset++)
        if (!check_halves(offset) || !check_matrix(offset))
            __builtin_abort();
}
