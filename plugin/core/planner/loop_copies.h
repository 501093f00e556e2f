/* Decisions about copying a whole loop before the vectorizer. A thread over a back edge must wait
   for the loop optimizers, but a peeled iteration or a second version leaves well-formed loops. */
#ifndef JT_LOOP_COPIES_H
#define JT_LOOP_COPIES_H

#include "core/support/settings.h"

typedef enum {
    LOOP_COPY_PEEL,   /* a test has one outcome in all iterations after the first */
    LOOP_COPY_VERSION /* a test has the same outcome in all iterations */
} LoopCopyKind;

/* An innermost loop with one exit, and a test in its body. */
typedef struct {
    LoopCopyKind kind;
    int size;
    bool has_call;
    bool guards_memory_access; /* so if-conversion would need masks */
    int64_t max_iterations;    /* negative if unknown */
} LoopCopy;

/* Whether to make COPY, after PREVIOUS_COUNT other loops of the function have been copied. */
[[nodiscard]] bool should_copy_loop(const Settings *settings, const LoopCopy *copy,
                                    int previous_count);

#endif
