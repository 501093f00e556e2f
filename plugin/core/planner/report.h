/* The accepted threads and the rejections of one run, as data for dumps and remarks. */
#ifndef JT_REPORT_H
#define JT_REPORT_H

#include "core/ir/graph.h"
#include "core/support/settings.h"

/* X(name, text in remarks, the setting that allows the thread) */
#define FOR_EACH_REASON(X)                                                                         \
    X(AFTER_EXIT_TEST, "code after the exit test", nullptr)                                        \
    X(ALTERNATE_ENTRY, "alternate loop entry", nullptr)                                            \
    X(SECOND_LATCH, "second loop latch", nullptr)                                                  \
    X(RESHAPES_LOOP, "reshapes a loop", nullptr)                                                   \
    X(VECTOR_LOOP, "loop may vectorize", nullptr)                                                  \
    X(UNCOPYABLE, "block cannot be copied", nullptr)                                               \
    X(ERROR_BLOCK, "error block", "growth=max")                                                    \
    X(CONDITIONAL_MOVE, "conditional move", "growth=max")                                          \
    X(FALSE_WARNING, "would cause a warning", nullptr)                                             \
    X(COST, "not worth its size", "growth=max")                                                    \
    X(DISTANCE, "too far to be worth a search", "growth=max")                                      \
    X(GROWTH_BUDGET, "growth budget", "a larger growth=N")                                         \
    X(SEARCH_LIMIT, "search limit", nullptr)                                                       \
    X(VERSION_LIMIT, "version limit", nullptr)                                                     \
    X(WORK_BUDGET, "work budget", nullptr)                                                         \
    X(THREAD_LIMIT, "thread limit", "a larger limit=N")

#define REASON_ENUMERATOR(name, text, remedy) REJECTED_##name,
typedef enum { FOR_EACH_REASON(REASON_ENUMERATOR) REASON_COUNT } Reason;

[[nodiscard]] const char *get_reason_text(Reason reason);

/* Returns the setting that would avoid REASON under SETTINGS, or null if there is none. */
[[nodiscard]] const char *get_reason_remedy(Reason reason, const Settings *settings);

typedef uint32_t ReasonSet;
static inline ReasonSet get_reason_bit(Reason reason) { return UINT32_C(1) << reason; }

/* The reasons that end a search. They do not mean that there was a thread to be found. */
constexpr ReasonSet SEARCH_REASONS = 1U << REJECTED_DISTANCE | 1U << REJECTED_SEARCH_LIMIT;

typedef struct {
    BlockId branch;
    bool is_operand; /* it decides one operand of the condition */
    BlockId source;  /* of the most frequent deciding edge; NONE if all paths are decided */
    uint32_t copy_count;
    int growth;
    int duplicated_size;      /* the part of the copies that is not a branch */
    double decided_frequency; /* executions of the test that it removes, per call */
} Thread;

typedef struct {
    VECTOR(Thread) threads;
    /* By the block of the branch. Those of the entry block concern the whole function. */
    ReasonSet *rejections;
    double *rejected_frequencies;  /* by block: the decided_frequency of the rejected paths */
    bool suppresses_rtl_threading; /* which would undo a select that was preserved */
    Growth growth;                 /* by this and earlier instances */
} Report;

#endif
