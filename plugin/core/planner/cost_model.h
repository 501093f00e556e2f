/* The cost model: pure functions from the features of a candidate to its benefit and cost.

   Both are in weighted branches: conditional branches removed, times the hotness of their block. */
#ifndef JT_COST_MODEL_H
#define JT_COST_MODEL_H

#include <stdint.h>

typedef enum {
    BRANCH_IF,
    BRANCH_SELECT,  /* an `if` that may become a conditional move */
    BRANCH_OPERAND, /* one operand of a condition such as `a & b` */
    BRANCH_MULTIWAY /* a switch or a computed goto */
} BranchKind;

/* The test that a candidate decides. Frequencies are executions per call. */
typedef struct {
    BranchKind kind;
    bool is_in_loop;
    uint32_t successor_count;
    int dead_size; /* of the statements that only compute its condition */
    double frequency;
    double equivalent_frequency; /* of other tests of the same condition that the copies decide */
    double hotness;              /* see get_block_hotness */
} BranchFeatures;

typedef struct {
    BranchFeatures branch;
    double decided_frequency; /* the part of the branch's frequency that is decided */
    int growth;
} CandidateFeatures;

typedef struct {
    double benefit, cost;
} Estimate;

/* A cost per instruction that no benefit exceeds. */
constexpr double PROHIBITIVE_COST = 1e12;

/* Returns the conditional branches that deciding one execution of BRANCH is equivalent to. */
[[nodiscard]] double estimate_branches_saved(const BranchFeatures *branch);

/* Returns the benefit of a decided_frequency of 1. */
[[nodiscard]] double estimate_unit_benefit(const BranchFeatures *branch);

/* A candidate is profitable if its benefit is at least its cost. */
[[nodiscard]] Estimate evaluate_candidate(const CandidateFeatures *candidate,
                                          double cost_per_instruction);

#endif
