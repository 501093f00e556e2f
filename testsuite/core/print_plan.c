/* Prints a report and a plan. */
#include "print_plan.h"

static void print_block(const char *prefix, BlockId id, const char *const *names, FILE *out) {
    if (names)
        fprintf(out, "%s%s", prefix, names[id]);
    else
        fprintf(out, "%sb%u", prefix, id);
}

static void print_version(const Plan *plan, VersionId id, const char *const *names, FILE *out) {
    const Version *version = &plan->versions.at[id];
    print_block("version ", version->block, names, out);
    fprintf(out, ".%u: freq=%.3g", id, version->frequency);
    if (version->decision.taken != NONE)
        fputs(" decided", out);
    if (version->decision.has_fused_comparison)
        fputs(" fused comparison", out);
    if (version->decision.two_way_switch)
        fprintf(out, " two-way switch on %llu",
                (unsigned long long)version->decision.two_way_switch->value);
    for (unsigned operand = 0; operand < MAX_BRANCH_OPERANDS; operand++)
        if (version->decision.dropped_operands >> operand & 1)
            fprintf(out, " without operand %u", operand + 1);
    for (uint32_t i = 0; i < version->edge_count; i++) {
        VersionId to = plan_get_edges(plan, id)[i].to;
        print_block(i ? ", " : " -> ", plan->versions.at[to].block, names, out);
        fprintf(out, ".%u", to);
    }
    fputc('\n', out);
}

static bool is_changed(const Plan *plan, VersionId id) {
    const Version *version = &plan->versions.at[id];
    bool changed = plan_is_duplicated(plan, version->block) ||
                   !decision_is_undecided(version->decision) ||
                   version->decision.dropped_operands || version->decision.has_fused_comparison;
    for (uint32_t i = 0; i < version->edge_count; i++)
        changed |=
            plan_is_duplicated(plan, plan->versions.at[plan_get_edges(plan, id)[i].to].block);
    return changed;
}

void print_plan(const Graph *graph, const Plan *plan, const Report *report,
                const char *const *names, FILE *out) {
    for (uint32_t i = 0; i < report->threads.count; i++) {
        const Thread *thread = &report->threads.at[i];
        print_block(thread->is_operand ? "thread operand of " : "thread ", thread->branch, names,
                    out);
        if (thread->source != NONE)
            print_block(" from ", thread->source, names, out);
        fprintf(out, ": copies=%u growth=%d decided_frequency=%.3g\n", thread->copy_count,
                thread->growth, thread->decided_frequency);
    }
    for (BlockId id = 0; id < graph->block_count; id++)
        for (Reason reason = 0; reason < REASON_COUNT; reason++)
            if (report->rejections[id] & get_reason_bit(reason)) {
                print_block("rejected ", id, names, out);
                fprintf(out, ": %s\n", get_reason_text(reason));
            }
    for (BlockId block = 0; report->threads.count && block < graph->block_count; block++) {
        FOR_EACH_VERSION (id, plan, block) {
            if (is_changed(plan, id))
                print_version(plan, id, names, out);
        }
    }
}
