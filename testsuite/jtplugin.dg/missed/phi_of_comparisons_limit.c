/* A PHI of two bound tests is tested; either implies a size above 10. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
void check_size(int size, int strict) {
    int too_large;
    if (strict) {
        log_event(1);
        too_large = size > 10;
    } else {
        log_event(2);
        too_large = size > 100;
    }
    if (too_large) {
        log_event(3);
        if (size <= 10)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
