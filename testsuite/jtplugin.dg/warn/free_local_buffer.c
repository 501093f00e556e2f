/* fill leaves on_heap alone, so the local array is never freed. */
/* { dg-do compile } */
/* { dg-options "-O2 -Wfree-nonheap-object" } */
struct buf {
    char *data;
    int on_heap;
};
extern void fill(struct buf *), trace(void);
void serve(unsigned n) {
    char local[32], *p = local;
    struct buf b = {local, 0};
    if (n > 32) {
        p = __builtin_malloc(n);
        b.data = p;
        b.on_heap = 1;
    }
    fill(&b);
    if (b.on_heap)
        __builtin_free(p);
    if (n > 32)
        trace();
}
