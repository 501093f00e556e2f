/* A _Float128 value above 4 was above 1, where the penalty was set. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
extern void link_error(void);
extern void log_event(int);
void check_threshold(_Float128 level) {
    _Float128 penalty = 0;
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
