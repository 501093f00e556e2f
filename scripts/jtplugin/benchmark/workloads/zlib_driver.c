/* zlib's workload: compress at the default level, and decompress. */

#include "driver.h"
#include <zlib.h>

static void workload(char *input, size_t size) {
    uLongf packed_size = compressBound(size), unpacked_size = size;
    Bytef *packed = (Bytef *)allocate(packed_size), *unpacked = (Bytef *)allocate(size);
    require(compress(packed, &packed_size, (Bytef *)input, size) == Z_OK, "compress");
    require(uncompress(unpacked, &unpacked_size, packed, packed_size) == Z_OK, "decompress");
    check_round_trip(input, size, unpacked, unpacked_size);
    mix_bytes(packed, packed_size);
    free(packed);
    free(unpacked);
}
