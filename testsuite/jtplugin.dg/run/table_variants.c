/* Each row of a constant table has the value of its bytes, whatever the form of the initializer. */
/* { dg-do run } */
#include "check.h"

#define SIXTEEN(first)                                                                             \
    first, first + 1, first + 2, first + 3, first + 4, first + 5, first + 6, first + 7, first + 8, \
        first + 9, first + 10, first + 11, first + 12, first + 13, first + 14, first + 15
#define ALIAS(target) __attribute__((alias(#target)))

const unsigned char bytes[16] __attribute__((aligned(8))) = {SIXTEEN(1)};
const unsigned words[4] = {0x01010101, 0x02020202, 0x03030303, 0x04040404};
const char text[16] __attribute__((aligned(8))) = "abcdefgh";
const struct { short low, high; } pairs[4] = {{1, 2}, {3, 4}, {5, 6}};
const float floats[4] = {1, 2, 3, 4};
extern const unsigned short shorts_of_bytes[8] ALIAS(bytes);
extern const signed char bytes_of_words[16] ALIAS(words);
extern const unsigned short shorts_of_text[8] ALIAS(text);
extern const short shorts_of_pairs[8] ALIAS(pairs);
extern const unsigned words_of_floats[4] ALIAS(floats);
const int designated[16] = {[2 ... 5] = 7, [9] = -1};
const unsigned char raw_data[80] = {
    1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60,
    61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 200};

#define DEFINE_TEST(table)                                                                         \
    WITH_REFERENCE(int, classify_##table, (unsigned index, int is_fixed), {                        \
        if (is_fixed) {                                                                            \
            mark(1);                                                                               \
            index = COUNT(table) / 2;                                                              \
        }                                                                                          \
        int result = 0;                                                                            \
        if (index >= 2 && index < COUNT(table) && table[index] > 2)                                \
            result = 1, mark(2);                                                                   \
        if (index < 2 && table[index] == 2)                                                        \
            result = 2, mark(3);                                                                   \
        return result;                                                                             \
    })
#define RUN_TEST(table)                                                                            \
    for (int index = 0; index < COUNT(table); index++)                                             \
        CHECK_SAME(classify_##table, index, 0), CHECK_SAME(classify_##table, index, 1);
#define FOR_EACH_TABLE(X)                                                                          \
    X(shorts_of_bytes) X(bytes_of_words) X(shorts_of_text) X(shorts_of_pairs) X(words_of_floats)   \
    X(designated) X(raw_data)

FOR_EACH_TABLE(DEFINE_TEST)

int main(void) { FOR_EACH_TABLE(RUN_TEST) }
