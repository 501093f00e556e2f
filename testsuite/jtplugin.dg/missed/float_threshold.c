/* A value that is not above 1.0 is not above 2.5. */
/* { dg-do compile } */
extern void link_error(void);
extern void *grab(void);
extern void drop(void *);
extern void show(double);

void alarm_on(double level) {
    void *report = 0;
    if (level > 1.0) {
        report = grab();
        if (!report)
            return;
    }
    show(level);
    if (level > 2.5) {
        if (!report)
            link_error();
        drop(report);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
