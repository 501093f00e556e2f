/* code is set when level > 2.5 and read when level > 4.0, on a path that ends in a noreturn call.
 */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized -std=c++26" } */
int fetch_code();
void log_value(int);
[[noreturn]] void exit_process();
void check_level(bool failed, float level) {
    if (!failed)
        return;
    int code;
    if (level > 2.5f)
        code = fetch_code();
    log_value(1);
    if (level > 4.0f)
        log_value(code);
    exit_process();
}
