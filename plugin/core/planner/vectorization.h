/* Predicts whether duplicating a block would stop GCC from vectorizing or interchanging its loop.

   Only a loop that the vectorizer could take as it is needs protection. In any other loop a thread
   can do no harm, and it is often what removes the status flag, the conditional load or the extra
   branch that prevents vectorization. */
#ifndef JT_VECTORIZATION_H
#define JT_VECTORIZATION_H

#include "core/ir/graph.h"

typedef enum : uint8_t {
    LOOP_UNCLASSIFIED,
    LOOP_SCALAR,
    LOOP_NEEDS_MASKS,   /* it has one counted exit, but accesses memory or may trap conditionally */
    LOOP_IF_CONVERTIBLE /* it has one counted exit, and its branches only select values */
} LoopClass;

/* CLASSES caches the class of each loop, and starts zeroed. THREAD_GROWTH is that of the whole
   thread that duplicates BLOCK. */
[[nodiscard]] bool may_prevent_vectorization(Graph *graph, LoopClass *classes, BlockId block,
                                             int thread_growth);

#endif
