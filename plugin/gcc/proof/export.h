// The export of a function and its plan for scripts/check-proofs. See docs/proofs.md.
#ifndef JT_PROOF_EXPORT_H
#define JT_PROOF_EXPORT_H

#include "gcc/common/cfg_map.h"

extern "C" {
#include "core/planner/plan.h"
}

// Writes the GIMPLE of the current function and PLAN, which must not be applied yet, to a JSON file
// in DIRECTORY. INSTANCE_NUMBER is the number in the name of the pass.
void export_proof_input(const Plan &plan, const CfgMap &map, const char *directory,
                        int instance_number);

#endif
