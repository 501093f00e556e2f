// simdjson's workload: parse a catalogue into a tree and print it, then query it on demand.

#include "process_input.h"
#include <simdjson.h>

std::string process_input(std::string_view input) {
    const simdjson::padded_string json(input);
    simdjson::dom::parser tree_parser;
    std::string output = simdjson::minify(tree_parser.parse(json).value());

    simdjson::ondemand::parser lazy_parser;
    simdjson::ondemand::document products = lazy_parser.iterate(json);
    for (simdjson::ondemand::object product : products) {
        if (double(product["price"]) < 100 || !bool(product["available"]))
            continue;
        for (simdjson::ondemand::object review : product["reviews"]) {
            output += std::string_view(review["author"]);
            output += char('0' + int64_t(review["stars"]));
        }
    }
    return output;
}
