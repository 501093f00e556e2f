/* What the workload drivers share: input, repetition, failure and a checksum of the results. */

#ifndef DRIVER_H
#define DRIVER_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t checksum;

static inline void require(int condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "workload failed: %s\n", what);
        exit(1);
    }
}

static inline void mix(uint64_t value) {
    checksum = ((checksum << 5 | checksum >> 59) ^ value) * 0x9e3779b97f4a7c15u;
}

/* A word at a time, to keep the driver's share of the wall time small. */
static inline void mix_bytes(const void *data, size_t size) {
    const unsigned char *bytes = (const unsigned char *)data;
    uint64_t word;
    mix(size);
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        mix(word);
    }
    while (size--)
        mix(*bytes++);
}

static inline void mix_string(const char *string) { mix_bytes(string, strlen(string)); }

static inline char *allocate(size_t size) {
    char *memory = (char *)malloc(size);
    require(memory != NULL, "out of memory");
    return memory;
}

/* Returns the size of the next read at OFFSET, for a parser that is fed as from a stream. */
static inline size_t get_chunk_size(size_t offset, size_t size) {
    const size_t limit = 16 << 10;
    return size - offset < limit ? size - offset : limit;
}

/* Fails unless decompression restored the SIZE bytes of INPUT. */
static inline void check_round_trip(const void *input, size_t size, const void *unpacked,
                                    size_t unpacked_size) {
    require(unpacked_size == size && !memcmp(input, unpacked, size), "round trip");
}

/* Adds the contents of FILE to the checksum, and closes it. */
static inline void mix_file(FILE *file) {
    char buffer[4096];
    rewind(file);
    for (size_t size; (size = fread(buffer, 1, sizeof buffer, file)) > 0;)
        mix_bytes(buffer, size);
    fclose(file);
}

/* Each driver defines this. A zero byte follows the input. */
static void workload(char *input, size_t size);

/* Runs the workload on standard input, as often as the argument says. */
int main(int argc, char **argv) {
    const size_t limit = 64 << 20;
    char *input = allocate(limit);
    size_t size = fread(input, 1, limit, stdin);
    require(size > 0 && size < limit, "the input is empty or too large");
    input[size] = 0;
    for (int iterations = argc > 1 ? atoi(argv[1]) : 1; iterations > 0; iterations--)
        workload(input, size);
    printf("%016llx\n", (unsigned long long)checksum);
    free(input);
    return 0;
}

#endif
