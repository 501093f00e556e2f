/* An inlined three-way comparator selects the larger child at each heap level; the selection should
 * become a conditional move. */
/* { dg-do compile } */
/* { dg-options "-O2" } */
static inline int compare_keys(int left, int right) {
    return left < right ? -1 : left > right ? 1 : 0;
}
unsigned long descend_heap(const int *heap, unsigned long count) {
    unsigned long index = 0;
    while (2 * index + 2 < count) {
        unsigned long left = 2 * index + 1, right = left + 1;
        index = compare_keys(heap[left], heap[right]) > 0 ? left : right;
    }
    return index;
}

/* { dg-final { no-more conditional-jumps -O2 } } */
