/* Entries 0 to 31 of a constant byte table of 128 entries are all 0. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
static const unsigned char is_printable[128] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
void print_byte(unsigned byte) {
    int escaped = 0;
    byte &= 127;
    if (byte < 32) {
        log_event(1);
        escaped = 1;
    }
    if (is_printable[byte]) {
        if (escaped)
            link_error();
        log_event(2);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
