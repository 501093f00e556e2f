"""Draws the part of a function's CFG around one thread, before and after its plan."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ..jtdiff.graphviz import format_dot
from ..jtdiff.plan import Plan, parse_plan
from ..process import run
from ..profiles import get_source_line
from .threads import Thread

# Versions in the "after" half. More are unreadable, and slow to lay out.
MAX_VERSIONS, PREFERRED_VERSIONS = 60, 18


def select_thread_blocks(plan: Plan, source_line: str) -> set[int]:
    """Return the decided branches on SOURCE_LINE, their destinations and the copies before them.

    The nearest blocks are taken until they have PREFERRED_VERSIONS versions.
    """
    counts = plan.count_versions()
    predecessors = defaultdict(list)
    for node, version in plan.versions.items():
        for successor in version.successors:
            predecessors[successor].append(node)
    decided = [node for node, version in plan.versions.items() if version.state != "same"
               and f"{Path((block := plan.blocks[version.block]).file or '').name}:{block.line}"
               == source_line]
    queue = decided.copy()
    for node in queue:
        if node in decided or counts[plan.versions[node].block] > 1:
            queue += [each for each in predecessors[node] if each not in queue]
    taken = [successor for node in decided for successor in plan.versions[node].successors]
    shown = {plan.versions[node].block for node in (*decided, *taken)}
    for node in queue:
        extended = shown | {plan.versions[node].block}
        if sum(counts[each] for each in extended) > PREFERRED_VERSIONS:
            break
        shown = extended
    return shown if sum(counts[each] for each in shown) <= MAX_VERSIONS else set()


def draw_threads(threads: Sequence[Thread]) -> dict[Thread, str]:
    """Return an SVG document for each of THREADS that fits in a picture."""
    graphs = {}
    for thread in threads:
        plan, source_line = parse_plan(thread.section.text), get_source_line(thread.position)
        if shown := select_thread_blocks(plan, source_line):
            graphs[thread] = format_dot(plan.create_original(), plan, shown,
                                        f"{source_line} in {thread.pass_name}", thread.directory)
    output = run(["dot", "-Tsvg"], stdin="".join(graphs.values()).encode()).stdout
    return dict(zip(graphs, re.findall(r"<svg.*?</svg>", output, re.DOTALL), strict=True))
