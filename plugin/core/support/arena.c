/* A bump allocator over malloc'ed chunks. */
#include "core/support/arena.h"

#include "core/support/assertions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr size_t CHUNK_BYTES = 60 * 1024;
constexpr uint32_t INITIAL_CAPACITY = 16;

struct ArenaChunk {
    ArenaChunk *previous;
    max_align_t bytes[];
};

static char *add_chunk(Arena *arena, size_t bytes) {
    ArenaChunk *chunk = malloc(sizeof(ArenaChunk) + bytes);
    if (!chunk) {
        fprintf(stderr, "jtplugin: out of memory allocating %zu bytes\n", bytes);
        exit(EXIT_FAILURE);
    }
    chunk->previous = arena->chunks;
    arena->chunks = chunk;
    return (char *)chunk->bytes;
}

static void *allocate_uninitialized(Arena *arena, size_t bytes) {
    bytes = (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    arena->allocated_bytes += bytes;
    if (bytes > CHUNK_BYTES / 4)
        return add_chunk(arena, bytes);
    if (bytes >= arena->left) {
        arena->next = add_chunk(arena, CHUNK_BYTES);
        arena->left = CHUNK_BYTES;
    }
    void *result = arena->next;
    arena->next += bytes;
    arena->left -= bytes;
    return result;
}

void *arena_alloc(Arena *arena, size_t bytes) {
    return memset(allocate_uninitialized(arena, bytes), 0, bytes);
}

void *arena_grow_vector(Arena *arena, const void *items, uint32_t *capacity, size_t item_bytes) {
    JT_ASSERT(*capacity <= UINT32_MAX / 2, "vector capacity %u cannot be doubled", *capacity);
    size_t used_bytes = *capacity * item_bytes;
    *capacity = *capacity ? *capacity * 2 : INITIAL_CAPACITY;
    void *new_items = allocate_uninitialized(arena, *capacity * item_bytes);
    return used_bytes ? memcpy(new_items, items, used_bytes) : new_items;
}

void *arena_duplicate(Arena *arena, const void *source, size_t bytes) {
    return memcpy(arena_alloc(arena, bytes), source, bytes);
}

void arena_free(Arena *arena) {
    while (arena->chunks) {
        ArenaChunk *previous = arena->chunks->previous;
        free(arena->chunks);
        arena->chunks = previous;
    }
    *arena = (Arena){};
}
