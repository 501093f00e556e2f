/* A constant byte table of 128 entries is indexed by a PHI of constants. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
static const unsigned char byte_class[128] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
void classify_padding(int zero_padded) {
    int padding = 32;
    if (zero_padded) {
        log_event(1);
        padding = 48;
    }
    log_event(padding);
    if (byte_class[padding] == 1) {
        log_event(2);
        if (!zero_padded)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
