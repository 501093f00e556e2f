/* If aligned is nonzero, [[assume]] states that size is a multiple of 8, so an odd size implies
 * aligned == 0. */
/* { dg-do compile } */
/* { dg-additional-options "-std=c++23" } */
extern "C" void link_error(void);
extern "C" void log_value(int);
void check_size(int aligned, unsigned size) {
    if (aligned) {
        [[assume(size % 8 == 0)]];
        log_value(0);
    }
    log_value(1);
    if (size & 1) {
        log_value(2);
        if (aligned)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
