// pugixml's workload: parse a catalogue, query it with XPath, and save it.

#include "driver.h"
#include <pugixml.hpp>

struct ChecksumWriter : pugi::xml_writer {
    void write(const void *data, size_t size) override { mix_bytes(data, size); }
};

static const char *const queries[] = {
    "/catalog/product[@category='garden']/name",
    "//product[price > 250 and @available='True']",
    "//review[@stars >= 4]",
    "/catalog/product[contains(description, 'warranty')]/tag[1]",
    "/catalog/product[count(review) = 2]/price",
};

static void workload(char *input, size_t size) {
    pugi::xml_document document;
    require(bool(document.load_buffer(input, size)), "parse");
    for (const char *query : queries) {
        for (const pugi::xpath_node &found : document.select_nodes(query)) {
            mix_string(found.node().name());
            mix_string(found.node().child_value());
        }
    }
    ChecksumWriter writer;
    document.save(writer);
}
