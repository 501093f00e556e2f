/* Two characters are loaded through a PHI of string literals. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
extern void open_file(const char *);
void open_stream(int binary) {
    const char *mode = binary ? "wb" : "r";
    open_file(mode);
    if (mode[0] == 'w') {
        log_event(1);
        if (mode[1] != 'b')
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
