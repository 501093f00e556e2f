/* A long double value above 4 was above 1, where the penalty was set. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
void check_threshold(long double level) {
    long double penalty = 0;
    if (level > 1) {
        log_event(1);
        penalty = 2;
    }
    log_event(2);
    if (level > 4) {
        log_event(3);
        if (penalty < 1)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
