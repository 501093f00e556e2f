/* operator== on optionals is transitive. */
/* { dg-do compile } */
/* { dg-additional-options "-std=c++23" } */
#include <optional>
extern "C" void link_error(void);
extern "C" void log_value(int);
void compare_settings(std::optional<int> first, std::optional<int> second,
                      std::optional<int> third) {
    if (first == second && second == third) {
        log_value(1);
        if (first != third)
            link_error();
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
