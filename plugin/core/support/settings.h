/* The input of one run of the threader besides the graph: the user's options, the instance, and
   properties of the function. */
#ifndef JT_SETTINGS_H
#define JT_SETTINGS_H

#include "core/support/instances.h"

#include <stdint.h>

constexpr uint32_t DEFAULT_GROWTH_PERCENT = 100;

/* The size added to a function. */
typedef struct {
    int total;
    int acyclic; /* for branches outside loops */
} Growth;

typedef struct {
    const Instance *instance;
    Growth previous_growth;  /* by earlier instances, which share the function's budget */
    uint32_t growth_percent; /* the growth budget, relative to the function's size */
    bool max_growth;         /* accept every legal thread, up to the hard limits */
    bool strict_loops;
    bool for_size;
    bool is_vectorizer_disabled; /* and so is loop interchange */
    bool has_measured_profile;
    double hotness; /* of the function; 1 for an ordinary one */
    uint32_t remaining_threads;
} Settings;

#endif
