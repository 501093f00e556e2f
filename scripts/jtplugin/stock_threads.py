"""Finds the source positions of the branches that GCC's own threaders thread.

A threader's dump names blocks by number, and prints the function only after it has changed it.
The positions therefore come from the dump of the preceding pass.
"""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from pathlib import Path

from .dumps import STOCK_THREADERS, read_sections
from .process import run

UNKNOWN_POSITION = "(no position)"
THREADER = re.compile(rf"(?:{'|'.join(STOCK_THREADERS)}|dom)\d*")
BLOCK_HEADER = re.compile(r"^  <bb (\d+)>.*:$", re.MULTILINE)
BRANCH = re.compile(r"^  (?:\[[^]]*\] )?(?:if \(|switch \(|goto [^<])", re.MULTILINE)
POSITION = re.compile(r"^  \[([^]]*?:\d+:\d+)", re.MULTILINE)
SINGLE_SUCCESSOR = re.compile(r"^;; (\d+) succs { (\d+) }", re.MULTILINE)
THREAD = re.compile(r"(Registering|Cancelling) jump thread: (.*)")
EDGE = re.compile(r"\((\d+), (\d+)\) (\w+)")


def list_passes(compiler_command: Sequence[str]) -> list[str]:
    """Return the dump names of the enabled GIMPLE passes, in execution order."""
    listing = run([*compiler_command, "-fdump-passes", "-S", "-xc", os.devnull, "-o", "-"]).stderr
    return re.findall(r"^ *tree-(\S+) *: +ON", listing, re.MULTILINE)


def format_dump_flags(passes: Sequence[str]) -> list[str]:
    """Return the flags that dump the threaders among PASSES and their predecessors."""
    flags = []
    for previous, name in pairwise(each for each in passes if not each.startswith("jtplugin")):
        if THREADER.fullmatch(name):
            flags += [f"-fdump-tree-{previous}-lineno", f"-fdump-tree-{name}-details-lineno"]
    return flags


def parse_branches(function_dump: str) -> dict[str, str]:
    """Return the position of each branch by block number, or else the last one in its block."""
    _, *parts = BLOCK_HEADER.split(function_dump)
    return {block: [UNKNOWN_POSITION, *POSITION.findall(text, 0, branch.end())][-1]
            for block, text in zip(parts[::2], parts[1::2], strict=True)
            if (branch := BRANCH.search(text))}


def parse_threaded_branches(pass_name: str, dump: str, previous_dump: str) -> Iterator[str]:
    """Yield the position of each branch that a thread in DUMP, which is of one function, skips."""
    paths = {}
    for action, text in THREAD.findall(dump):
        edges = EDGE.findall(text)
        key = tuple(edge[:2] for edge in edges)
        if action == "Registering":
            paths[key] = edges
        else:
            paths.pop(key, None)
    if not paths:
        return
    # Loop initialization splits loop headers, which moves their branches to new blocks.
    successors = dict(SINGLE_SUCCESSOR.findall(dump))
    branches = {}
    for original, position in parse_branches(previous_dump).items():
        block = original
        while block in successors:
            block = successors.pop(block)
        branches[block] = position
    for edges in paths.values():
        # DOM decides each branch on its path but a joiner's; a backward threader only the last.
        decided = edges[1:] if pass_name.startswith("dom") else edges[-1:]
        yield from [branches[source] for source, _, kind in decided
                    if kind != "joiner" and source in branches] or [UNKNOWN_POSITION]


def read_stock_threads(directory: Path, passes: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield the pass and the position of each threaded branch in the dumps in DIRECTORY."""
    latest: dict[str, str] = {}  # by symbol
    for name in passes:
        for section in chain.from_iterable(map(read_sections, directory.glob(f"*t.{name}"))):
            if THREADER.fullmatch(name):
                for position in parse_threaded_branches(name, section.text,
                                                        latest.get(section.symbol, "")):
                    yield name, position
            latest[section.symbol] = section.text
