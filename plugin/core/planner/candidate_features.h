/* Extracts the input of the cost model from the graph and from a candidate. */
#ifndef JT_CANDIDATE_FEATURES_H
#define JT_CANDIDATE_FEATURES_H

#include "core/planner/candidate_graph.h"
#include "core/planner/cost_model.h"

/* Returns the features of TARGET, with an equivalent_frequency of 0. */
[[nodiscard]] BranchFeatures get_branch_features(Graph *graph, const Settings *settings,
                                                 Target target);

/* Returns the equivalent_frequency of the target of CANDIDATE. */
[[nodiscard]] double compute_equivalent_frequency(const CandidateGraph *candidate);

/* Returns, by term id, the total frequency of the tests whose condition it is. */
[[nodiscard]] const float *compute_test_frequencies(const Graph *graph);

#endif
