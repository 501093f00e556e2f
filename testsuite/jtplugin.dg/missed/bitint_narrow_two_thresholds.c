/* An unsigned _BitInt(24) above 1000 was above 100, where the fee was set. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
extern void link_error(void);
extern void log_event(int);
void check_total(unsigned _BitInt(24) total) {
    unsigned _BitInt(24) fee = 0;
    if (total > 100) {
        log_event(1);
        fee = 5;
    }
    log_event(2);
    if (total > 1000) {
        log_event(3);
        if (fee == 0)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
