/* Each arm dereferences one of two pointers, so they are not both null. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
void report_value(const int *primary, const int *backup, int use_backup) {
    if (use_backup)
        log_event(*backup);
    else
        log_event(*primary + 1);
    if (!primary) {
        log_event(0);
        if (!backup)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
