/* Two fields are loaded through a PHI of constant struct addresses after a call. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
struct format {
    int width, is_signed;
};
static const struct format narrow_format = {8, 0}, wide_format = {32, 1};
extern void set_format(const struct format *);
void select_format(int wide) {
    const struct format *format = wide ? &wide_format : &narrow_format;
    set_format(format);
    if (format->width > 16) {
        log_event(3);
        if (!format->is_signed)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
