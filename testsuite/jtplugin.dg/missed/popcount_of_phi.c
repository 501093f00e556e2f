/* The population count of a PHI of channel masks is compared. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
void select_channels(int stereo) {
    unsigned mask = 4;
    if (stereo) {
        log_event(1);
        mask = 3;
    }
    log_event(mask);
    if (__builtin_popcount(mask) == 2) {
        log_event(2);
        if (!stereo)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
