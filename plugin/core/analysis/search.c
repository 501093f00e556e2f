/* A breadth-first search over pairs of a block and a query. */
#include "core/analysis/search.h"

#include "core/support/assertions.h"
#include "core/support/params.h"

void search_init(Search *search, Graph *graph) {
    *search = (Search){.graph = graph};
    search->nodes_by_block = NEW(graph->arena, BlockNodes, graph->block_count);
    conditions_init(&search->conditions, graph);
}

/* Returns NONE if a new node would exceed a limit. May drop the constraints of QUERY. */
static NodeId find_or_add_node(Search *search, BlockId block, Query *query) {
    BlockNodes *block_nodes = &search->nodes_by_block[block];
    bool merges_queries = block_nodes->count >= (uint32_t)params.query_merge_threshold;
    for (uint32_t i = 0; i < block_nodes->count; i++) {
        const Query *existing = &search->nodes.at[block_nodes->nodes[i]].query;
        if ((merges_queries || existing->constraint_count == query->constraint_count) &&
            query_subsumes(existing, query))
            return block_nodes->nodes[i];
    }
    uint32_t max_nodes =
        MAX(search->limits.max_nodes, search->is_uniform ? (uint32_t)params.proof_nodes : 1U);
    if (block_nodes->count == MAX_QUERIES_PER_BLOCK || search->nodes.count >= max_nodes) {
        search->reached_size_limit = true;
        return NONE;
    }
    if (merges_queries)
        query->constraint_count = 0;
    *PUSH(search->graph->arena, search->nodes) = (Node){*query, block, 0, block_nodes->count, NONE};
    return block_nodes->nodes[block_nodes->count++] = search->nodes.count - 1;
}

static const Block *get_root_block(const Search *search) {
    return &search->graph->blocks[search->nodes.at[ROOT_NODE].block];
}

/* Calls the solver, and converts a label to the successor that leads to it. */
static Outcome compute_outcome(Search *search, const Query *query, Constraint edge_constraint,
                               BlockId block) {
    search->work += params.solver_work * (1 + query->constraint_count) *
                    (query->condition->has_relation ? params.relation_work_factor : 1);
    Outcome outcome =
        solver_compute_outcome(&search->conditions, search->test, query, edge_constraint, block);
    if (outcome.kind != OUTCOME_LABEL)
        return outcome;
    const Block *root = get_root_block(search);
    for (uint32_t i = 0; i < root->out_count; i++)
        if (search->graph->edges[root->first_out + i].to == outcome.label_block)
            return make_successor_outcome(i);
    return UNKNOWN_OUTCOME;
}

/* GCC turns `state = c ? 8 : 0` into arithmetic, which leaves no deciding edge. A condition that
   is just a PHI, possibly converted, is instead followed back to its arguments. */
static Outcome compute_two_way_outcome(Search *search, const Query *query,
                                       Constraint edge_constraint, BlockId block) {
    TwoWaySwitch found;
    if (search->test->kind != TEST_SWITCH || get_root_block(search)->out_count <= 2 ||
        query->condition->size <= 2 ||
        !solver_find_two_way_switch(&search->conditions, search->test, query, edge_constraint,
                                    block, &found))
        return UNKNOWN_OUTCOME;
    uint32_t index = 0;
    while (index < search->two_way_switches.count &&
           (search->two_way_switches.at[index]->value != found.value ||
            search->two_way_switches.at[index]->successors[1] != found.successors[1]))
        index++;
    if (index == search->two_way_switches.count) {
        TwoWaySwitch *stored = NEW(search->graph->arena, TwoWaySwitch, 1);
        *stored = found;
        *PUSH(search->graph->arena, search->two_way_switches) = stored;
    }
    return (Outcome){OUTCOME_TWO_WAY_SWITCH, .two_way_switch = index};
}

/* Whether a condition or an assumption on a leaf of QUERY dominates the source of EDGE but not its
 * destination. */
static bool has_new_dominating_condition(const Search *search, const Query *query,
                                         const Edge *edge) {
    const Term *leaves[MAX_QUERY_LEAVES];
    for (unsigned i = query_list_leaves(query, leaves); i--;) {
        const DominatingCondition *dominating =
            conditions_find_innermost(&search->conditions, leaves[i], edge->from);
        if (dominating && !graph_dominates(search->graph, dominating->start, edge->to))
            return true;
        for (const Assumption *each = leaves[i]->assumptions; each; each = each->next)
            if (graph_dominates(search->graph, each->block, edge->from) &&
                !graph_dominates(search->graph, each->block, edge->to))
                return true;
    }
    return false;
}

static bool has_assumption_up_to(const Term *leaf, BlockId last_block) {
    for (const Assumption *each = leaf->assumptions; each; each = each->next)
        if (each->block <= last_block)
            return true;
    return false;
}

/* Whether a PHI or a branch before BLOCK could still decide CONDITION. */
static bool may_be_decided_earlier(const Search *search, const Term *condition, BlockId block) {
    BlockId last_block = search->limits.back_edge_loop == NONE
                             ? block
                             : search->graph->blocks[block].last_reaching_block;
    for (unsigned i = 0; i < condition->leaf_count && !condition->has_phi; i++)
        if (conditions_find_first_test(&search->conditions, condition->leaves[i]) <= last_block ||
            has_assumption_up_to(condition->leaves[i], last_block))
            return true;
    return condition->has_phi;
}

static bool may_follow_back_edge(const Search *search, const Edge *edge) {
    const Block *header = &search->graph->blocks[edge->to];
    if (search->limits.back_edge_loop != NO_LOOP)
        return search->limits.back_edge_loop == header->loop;
    return search->is_uniform || header->frequency <= search->limits.max_header_frequency;
}

static bool may_follow_edge(const Search *search, const Edge *edge, bool has_condition_grown) {
    /* A condition that grows in each iteration, as that of an induction variable does, would only
       lead to peeling. */
    if (edge->from >= edge->to)
        return may_follow_back_edge(search, edge) && !has_condition_grown;
    return search->limits.follows_loop_entries || search->is_uniform ||
           !graph_is_header(search->graph, edge->to);
}

/* Translates QUERY from the start of a block to the end of its predecessor over EDGE_ID. */
static Step compute_step(Search *search, Query query, EdgeId edge_id) {
    Graph *graph = search->graph;
    const Edge *edge = &graph->edges[edge_id];
    unsigned original_size = query.condition->size;
    search->work++;
    if (edge->abnormal)
        return UNKNOWN_STEP;
    Translation translation = query_translate_phis(graph, &query, edge);
    if (translation == TRANSLATION_FAILED)
        return UNKNOWN_STEP;
    if (translation == TRANSLATION_UNREACHABLE)
        return (Step){UNREACHABLE_OUTCOME, NONE};

    Constraint constraint = graph_get_edge_constraint(graph, edge_id);
    if (constraint.term && !query_shares_leaf(&query, constraint.term))
        constraint = NO_CONSTRAINT;
    /* The constraint of a single incoming edge was already used as a dominating condition. */
    bool is_join = graph->blocks[edge->to].in_count > 1;
    if (translation == TRANSLATION_REWRITTEN ||
        (is_join && (constraint.term || has_new_dominating_condition(search, &query, edge)))) {
        Outcome outcome = compute_outcome(search, &query, constraint, edge->from);
        if (!outcome_is_known(outcome) && translation == TRANSLATION_REWRITTEN)
            outcome = compute_two_way_outcome(search, &query, constraint, edge->from);
        if (outcome_is_known(outcome))
            return (Step){outcome, NONE};
    }

    if (!may_follow_edge(search, edge, query.condition->size > original_size) ||
        !may_be_decided_earlier(search, query.condition, edge->from))
        return UNKNOWN_STEP;
    if (constraint.term && query_should_propagate(&query, constraint.term))
        query_add_constraint(graph, &query, constraint);
    return (Step){UNKNOWN_OUTCOME, find_or_add_node(search, edge->from, &query)};
}

static void update_common_outcome(Search *search, Step step) {
    if (step.node != NONE || step.outcome.kind == OUTCOME_UNREACHABLE)
        return;
    if (!outcome_is_known(search->common_outcome))
        search->common_outcome = step.outcome;
    search->is_uniform &=
        outcome_is_deciding(step.outcome) && outcome_is_equal(step.outcome, search->common_outcome);
}

static void expand_node(Search *search, NodeId id) {
    Graph *graph = search->graph;
    Query query = search->nodes.at[id].query;
    BlockId block_id = search->nodes.at[id].block;
    const Block *block = &graph->blocks[block_id];
    if (block_id == ENTRY_BLOCK_ID ||
        query_translate_block(graph, &query, block_id) == TRANSLATION_FAILED) {
        search->is_uniform = false;
        return;
    }
    int distance = search->nodes.at[id].distance;
    if (distance <= search->limits.max_distance) {
        const BlockSummary *summary = graph_get_summary(graph, block_id);
        distance += summary->size - (id == ROOT_NODE ? summary->branch_size : 0);
    }
    bool is_within_distance = distance <= search->limits.max_distance;
    search->reached_distance_limit |= !is_within_distance;
    if (!is_within_distance && !search->is_uniform)
        return;

    NodeId first_new_node = search->nodes.count;
    search->nodes.at[id].first_step = search->steps.count;
    for (uint32_t i = 0; i < block->in_count; i++) {
        /* Only a proof needs the guard conditions, which exclude paths. */
        if (!search->is_uniform)
            query_drop_unrelated(&query);
        Step step = compute_step(search, query, block->in[i]);
        update_common_outcome(search, step);
        *PUSH(graph->arena, search->steps) = is_within_distance ? step : UNKNOWN_STEP;
        if (outcome_is_deciding(step.outcome) && is_within_distance)
            *PUSH(graph->arena, search->deciding_edges) = block->in[i];
    }
    for (NodeId added = first_new_node; added < search->nodes.count; added++)
        search->nodes.at[added].distance = distance;
}

/* The conditions directly above BLOCK may exclude arguments of a PHI that they do not mention:
   `if (locked) unlock(lock)` is not reached with the null that `lock` has when `locked` is 0. */
static void add_guard_conditions(Search *search, Query *query, BlockId block) {
    Graph *graph = search->graph;
    for (int i = 0; i < params.max_guard_conditions && graph->blocks[block].in_count == 1; i++) {
        EdgeId edge = graph->blocks[block].in[0];
        Constraint constraint = graph_get_edge_constraint(graph, edge);
        if (constraint.term && constraint.term->leaf_count)
            query_add_constraint(graph, query, constraint);
        block = graph->edges[edge].from;
    }
}

bool search_is_searchable(const Search *search, BlockId id) {
    Graph *graph = search->graph;
    const Block *block = &graph->blocks[id];
    const Term *condition = block->branch->test.condition;
    if (block->branch->operand_count || !condition->leaf_count ||
        condition->size > params.max_filtered_condition_size)
        return true;
    bool is_counted_exit = false, is_tested_elsewhere = false;
    for (unsigned i = 0; i < condition->leaf_count; i++) {
        const Term *leaf = condition->leaves[i];
        bool is_only_test = conditions_count_edges(&search->conditions, leaf) == block->out_count;
        if (is_only_test && graph_count_exits(graph, id, block->loop) &&
            graph_is_induction_variable(graph, leaf, id))
            is_counted_exit = true;
        else if (leaf->op == OP_PHI || has_assumption_up_to(leaf, id))
            return true;
        else if (leaf->block != id && (!is_only_test || graph->irreducible ||
                                       graph->blocks[leaf->block].loop != block->loop))
            is_tested_elsewhere = true;
    }
    return is_tested_elsewhere && !is_counted_exit;
}

/* A profitable deciding edge is usually near the test. WORK is that of the current search. */
static bool exceeds_step_limit(const Search *search, uint64_t work) {
    bool is_proving = search->is_uniform && search->nodes.at[ROOT_NODE].query.constraint_count;
    return !search->deciding_edges.count && !outcome_is_known(search->common_outcome) &&
           work > (uint64_t)search->limits.step_limit + (is_proving ? params.proof_steps : 0);
}

static void start_search(Search *search, BlockId block, const Test *test, SearchLimits limits) {
    JT_ASSERT(search->graph->blocks[block].branch && limits.max_nodes,
              "block %u has no branch, or max_nodes is 0", block);
    for (NodeId id = 0; id < search->nodes.count; id++)
        search->nodes_by_block[search->nodes.at[id].block].count = 0;
    search->nodes.count = search->steps.count = search->deciding_edges.count =
        search->two_way_switches.count = 0;
    search->test = test;
    search->limits = limits;
    search->reached_size_limit = search->reached_distance_limit = false;

    find_or_add_node(search, block, &(Query){.condition = test->condition});
}

void search_find_comparisons(Search *search, BlockId id) {
    Graph *graph = search->graph;
    const Block *block = &graph->blocks[id];
    start_search(search, id, &block->branch->test, (SearchLimits){.max_nodes = 1});
    search->common_outcome = UNKNOWN_OUTCOME;
    search->nodes.at[ROOT_NODE].first_step = 0;
    for (uint32_t i = 0; i < block->in_count; i++) {
        Step step = UNKNOWN_STEP;
        if (graph->edges[block->in[i]].forwards_comparison) {
            step.outcome = (Outcome){OUTCOME_COMPARISON, .position = i};
            *PUSH(graph->arena, search->deciding_edges) = block->in[i];
        }
        *PUSH(graph->arena, search->steps) = step;
    }
}

void search_run(Search *search, BlockId block, const Test *test, SearchLimits limits) {
    start_search(search, block, test, limits);
    Query query = {.condition = test->condition};
    search->common_outcome = compute_outcome(search, &query, NO_CONSTRAINT, block);
    if (outcome_is_known(search->common_outcome))
        return;
    if (test->condition->has_phi)
        add_guard_conditions(search, &search->nodes.at[ROOT_NODE].query, block);
    search->is_uniform = true;
    uint64_t initial_work = search->work;
    for (NodeId id = 0; id < search->nodes.count; id++) {
        if (exceeds_step_limit(search, search->work - initial_work)) {
            search->reached_size_limit = true;
            return;
        }
        expand_node(search, id);
    }
    if (!search->is_uniform || search->two_way_switches.count)
        search->common_outcome = UNKNOWN_OUTCOME;
}
