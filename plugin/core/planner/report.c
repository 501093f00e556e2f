/* The texts of the rejection reasons. */
#include "core/planner/report.h"

#define REASON_INFO(name, text, remedy) {text, remedy},
static const struct {
    const char *text, *remedy;
} reasons[REASON_COUNT] = {FOR_EACH_REASON(REASON_INFO)};

const char *get_reason_text(Reason reason) { return reasons[reason].text; }

const char *get_reason_remedy(Reason reason, const Settings *settings) {
    return settings->max_growth && reason != REJECTED_THREAD_LIMIT ? nullptr
                                                                   : reasons[reason].remedy;
}
