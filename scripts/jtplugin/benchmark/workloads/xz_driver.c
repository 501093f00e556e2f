/* liblzma's workload: compress at the default preset, and decompress. */

#include "driver.h"
#include <lzma.h>

static void workload(char *input, size_t size) {
    const size_t capacity = lzma_stream_buffer_bound(size);
    uint8_t *packed = (uint8_t *)allocate(capacity), *unpacked = (uint8_t *)allocate(size);
    size_t packed_size = 0, packed_offset = 0, unpacked_size = 0;
    uint64_t memory_limit = UINT64_MAX;
    require(lzma_easy_buffer_encode(LZMA_PRESET_DEFAULT, LZMA_CHECK_CRC32, NULL, (uint8_t *)input,
                                    size, packed, &packed_size, capacity) == LZMA_OK, "compress");
    require(lzma_stream_buffer_decode(&memory_limit, 0, NULL, packed, &packed_offset, packed_size,
                                      unpacked, &unpacked_size, size) == LZMA_OK, "decompress");
    check_round_trip(input, size, unpacked, unpacked_size);
    mix_bytes(packed, packed_size);
    free(packed);
    free(unpacked);
}
