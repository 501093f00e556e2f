/* A switch selects one of three comparisons; each implies a nonzero value. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
void apply_filter(int operation, int value) {
    _Bool matches;
    switch (operation) {
    case 0:
        log_event(0);
        matches = value > 5;
        break;
    case 1:
        log_event(1);
        matches = value < -5;
        break;
    default:
        log_event(2);
        matches = value == 3;
        break;
    }
    if (matches) {
        log_event(3);
        if (value == 0)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
