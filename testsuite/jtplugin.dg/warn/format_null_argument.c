/* The label is tested for null on both sides of printf; callers never pass null. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wformat-overflow" } */
extern int printf(const char *, ...);
extern void trace(int);
void report(const char *label) {
    if (!label)
        trace(1);
    printf("[%s]", label);
    if (!label)
        trace(2);
}
