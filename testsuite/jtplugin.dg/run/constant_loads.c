/* Loads through PHIs of addresses, of which only some have known contents. */
/* { dg-do run } */
#include "grid.h"

struct Record {
    int first, second;
    unsigned low : 3;
    int high : 5;
    short row[2][3];
};

static const struct Record ordered = {1, 2, 7, -1, {{1, 2, 3}, {4, 5, 6}}};
static const struct Record reordered = {.row[1][0] = 2, .high = 7, .second = 1, .first = 2};
static const union {
    int integer;
    float real;
} punned[] = {{.real = 1}, {.integer = 1}};
static const signed char bytes[128] = {[1] = -1, [3] = 1, [127] = 2};
static const int one = 1;
static const int *const pointers[] = {&one, 0};
extern const int undefined __attribute__((weak));
static const int *const weak_pointers[] = {&undefined, &one};
int variable = 1;
struct Record writable = {1, 2};

OPAQUE const int *hide_pointer(const int *pointer) { return pointer; }

#define FOR_EACH_PHI(X)                                                                            \
    X(field, const struct Record *, &ordered, &reordered, x->first == 1)                           \
    X(two_fields, const struct Record *, &ordered, &reordered, x->first < x->second)               \
    X(bit_field, const struct Record *, &ordered, &reordered, x->high < 0 && x->low == 7)          \
    X(two_indices, const struct Record *, &ordered, &reordered, x->row[b & 1][a & 1] == 2)         \
    X(swapped_indices, const struct Record *, &ordered, &ordered,                                  \
      x->row[a & 1][b & 1] < x->row[b & 1][a & 1])                                                 \
    X(field_address, const int *, &ordered.second, &reordered.second, *x == 1)                     \
    X(written_record, const struct Record *, &ordered, &writable,                                  \
      (writable.first = b, x->first == 1))                                                         \
    X(written_variable, const int *, &one, &variable, (variable = b, *x == 1))                     \
    X(unknown_pointer, const int *, &one, hide_pointer(&b), *x == 1)                               \
    X(literal, const char *, "ab", "ba", x[1] == 'a')                                              \
    X(terminator, const char *, "abc", "abcd", x[b] == 0)                                          \
    X(negative_offset, const char *, &"abc"[2], &"abc"[1], x[-1] == 'a')                           \
    X(literal_or_buffer, const char *, "a", (const char *)hide_pointer(&b), *x == 1)               \
    X(embedded_null, const char *, "a\0bc", "abcd", __builtin_strlen(x + b) == 1)                  \
    X(wide_literal, const __WCHAR_TYPE__ *, L"\x100", L"\1", *(const char *)x == 0)                \
    X(signed_byte, int, 1, 3, bytes[x] < 0)                                                        \
    X(unsigned_byte, int, 1, 3, ((const unsigned char *)bytes)[x] > 1)                             \
    X(last_row, int, 124, 0, bytes[x + b] == 2)                                                    \
    X(union_member, int, 0, 1, punned[x].integer == 1)                                             \
    X(null_element, int, 0, 1, pointers[x])                                                        \
    X(weak_element, int, 0, 1, weak_pointers[x])
FOR_EACH_PHI(PHI_MISS)

int main(void) { FOR_EACH_PHI(CHECK_SMALL) }
