/* A pointer dereferenced on one arm is not null; the other arm sets the length to 0. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
struct buffer {
    int length;
};
void report_length(const struct buffer *buffer, int *present) {
    int length = *present ? buffer->length : 0;
    log_event(length);
    if (!buffer) {
        log_event(1);
        if (length * length > 4)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
