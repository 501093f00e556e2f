/* LZ4's workload: compress with the fast and the high-compression encoder, and decompress. */

#include "driver.h"
#include <lz4.h>
#include <lz4hc.h>

static void workload(char *input, size_t size) {
    const int capacity = LZ4_compressBound(size), fast_count = 4;
    char *packed = allocate(capacity), *unpacked = allocate(size);
    /* The fast encoder runs FAST_COUNT times, so that the other does not dominate the counts. */
    for (int pass = 0; pass <= fast_count; pass++) {
        int packed_size =
            pass < fast_count
                ? LZ4_compress_default(input, packed, size, capacity)
                : LZ4_compress_HC(input, packed, size, capacity, LZ4HC_CLEVEL_DEFAULT);
        require(packed_size > 0, "compress");
        int unpacked_size = LZ4_decompress_safe(packed, unpacked, packed_size, size);
        check_round_trip(input, size, unpacked, unpacked_size);
        mix_bytes(packed, packed_size);
    }
    free(packed);
    free(unpacked);
}
