"""Finds the loops of a graph. A plan changes the loops, so GCC's loop tree does not apply."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

Graph = Mapping[int, Sequence[int]]


@dataclass
class Loop:
    nodes: set[int]  # those of inner loops too
    entries: set[int]
    inner: list["Loop"]


def walk_postorder(graph: Graph, start: int, visited: set[int]) -> Iterator[int]:
    """Yield the nodes not yet VISITED. Iterative, since a CFG can be thousands of blocks deep."""
    if start in visited:
        return
    visited.add(start)
    stack = [(start, iter(graph[start]))]
    while stack:
        node = next((each for each in stack[-1][1] if each not in visited), None)
        if node is None:
            yield stack.pop()[0]
        else:
            visited.add(node)
            stack.append((node, iter(graph[node])))


def sort_postorder(graph: Graph) -> list[int]:
    visited: set[int] = set()
    return [node for start in graph for node in walk_postorder(graph, start, visited)]


def find_loops(graph: Graph) -> list[Loop]:
    """Return the SCCs of GRAPH. Inner loops are the SCCs left without the edges to the entries."""
    predecessors: dict[int, list[int]] = {node: [] for node in graph}
    for node, successors in graph.items():
        for each in successors:
            predecessors[each].append(node)
    visited: set[int] = set()
    loops = []
    for start in reversed(sort_postorder(graph)):
        nodes = set(walk_postorder(predecessors, start, visited))
        if len(nodes) > 1 or (nodes and start in graph[start]):
            entries = {node for node in nodes if not nodes.issuperset(predecessors[node])}
            body = nodes - (entries or {start})
            inside = {node: [each for each in graph[node] if each in body]
                      for node in sorted(nodes)}
            loops.append(Loop(nodes, entries, find_loops(inside)))
    return loops
