"""Draws a function's CFG before and after a plan, with Graphviz."""

import html
import linecache
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..process import ToolError, run
from ..table import escape_unprintable
from .loops import Loop, find_loops, sort_postorder
from .plan import Plan, Version

FORMATS = ("svg", "png", "pdf", "dot")
MAX_BLOCKS = 40  # above this, only the changed blocks and their neighbours are drawn
MAX_ROUTED_EDGES = 400  # above this, dot takes minutes unless its iterations are limited

# Light enough for black text. All versions of a block share one.
FILLS = ("#ffe08a", "#a9d6f5", "#f7bfd9", "#cfc2f2", "#ffc49b", "#a8e6dd", "#dfe69a", "#e0c9b0")
GREEN = "#0a7d2c"
GREY = "#666666"
LEGEND = (f'one colour: versions of one block &nbsp; &nbsp; <font color="{GREEN}"><b>green:</b> '
          "decided, the test is gone</font> &nbsp; &nbsp; dashed box: loop")


def escape_html(text: str, limit: int = 44) -> str:
    """Escape TEXT for an HTML label, where Graphviz also expands escapes such as \\N."""
    text = escape_unprintable(text if len(text) <= limit else text[:limit - 3] + "...")
    return html.escape(text).replace("\\", "\\\\")


def format_note(text: str) -> str:
    return f'<font point-size="10" color="{GREY}">{text}</font>'


@dataclass
class Panel:
    """One half of the drawing."""
    name: str
    plan: Plan
    shown: set[int]  # blocks
    fills: dict[int, str]
    directory: Path

    def is_shown(self, node: int) -> bool:
        return self.plan.versions[node].block in self.shown

    def format_label(self, version: Version) -> str:
        block = self.plan.blocks[version.block]
        if not version.block:
            return "entry"
        if not block.file:
            lines = [format_note(f"bb {block.index}")]
        else:
            source = linecache.getline(str(self.directory / block.file), block.line)
            location = f"{escape_html(Path(block.file).name)}:{block.line}"
            lines = [format_note(f"bb {block.index}, {location}"),
                     escape_html(" ".join(source.split()))]
        test = escape_html(block.test)
        if version.state == "decided":
            lines.append(f'<font color="{GREEN}"><s>{test}?</s></font>')
        elif version.state == "simplified":
            lines.append(f'<font color="{GREEN}">part of {test}?</font>')
        elif test:
            lines.append(f"<i>{test}?</i>")
        rows = "".join(f"<tr><td>{line}</td></tr>" for line in lines if line)
        return f'<table border="0" cellspacing="0" cellpadding="1">{rows}</table>'

    def format_node(self, node: int) -> Iterator[str]:
        version = self.plan.versions[node]
        fill = self.fills.get(version.block, "white")
        yield f'{self.name}{node} [label=<{self.format_label(version)}>, fillcolor="{fill}"]'
        if hidden := sum(not self.is_shown(to) for to in version.successors):
            stub = f"{self.name}{node}_rest"
            yield f'{stub} [label=<{format_note(f"{hidden} not shown")}>, shape=plain, style=""]'
            yield f'{self.name}{node} -> {stub} [color="#aaaaaa"]'

    def format_edges(self, node: int, postorder: dict[int, int]) -> Iterator[str]:
        version = self.plan.versions[node]
        for to in filter(self.is_shown, version.successors):
            when = self.plan.blocks[version.block].edges[self.plan.versions[to].block]
            style = [f"label=< {escape_html(', '.join(when), 24)} >"] if when else []
            if version.state == "decided":
                style.append(f'color="{GREEN}", fontcolor="{GREEN}", penwidth=2.5')
            if when in (["eh"], ["abnormal"]):
                style.append("style=dotted")
            tail, head = node, to
            if postorder[to] > postorder[node]:  # a back edge; dot might invert the loop
                tail, head = to, node
                style.append("dir=back")
            yield f"{self.name}{tail} -> {self.name}{head} [{', '.join(style)}]"

    def format_region(self, nodes: set[int], loops: Sequence[Loop]) -> Iterator[str]:
        for loop in loops:
            if any(map(self.is_shown, loop.nodes)):
                title = "loop" if len(loop.entries) < 2 else f"loop, {len(loop.entries)} entries"
                yield f"subgraph cluster_{self.name}_{min(loop.nodes)}_{len(loop.nodes)} {{"
                yield f'label=<{format_note(title)}>; labeljust=l'
                yield f'style="dashed,rounded"; color="{GREY}"'
                yield from self.format_region(loop.nodes, loop.inner)
                yield "}"
        outside = nodes.difference(*(loop.nodes for loop in loops))
        for node in filter(self.is_shown, sorted(outside)):
            yield from self.format_node(node)

    def format_panel(self) -> Iterator[str]:
        yield f"subgraph cluster_{self.name} {{"
        yield f'label=<<b>{self.name}</b>>; color="#cccccc"; margin=14'
        graph = {node: version.successors for node, version in self.plan.versions.items()}
        postorder = {node: index for index, node in enumerate(sort_postorder(graph))}
        yield from self.format_region(set(graph), find_loops(graph))
        for node in filter(self.is_shown, self.plan.versions):
            yield from self.format_edges(node, postorder)
        yield "}"


def select_blocks(before: Plan, plan: Plan, show_all: bool) -> set[int]:
    if show_all or len(plan.blocks) <= MAX_BLOCKS:
        return set(plan.blocks)
    return plan.find_neighborhood(plan.find_changes(before))


def format_dot(before: Plan, plan: Plan, shown: set[int], title: str, directory: Path) -> str:
    """Draw the blocks SHOWN of two plans for one CFG. Their sources are relative to DIRECTORY."""
    counts = plan.count_versions()
    fills = {block: FILLS[number % len(FILLS)] if counts[block] else "#dddddd"
             for number, block in enumerate(sorted(plan.find_changes(before) & shown))}
    body = [line for name, each in (("before", before), ("after", plan))
            for line in Panel(name, each, shown, fills, directory).format_panel()]
    heading = f"<b>{escape_html(title, 120)}</b>"
    if len(shown) < len(plan.blocks):
        heading += f" ({len(shown)} of {len(plan.blocks)} blocks)"
    legend = LEGEND + ("" if shown <= counts.keys() else " &nbsp; &nbsp; grey: removed")
    is_large = sum(" -> " in line for line in body) > MAX_ROUTED_EDGES
    return "\n".join([
        "digraph cfg {",
        f'label=<{heading}<br/><font point-size="11">{legend}</font>>; labelloc=t',
        'fontname="Helvetica"; nodesep=0.3; ranksep=0.25; newrank=true',
        *(["nslimit=1; mclimit=0.2; splines=line"] if is_large else []),
        'node [fontname="Helvetica", fontsize=12, shape=box, style="filled,rounded", height=0.25]',
        'edge [fontname="Helvetica", fontsize=10, arrowsize=0.7]',
        *body, "}", ""])


def check_output_path(path: Path) -> None:
    """Validate PATH early, because the compilations may take long."""
    if path.suffix[1:] not in FORMATS:
        raise ToolError(f"unknown format of {path}; use the suffix ." + ", .".join(FORMATS))
    if path.suffix != ".dot" and not shutil.which("dot"):
        raise ToolError("cannot find Graphviz's dot; install graphviz, or write a .dot file")


def write_graph(dot: str, path: Path) -> None:
    if path.suffix == ".dot":
        path.write_text(dot, encoding="utf-8")
    else:
        run(["dot", f"-T{path.suffix[1:]}", f"-o{path}"], stdin=dot.encode())
