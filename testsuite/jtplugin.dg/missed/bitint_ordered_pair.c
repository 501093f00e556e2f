/* Two unsigned _BitInt(96) bounds are swapped on one arm and are ordered after the join. */
/* { dg-do compile { target x86_64-*-* aarch64-*-* } } */
extern void link_error(void);
extern void log_event(int);
extern void set_bounds(unsigned _BitInt(96), unsigned _BitInt(96));
void order_bounds(unsigned _BitInt(96) low, unsigned _BitInt(96) high) {
    if (low > high) {
        unsigned _BitInt(96) saved = low;
        low = high;
        high = saved;
        log_event(1);
    }
    set_bounds(low, high);
    if (low > high)
        link_error();
}

/* { dg-final { scan-assembler-not "link_error" } } */
