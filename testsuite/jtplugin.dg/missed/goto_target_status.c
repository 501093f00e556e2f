/* A label in a dispatch table is also reached by a direct goto that sets two correlated values. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
extern int read_status(void);
int resume_task(unsigned state) {
    static void *const resume_points[] = {&&start, &&finish, &&leave};
    int error = 0, retry_count = 0;
    goto *resume_points[state % 3];
start:
    if (read_status() < 0) {
        error = -5;
        retry_count = 3;
        goto finish;
    }
    log_event(1);
finish:
    log_event(2);
    if (error) {
        log_event(error);
        if (retry_count == 0)
            link_error();
    }
leave:
    return error;
}

/* { dg-final { scan-assembler-not "link_error" } } */
