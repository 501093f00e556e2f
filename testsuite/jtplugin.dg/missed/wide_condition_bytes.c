/* A sum of five unsigned bytes and a PHI of 0 or 2000 is compared with a limit. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
void score_sample(const unsigned char *bytes, int penalized) {
    int penalty = 0;
    if (penalized) {
        log_event(1);
        penalty = 2000;
    }
    if (bytes[0] + bytes[1] + bytes[2] + bytes[3] + bytes[4] + penalty >= 2000) {
        log_event(2);
        if (!penalized)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
