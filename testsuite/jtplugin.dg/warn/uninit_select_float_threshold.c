/* offset is set when level > 2.5 and selected only when level > 4.0. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */
int select_offset(float level, int base, int fallback, int *trace) {
    int offset;
    if (level > 2.5f)
        offset = base * 3;
    *trace = base;
    return level > 4.0f ? offset : fallback;
}
