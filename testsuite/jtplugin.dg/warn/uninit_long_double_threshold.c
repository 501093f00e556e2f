/* saved is set when a long double exceeds 1 and read when it exceeds 4. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */
extern int read_word(void);
extern void log_event(int);
void check_level(long double level) {
    int saved;
    if (level > 1)
        saved = read_word();
    log_event(1);
    if (level > 4)
        log_event(saved);
}
