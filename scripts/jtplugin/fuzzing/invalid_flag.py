"""Functions in which every floating-point comparison guards a call, so that none is dead code.

The driver records which inputs raise FE_INVALID in them.
"""

from .extensions.reals import AFFIXES, QUIET_COMPARISONS
from .scope import Scope

ZERO = "(real)0"


def gen_comparison(scope: Scope, right: str, is_quiet: bool) -> str:
    choice = scope.random.choice
    # An equality with zero decides an ordering of the magnitude, and a NaN test decides any.
    is_zero = right == ZERO
    if not is_quiet:
        left = choice(["x", "x", "-x", *["get_magnitude(x)"] * (6 if is_zero else 1)])
        return f"{left} {choice(['<', '<=', '>', '>='])} {right}"
    return choice([*[f"x {choice(['==', '!='])} {right}"] * (6 if is_zero else 1), "x != x",
                   *[f"__builtin_isunordered(x, {right})"] * 2,
                   f"__builtin_{choice(QUIET_COMPARISONS)}({choice(['x', '-x'])}, {right})"])


def gen_invalid_flag_body(scope: Scope) -> list[str]:
    choice = scope.random.choice
    right = choice(["y", "y", ZERO, ZERO, f"(real){choice(scope.config.reals)}"])
    lines = ["int is_true;"]
    for mark in range(0, 3 * choice([2, 2, 2, 3]), 3):
        # After one signalling comparison, the loss of another cannot be observed.
        test = gen_comparison(scope, right, is_quiet=scope.gen_bool(0.1 if mark else 0.9))
        lines.append(choice([
            f"if ({test}) note({mark});", f"if ({test}) note({mark}); else note({mark + 1});",
            f"if ({test}) {{ note({mark}); if (w & 1) return {mark}; }}",
            f"is_true = w & 2; if (w & {16 << mark}) is_true = {test}; else note({mark + 1}); "
            f"if (is_true) note({mark});"]))
    suffix = AFFIXES[scope.config.real_type][1]
    scope.declare_global(f"#define get_magnitude __builtin_fabs{suffix}")
    return [*lines, "return 1;"]
