/* libcbor's workload: decode each record of a sequence into a tree, and encode it again. */

#include "driver.h"
#include <cbor.h>

static void workload(char *input, size_t size) {
    struct cbor_load_result result;
    for (size_t offset = 0; offset < size; offset += result.read) {
        cbor_item_t *record = cbor_load((cbor_data)input + offset, size - offset, &result);
        require(record != NULL, "decode");
        unsigned char output[4096];
        size_t output_size = cbor_serialize(record, output, sizeof output);
        check_round_trip(input + offset, result.read, output, output_size);
        mix_bytes(output, output_size);
        cbor_decref(&record);
    }
}
