/* An arena allocator, used per function and freed as a whole, and vectors allocated in it. */
#ifndef JT_ARENA_H
#define JT_ARENA_H

#include <stddef.h>
#include <stdint.h>

typedef struct ArenaChunk ArenaChunk;

/* A zeroed Arena is ready for use. */
typedef struct {
    ArenaChunk *chunks;
    char *next;
    size_t left, allocated_bytes;
} Arena;

/* Returns BYTES of zeroed memory. On exhaustion it prints a message and exits, as xmalloc does. */
void *arena_alloc(Arena *arena, size_t bytes);

/* Doubles *CAPACITY and returns a copy of ITEMS with that capacity. Used by PUSH. */
void *arena_grow_vector(Arena *arena, const void *items, uint32_t *capacity, size_t item_bytes);

void *arena_duplicate(Arena *arena, const void *source, size_t bytes);
void arena_free(Arena *arena);

#define NEW(arena, Type, count) ((Type *)arena_alloc((arena), sizeof(Type) * (count)))

#define VECTOR(Type)                                                                               \
    struct {                                                                                       \
        Type *at;                                                                                  \
        uint32_t count, capacity;                                                                  \
    }

/* Appends an uninitialized element to VECTOR and yields its address. Invalidates pointers to the
   other elements. */
#define PUSH(arena, vector)                                                                        \
    ((vector).count == (vector).capacity                                                           \
         ? (void)((vector).at = (typeof((vector).at))arena_grow_vector(                            \
                      (arena), (vector).at, &(vector).capacity, sizeof(typeof(*(vector).at))))     \
         : (void)0,                                                                                \
     &(vector).at[(vector).count++])

/* In the bridge, GCC's headers define these two. */
#ifndef MIN
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

#endif
