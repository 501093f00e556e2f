/* GCC finds the guard of `version` in the original loop, but not among the copies of its body. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wmaybe-uninitialized" } */
struct page { int wide, size, count, cells[8]; };
void expand(int, int), move(int);

void convert(int mode, int first, const struct page *page, const struct page *other) {
    int version, total = 0;
    if (mode == 2)
        version = page->wide ? page->cells[0] >> 24 : page->count >> 8;
    for (int i = 0; i < (page->wide ? page->size : page->count); i++) {
        total += page->size > 64 ? page->cells[0] : other->cells[0] & 3;
        if (total == 0)
            continue;
        total += mode == 1 ? page->cells[1] : other->cells[1] & 4;
        total += page->wide ? page->cells[2] : other->cells[2] & 5;
        if (total == 2)
            continue;
        total += mode == 1 ? page->cells[3] : other->cells[3] & 6;
        if (mode == 2)
            expand(total, version);
        else
            move(total);
    }
}
