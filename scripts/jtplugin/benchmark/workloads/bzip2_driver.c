/* bzip2's workload: compress at the command's default level, and decompress. */

#include "driver.h"
#include <bzlib.h>

static void workload(char *input, size_t size) {
    unsigned packed_size = 2 * size + 600, unpacked_size = size;
    char *packed = allocate(packed_size), *unpacked = allocate(size);
    require(BZ2_bzBuffToBuffCompress(packed, &packed_size, input, size, 9, 0, 0) == BZ_OK,
            "compress");
    require(BZ2_bzBuffToBuffDecompress(unpacked, &unpacked_size, packed, packed_size, 0, 0) ==
                BZ_OK,
            "decompress");
    check_round_trip(input, size, unpacked, unpacked_size);
    mix_bytes(packed, packed_size);
    free(packed);
    free(unpacked);
}
