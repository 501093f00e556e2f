/* The variant holds the pointer alternative only when that pointer is non-null. */
/* { dg-do compile } */
/* { dg-additional-options "-std=c++20" } */
#include <variant>
extern "C" void link_error(void);
extern "C" void note(int);
extern "C" int fetch(void);
extern "C" void *grab(void);
extern "C" void drop(void *);

struct Timeout {
    int ms;
};
using Reply = std::variant<int, void *, Timeout>;
static inline Reply ask(int id) {
    if (id < 0)
        return -1;
    if (void *p = grab())
        return p;
    return Timeout{fetch()};
}
void use(int id) {
    Reply r = ask(id);
    note(r.index());
    std::visit(
        [](auto v) {
            if constexpr (std::is_pointer_v<decltype(v)>) {
                if (!v)
                    link_error();
                drop(v);
            } else
                note(sizeof v);
        },
        r);
}

/* { dg-final { scan-assembler-not "link_error" } } */
