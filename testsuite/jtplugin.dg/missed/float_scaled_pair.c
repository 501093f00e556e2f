/* Two PHIs of double constants are scaled before their comparisons. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
extern void set_gain(double, double);
void apply_gain(int boosted) {
    double gain = 1.0, headroom = 12.0;
    if (boosted) {
        log_event(1);
        gain = 4.0;
        headroom = 3.0;
    }
    set_gain(gain, headroom);
    if (gain * gain > 2.0) {
        log_event(2);
        if (headroom * gain < gain * gain - 5.0)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
