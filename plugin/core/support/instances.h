/* The instances of the pass in GCC's pipeline, and everything that differs between them. */
#ifndef JT_INSTANCES_H
#define JT_INSTANCES_H

typedef struct {
    int number;            /* in the name of the pass, as in jtplugin2 */
    const char *name;      /* in the text graph */
    const char *next_pass; /* the GCC pass that it precedes */
    int next_pass_number;  /* among the passes of that name, from 1 */
    const int *step_limit; /* a member of params */

    /* Before inlining there are no frequencies, memory is not analysed, and no thread may grow the
       function. Only tests of PHIs and tests in join blocks are searched. */
    bool precedes_inlining;
    bool precedes_loop_optimizers;
    bool may_reshape_loops;
    /* It copies the test of a PHI of comparisons into the predecessors. Earlier, that would keep
       phiopt and ifcombine from merging the comparisons. */
    bool fuses_comparisons;
    /* Comparisons of two variables cost the most to search, and are left to other instances. */
    bool has_short_search;
    /* No other instance runs between it and RTL if-conversion. */
    bool is_last;
} Instance;

/* In pipeline order. */
typedef enum {
    INSTANCE_EARLY,
    INSTANCE_BEFORE_LOOPS,
    INSTANCE_AFTER_VRP,
    INSTANCE_LATE,
    INSTANCE_FINAL,
    INSTANCE_COUNT
} InstanceId;

extern const Instance instances[INSTANCE_COUNT];

#endif
