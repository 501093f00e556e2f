/* Two selects of masks on one condition fold to one select of the operands. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
unsigned blend(unsigned high, unsigned low, bool is_high) {
    unsigned kept = high & (is_high ? ~0u : 0);
    return kept | (low & ~(is_high ? ~0u : 0)); /* { dg-threaded "if" } */
}

/* { dg-final { no-more conditional-jumps -O2 -fno-thread-jumps } } */
/* { dg-final { no-more text-bytes -O2 } } */
