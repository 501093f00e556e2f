/* operand is set on the only path on which width is 4. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */
extern int read_word(void);
extern void log_event(int);
void execute_opcode(unsigned opcode) {
    static void *const handlers[] = {&&load_wide, &&load, &&halt};
    int width = 1, operand;
    goto *handlers[opcode % 3];
load_wide:
    operand = read_word();
    width = 4;
load:
    log_event(width);
    if (width * width > 4)
        log_event(operand);
halt:
    log_event(9);
}
