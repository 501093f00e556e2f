/* A byte array that is an alias of a constant table of 32-bit words. */
/* { dg-do run } */
const unsigned words[2] = {0x01010101, 0x02020202};
extern const unsigned char bytes[8] __attribute__((alias("words")));
int call_count;

__attribute__((noipa)) void count_call(void) { call_count++; }

__attribute__((noipa)) void check_byte(unsigned index) {
    if (index >= 4 && index < 8 && bytes[index] == 2)
        count_call();
}

int main(void) {
    check_byte(5);
    return call_count != 1;
}
