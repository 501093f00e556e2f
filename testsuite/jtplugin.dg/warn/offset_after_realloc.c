/* The old pointer gives an offset after a realloc that is conditional only in the source. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wall" } */
extern void note(int), fill(char *, char *);

void grow(char *start, char **top, unsigned flags) {
    if (!(flags & 2))
        return;
    note(flags & 7);
    char *larger = flags % 8 > 1 ? __builtin_realloc(start, 64) : __builtin_malloc(64);
    if (larger)
        fill(larger, larger + (*top - start));
}
