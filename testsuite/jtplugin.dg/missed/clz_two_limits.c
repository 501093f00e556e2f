/* A size of 16 or 65536 has no leading zero count between 16 and 26. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
void select_size_class(int large) {
    unsigned size = 16;
    if (large) {
        log_event(1);
        size = 65536;
    }
    log_event(size);
    int zero_count = __builtin_clz(size);
    if (zero_count < 24) {
        log_event(zero_count);
        if (zero_count > 18)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
