/* In a copy where the pointer equals the boundary of one array, GCC would replace it with that
   address, and miss that the access is to the adjacent array. */
/* { dg-do run } */
/* { dg-additional-options "-Warray-bounds" } */
int first[4], second[4];
volatile int sink;

__attribute__((noipa)) void record_event(void) { sink++; }

/* They make the block too large for GCC's own threader. */
#define FOUR_STORES sink = i, sink = total, sink = i, sink = total

#define DEFINE_LOOP(name, boundary, index, element)                                                \
    __attribute__((noipa)) int name(int *pointer, int count) {                                     \
        int total = 0;                                                                             \
        for (int i = 0; i < count; i++) {                                                          \
            int is_boundary = pointer == boundary;                                                 \
            if (is_boundary)                                                                       \
                record_event();                                                                    \
            element = 1;                                                                           \
            pointer[index] = 2;                                                                    \
            total += element;                                                                      \
            FOUR_STORES, FOUR_STORES, FOUR_STORES, FOUR_STORES;                                    \
            if (is_boundary)                                                                       \
                record_event();                                                                    \
        }                                                                                          \
        return total;                                                                              \
    }

DEFINE_LOOP(store_after_first, first + 4, 0, second[0])
DEFINE_LOOP(store_after_second, second + 4, 0, first[0])
DEFINE_LOOP(store_before_first, first, -1, second[3])
DEFINE_LOOP(store_before_second, second, -1, first[3])

int main(void) {
    if (store_after_first(second, 10) != 20 || store_after_second(first, 10) != 20 ||
        store_before_first(second + 4, 10) != 20 || store_before_second(first + 4, 10) != 20)
        __builtin_abort();
}
