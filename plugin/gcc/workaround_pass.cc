// Clears unsafe restrict tags and rewrites hoisted loads of booleans.
#include "gcc/workaround_pass.h"

#include "gcc/apply/boolean_loads.h"
#include "gcc/apply/restrict_tags.h"
#include "gcc/function_settings.h"
#include "gcc/remarks.h"

namespace {

// The asterisk marks a pass without a dump.
constexpr pass_data WORKAROUND_PASS_DATA = {
    GIMPLE_PASS, "*jtplugin_workarounds", OPTGROUP_NONE, TV_NONE, PROP_cfg | PROP_ssa, 0, 0, 0, 0};

class WorkaroundPass : public gimple_opt_pass {
  public:
    explicit WorkaroundPass(const Instance &instance)
        : gimple_opt_pass(WORKAROUND_PASS_DATA, g), instance(instance) {
        static_pass_number = -1;
    }

    bool gate(function *) final { return is_threading_enabled(); }

    unsigned execute(function *) final {
        PassTimer timer;
        if (!instance.precedes_inlining)
            rewrite_widened_boolean_loads();
        if (cfun->last_clique > 1) {
            initialize_loops(instance);
            clear_conditional_restrict_tags();
            loop_optimizer_finalize();
        }
        return 0;
    }

  private:
    const Instance &instance;
};

} // namespace

opt_pass *make_workaround_pass(const Instance &instance) { return new WorkaroundPass(instance); }
