/* __builtin_floor is applied to a PHI of constants. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
extern void set_scale(double);
void select_scale(int zoomed) {
    double scale = 0.5;
    if (zoomed) {
        log_event(1);
        scale = 2.5;
    }
    set_scale(scale);
    if (__builtin_floor(scale) > 1.0) {
        log_event(2);
        if (!zoomed)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
