/* libconfig's workload: parse a list of groups, and look up settings of each by name and path. */

#include "driver.h"
#include <libconfig.h>

static void workload(char *input, size_t size) {
    (void)size;
    config_t config;
    config_init(&config);
    require(config_read_string(&config, input), "parse");
    const config_setting_t *products = config_lookup(&config, "products");
    for (int index = 0; index < config_setting_length(products); index++) {
        config_setting_t *product = config_setting_get_elem(products, index);
        const char *description;
        double price;
        require(config_setting_lookup_string(product, "description", &description)
                    && config_setting_lookup_float(product, "price", &price), "look up");
        mix_string(description);
        mix(price * 100);
        const config_setting_t *stars = config_setting_lookup(product, "reviews.[0].stars");
        mix(stars ? config_setting_get_int(stars) : 0);
    }
    config_destroy(&config);
}
