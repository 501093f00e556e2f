"""Finds and classifies the DejaGnu results that only the run with the plugin has."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

# UNSUPPORTED is included because a plugin that breaks an effective-target check disables tests.
UNEXPECTED = ("FAIL:", "XPASS:", "UNRESOLVED:", "UNSUPPORTED:", "ERROR:")


@dataclass(frozen=True)
class Category:
    title: str
    pattern: str
    fatal: bool = True


# The first match wins.
CATEGORIES = (
    Category("scans of the dumps of passes that the plugin replaces",
             r' scan-tree-dump\S* ("?(ethread|thread(full)?\d?)\b|'
             r"dom\d? .*([Tt]hread|Registering))", fatal=False),
    Category("unexpected passes", r"^XPASS:", fatal=False),
    Category("other scans", r"^(FAIL|UNRESOLVED): .* (scan-|object-size|check-function)",
             fatal=False),
    Category("compiler crashes", r"internal compiler error"),
    # Threading can leave this test's loop with one exit, and GCC then detects its real overflow.
    Category("true warnings", r"^FAIL: \S*torture/pr71462\.c .*excess errors", fatal=False),
    Category("warnings that only GCC's own threaders cause",
             r"^FAIL: \S*/pr109071\w*\.c .*(test for warnings|multiline)", fatal=False),
    # Once the first iteration is separate, VRP folds its test of the uninitialized value.
    Category("warnings about a test that is removed",
             r"^FAIL: \S*/uninit-pred-loop-1_c\.C .*test for warnings", fatal=False),
    Category("execution failures", r"^FAIL: .* (execution|output pattern)"),
    Category("excess errors and link failures", r"excess errors|compilation|link"),
    Category("missing or bogus diagnostics", r"\(test for "),
    Category("tests that did not run", r""),
)


def find_regressions(plugin_lines: Sequence[str], stock_lines: Sequence[str] = ()) -> list[str]:
    """Return the unexpected results in PLUGIN_LINES that STOCK_LINES lacks."""
    unexpected = Counter(line for line in plugin_lines if line.startswith(UNEXPECTED))
    return list((unexpected - Counter(stock_lines)).elements())


def classify_result(line: str) -> Category:
    return next(category for category in CATEGORIES if re.search(category.pattern, line))
