// The headers of GCC that the bridge uses. This file is precompiled.
#ifndef JT_GCC_HEADERS_H
#define JT_GCC_HEADERS_H

// GCC's headers depend on this order.
// clang-format off
#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include "gcc-plugin.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "ssa.h"
#include "tree-pass.h"
#include "context.h"
#include "pass_manager.h"
#include "diagnostic-core.h"
#include "cgraph.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimple-walk.h"
#include "gimplify.h"
#include "fold-const.h"
#include "attribs.h"
#include "calls.h"
#include "cfganal.h"
#include "cfgloop.h"
#include "builtins.h"
#include "alias.h"
#include "tree-cfg.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-scalar-evolution.h"
#include "opts.h"
#include "tree-pretty-print.h"
#include "value-query.h"
#include "gimple-range.h"
#include "gimple-range-op.h"
#include "gimple-predicate-analysis.h"
#include "fold-const-call.h"
#include "internal-fn.h"
#include "varasm.h"
#include "memmodel.h"
#include "emit-rtl.h"
#include "sreal.h"
#include "plugin.h"
#include "timevar.h"
#include "cfgcleanup.h"
#include "tree-cfgcleanup.h"
// clang-format on

#endif
