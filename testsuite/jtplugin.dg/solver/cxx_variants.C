/* What is left of C++ library types after inlining decides a later test. */
/* { dg-do compile } */
/* { dg-additional-options "-std=c++20" } */
#include "variants.h"
#include <compare>
#include <optional>
#include <utility>
#include <variant>

void engaged(long n) {
    std::optional<long> size;
    ONLY_IF(n > 0 && (size = n), note(0), size.value_or(0) > 8);
}

void alternative(std::variant<char, int, double> v) {
    ONLY_IF(v.index() != 0, note(0), std::holds_alternative<double>(v));
}

void strong_order(unsigned long a, unsigned long b) { ONLY_IF((a <=> b) >= 0, note(0), b < a); }
void partial_order(float a, float b) { ONLY_IF(std::is_lteq(a <=> b), note(0), a == b); }

namespace {
struct Owner {
    void *held = nullptr;
    ~Owner() {
        if (held)
            release(held);
    }
};

struct Rollback {
    bool armed;
    void *saved;
    ~Rollback() {
        if (armed && !saved)
            link_error();
    }
};
} // namespace

void moved_from(int keep) {
    Owner from{acquire()}, to;
    if (keep > 3)
        note(1);
    else {
        fetch();
        to.held = std::exchange(from.held, nullptr);
    }
    note(2);
    if (keep < 0 && from.held)
        link_error();
}

void guarded(unsigned mode) {
    ACQUIRE_IF(mode > 2);
    Rollback rollback{mode > 4, held};
    note(1);
}

/* { dg-final { scan-assembler-not "link_error" } } */
