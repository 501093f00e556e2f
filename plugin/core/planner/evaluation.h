/* Decides whether a candidate is accepted, after pruning it to its legal and profitable part. */
#ifndef JT_EVALUATION_H
#define JT_EVALUATION_H

#include "core/planner/growth_budget.h"
#include "core/planner/loop_legality.h"
#include "core/planner/profitability.h"

typedef struct {
    const Settings *settings;
    LoopLegality legality;
    Profitability profitability;
    GrowthBudget budget;
} Evaluator;

typedef struct {
    bool is_accepted;
    bool preserved_unpredictable_select;
    double unpruned_frequency; /* the decided_frequency of the whole candidate */
    Thread thread;             /* if it is accepted */
} Evaluation;

void evaluator_init(Evaluator *evaluator, Graph *graph, const Settings *settings);

/* Prunes and evaluates CANDIDATE, in a function that has already grown by SPENT. */
[[nodiscard]] Evaluation prune_and_evaluate(Evaluator *evaluator, Candidate *candidate,
                                            Growth spent);

#endif
