/* Two const functions are called on a PHI; each arm has already tested one of them. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
extern int is_digit(int) __attribute__((const)), is_letter(int) __attribute__((const));
void accept_code(int code, int fallback) {
    if (!is_digit(code)) {
        if (!is_letter(fallback))
            return;
        log_event(1);
        code = fallback;
    }
    log_event(code);
    if (!is_digit(code)) {
        log_event(2);
        if (!is_letter(code))
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
