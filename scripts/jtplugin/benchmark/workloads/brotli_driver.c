/* Brotli's workload: compress at two qualities that web servers use, and decompress. */

#include "driver.h"
#include <brotli/decode.h>
#include <brotli/encode.h>

static void run_round_trip(const uint8_t *input, size_t size, int quality) {
    size_t packed_size = BrotliEncoderMaxCompressedSize(size), unpacked_size = size;
    uint8_t *packed = (uint8_t *)allocate(packed_size), *unpacked = (uint8_t *)allocate(size);
    require(BrotliEncoderCompress(quality, BROTLI_DEFAULT_WINDOW, BROTLI_MODE_TEXT, size, input,
                                  &packed_size, packed), "compress");
    require(BrotliDecoderDecompress(packed_size, packed, &unpacked_size, unpacked)
                == BROTLI_DECODER_RESULT_SUCCESS, "decompress");
    check_round_trip(input, size, unpacked, unpacked_size);
    mix_bytes(packed, packed_size);
    free(packed);
    free(unpacked);
}

static void workload(char *input, size_t size) {
    run_round_trip((const uint8_t *)input, size, 1);
    run_round_trip((const uint8_t *)input, size, 5);
}
