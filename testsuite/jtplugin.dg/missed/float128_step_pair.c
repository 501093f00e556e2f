/* Two PHIs of _Float128 constants have opposite signs on each arm. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
extern void link_error(void);
extern void log_event(int);
extern void set_sweep(_Float128, _Float128);
void select_sweep(int reverse) {
    _Float128 step = 1, start = -8;
    if (reverse) {
        log_event(1);
        step = -1;
        start = 8;
    }
    set_sweep(start, step);
    if (step < 0) {
        log_event(2);
        if (start < 0)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
