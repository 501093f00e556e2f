/* The result is greater only on the path where a < b was false. */
/* { dg-do compile } */
/* { dg-additional-options "-std=c++20" } */
#include <compare>
extern "C" void link_error(void);
extern "C" void note(int);

void rank(double a, double b) {
    std::partial_ordering c = a <=> b;
    note(c == std::partial_ordering::unordered);
    if (c > 0) {
        if (a < b)
            link_error();
        note(1);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
