/* code is set when level > 2.5 and read when level > 4.0, on an unlikely path. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized -fhardened" } */
extern int fetch_code(void);
extern void log_value(int);
void check_level(int failed, float level) {
    if (__builtin_expect_with_probability(failed, 0, 0.999)) {
        int code;
        if (level > 2.5f)
            code = fetch_code();
        log_value(1);
        log_value(2);
        if (level > 4.0f)
            log_value(code);
    }
}
