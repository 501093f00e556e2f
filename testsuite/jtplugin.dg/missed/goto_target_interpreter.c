/* An interpreter handler is entered by dispatch with no prefix, or by a direct goto with a prefix.
 */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
void run_program(const unsigned char *code) {
    static void *const handlers[] = {&&prefix, &&store, &&halt, &&halt};
    int segment = 0, length = 1;
    goto *handlers[*code++ & 3];
prefix:
    log_event(1);
    segment = 4;
    length = 2;
    goto store;
store:
    log_event(length);
    if (segment) {
        log_event(segment);
        if (length != 2)
            link_error();
    }
    segment = 0;
    length = 1;
    goto *handlers[*code++ & 3];
halt:
    return;
}

/* { dg-final { scan-assembler-not "link_error" } } */
