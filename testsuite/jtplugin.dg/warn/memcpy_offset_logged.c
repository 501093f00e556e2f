/* An offset above 64 is logged on both sides of memcpy; callers never pass one. */
/* { dg-do compile } */
/* { dg-options "-O2 -Warray-bounds -Wstringop-overflow" } */
extern int read_word(void);
extern void log_event(int);
extern char packet[64];
void store_field(unsigned offset, const char *source, unsigned char length) {
    if (offset > 64)
        log_event(1);
    __builtin_memcpy(packet + offset, source, length + 1);
    if (offset > 64)
        log_event(2);
}
