/* Like cxx_variants.C, but the object changes or has one more state. */
/* { dg-do run } */
/* { dg-additional-options "-std=c++20" } */
#include "check.h"
#include <compare>
#include <memory>
#include <optional>
#include <variant>

using Value = std::variant<int, float, char>;

OPAQUE void assigned(std::optional<int> &a, std::optional<int> &b) { TWO_TESTS(a, b = 1, a); }
OPAQUE void third(Value v) {
    TWO_TESTS(std::holds_alternative<int>(v), , !std::holds_alternative<float>(v));
}
OPAQUE void unordered(double a, double b) {
    auto order = a <=> b;
    TWO_TESTS(order < 0, , !(order >= 0));
}
OPAQUE void tied(int a, int b) {
    auto order = a <=> b;
    TWO_TESTS(order > 0, , a >= b);
}
OPAQUE void moved(std::unique_ptr<int> &a, std::unique_ptr<int> &b) {
    TWO_TESTS(!a, b = std::move(a), a);
}

int main() {
    std::optional<int> empty;
    auto owner = std::make_unique<int>();
    CHECK_TRACE(assigned(empty, empty), 2);
    CHECK_TRACE(third('c'), 2);
    CHECK_TRACE(unordered(__builtin_nan(""), 1), 2);
    CHECK_TRACE(tied(1, 1), 2);
    CHECK_TRACE(moved(owner, owner), 2);
}
