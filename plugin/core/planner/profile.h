/* Restores flow conservation in the frequencies and probabilities of a finished plan. */
#ifndef JT_PROFILE_H
#define JT_PROFILE_H

#include "core/planner/plan.h"

void update_profile(Plan *plan, bool has_measured_profile);

#endif
