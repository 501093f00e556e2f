/* A long double value is replaced by its limit on one arm; it never exceeds the limit after the
 * join. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
long double clamp_value(long double value, long double limit) {
    if (value > limit) {
        log_event(1);
        value = limit;
    }
    log_event(2);
    if (value > limit)
        link_error();
    return value;
}

/* { dg-final { scan-assembler-not "link_error" } } */
