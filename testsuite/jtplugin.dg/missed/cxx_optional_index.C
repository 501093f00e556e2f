/* The optional is engaged only on paths where its value is below n. */
/* { dg-do compile } */
/* { dg-additional-options "-std=c++20" } */
#include <optional>
extern "C" void link_error(void);
extern "C" void note(int);
extern "C" int fetch(void);

static inline std::optional<unsigned> locate(unsigned hint, unsigned n) {
    if (hint < n)
        return hint;
    unsigned probe = fetch();
    if (probe < n)
        return probe;
    return std::nullopt;
}
void use(unsigned hint, unsigned n) {
    auto at = locate(hint, n);
    note(0);
    if (at) {
        if (*at >= n)
            link_error();
        note(*at & 255);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
