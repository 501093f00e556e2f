/* Both calls get the same argument, which GCC sees only once the selects are merged. */
/* { dg-do compile } */
void link_error(void);
[[gnu::const]] double measure(_Complex double);

void compare(_Complex double near, _Complex double far, int is_near) {
    double first = measure(is_near ? near : far);
    if (__builtin_isless(first, measure(!is_near ? far : near)))
        link_error();
}

/* { dg-final { scan-assembler-not "link_error" } } */
