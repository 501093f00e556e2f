/* If two optionals returned by parse_digit are equal and left is engaged, then right is engaged. */
/* { dg-do compile } */
/* { dg-additional-options "-std=c++23" } */
#include <optional>
extern "C" void link_error(void);
extern "C" void log_value(int);
static std::optional<int> parse_digit(int c) {
    if (c >= '0' && c <= '9')
        return c - '0';
    return std::nullopt;
}
void compare_digits(int first, int second) {
    auto left = parse_digit(first), right = parse_digit(second);
    if (left == right) {
        log_value(1);
        if (left && !right)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
