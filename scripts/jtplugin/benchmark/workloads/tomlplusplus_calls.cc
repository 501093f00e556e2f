// toml++'s workload: parse a catalogue, look up values of each product, and print it as TOML.

#include "process_input.h"
#include <sstream>
#include <toml++/toml.h>

std::string process_input(std::string_view input) {
    const toml::table document = toml::parse(input);
    std::ostringstream output;
    for (const toml::node &product : *document["product"].as_array()) {
        if (product.at_path("available").value_or(false))
            output << product.at_path("review[0].stars").value_or(0);
    }
    output << document;
    return output.str();
}
