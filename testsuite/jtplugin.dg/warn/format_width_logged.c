/* A width above 15 is logged on both sides of sprintf; callers never pass one. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wformat-overflow" } */
extern int read_word(void);
extern void log_event(int);
extern char field[16];
void format_field(int width, int value) {
    if (width > 15)
        log_event(1);
    __builtin_sprintf(field, "%*d", width, value);
    if (width > 15)
        log_event(2);
}
