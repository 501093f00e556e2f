/* A _Float16 value is replaced by its limit on one arm; it never exceeds the limit after the join.
 */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
extern void link_error(void);
extern void log_event(int);
_Float16 clamp_value(_Float16 value, _Float16 limit) {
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
