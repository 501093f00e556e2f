/* libxml2's workload: parse a catalogue into a tree, query it with XPath, and save it. */

#include "driver.h"
#include <libxml/parser.h>
#include <libxml/xpath.h>

static const char *const queries[] = {
    "/catalog/product[@category='garden']/name",
    "//review[@stars >= 4]",
    "/catalog/product[price > 250 and contains(description, 'warranty')]/tag[1]",
};

static void workload(char *input, size_t size) {
    xmlDocPtr document = xmlReadMemory(input, size, "catalog.xml", NULL, XML_PARSE_NONET);
    require(document != NULL, "parse");
    xmlXPathContextPtr context = xmlXPathNewContext(document);
    for (size_t query = 0; query < sizeof queries / sizeof *queries; query++) {
        xmlXPathObjectPtr result = xmlXPathEvalExpression(BAD_CAST queries[query], context);
        require(result && !xmlXPathNodeSetIsEmpty(result->nodesetval), queries[query]);
        for (int index = 0; index < result->nodesetval->nodeNr; index++)
            mix_string((const char *)result->nodesetval->nodeTab[index]->children->content);
        xmlXPathFreeObject(result);
    }
    xmlChar *output;
    int output_size;
    xmlDocDumpMemory(document, &output, &output_size);
    require(output != NULL, "save");
    mix_bytes(output, output_size);
    xmlFree(output);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
}
