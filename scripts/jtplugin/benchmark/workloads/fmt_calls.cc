// {fmt}'s workload: format each product as a table row, a log message and a JSON object.

#include "process_input.h"
#include <charconv>
#include <fmt/format.h>

// Removes the text up to and including SEPARATOR from INPUT, and returns it without SEPARATOR.
static std::string_view read_field(std::string_view &input, char separator) {
    const std::string_view field = input.substr(0, input.find(separator));
    input = input.substr(field.size() + 1);
    return field;
}

static int read_integer(std::string_view &input) {
    const std::string_view field = read_field(input, ' ');
    int value = 0;
    std::from_chars(field.data(), field.data() + field.size(), value);
    return value;
}

std::string process_input(std::string_view input) {
    fmt::memory_buffer buffer;
    const fmt::appender output(buffer);
    while (!input.empty()) {
        const int id = read_integer(input), cents = read_integer(input);
        const std::string_view category = read_field(input, ' '), name = read_field(input, '\n');
        const double price = cents / 100.0;
        fmt::format_to(output, "|{:>6}|{:<30.30}|{:^15}|{:10.2f}|\n", id, name, category, price);
        fmt::format_to(output, "[{:02}:{:02}] item {:#010x}: stock {:+}, load {:.3g}\n", id / 60,
                       id % 60, cents, cents % 41 - 20, price / 7);
        fmt::format_to(output, "{{\"id\": {}, \"name\": {:?}, \"price\": {}, \"sale\": {}}}\n", id,
                       name, price, cents % 5 == 0);
    }
    return fmt::to_string(buffer);
}
