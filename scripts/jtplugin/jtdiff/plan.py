"""Parses the `plan:` lines of the plugin's -details dump."""

import re
from collections import Counter
from dataclasses import dataclass, field

from ..process import ToolError

BLOCK = re.compile(r"block (\d+) bb (\d+) loop \d+ ->((?: \d+(?::\w+)?)*)(?: at (.*):(\d+))?")
TEST = re.compile(r"test (\d+) (.*)")
WHEN = re.compile(r"when (\d+) -> (\d+) (.*)")
VERSION = re.compile(r"version (\d+) of (\d+) (\w+) ->(.*)")


@dataclass
class Block:
    index: int  # in GCC's CFG
    file: str | None
    line: int
    edges: dict[int, list[str]]  # by destination: the conditions under which it is taken
    test: str = ""


@dataclass
class Version:
    block: int
    state: str  # of its branch, as the dump spells it: "same", "decided" or "simplified"
    successors: list[int]


@dataclass
class Plan:
    blocks: dict[int, Block] = field(default_factory=dict)
    versions: dict[int, Version] = field(default_factory=dict)

    def count_versions(self) -> Counter[int]:
        return Counter(version.block for version in self.versions.values())

    def create_original(self) -> "Plan":
        """Return the plan without threads, in which each block has one version."""
        return Plan(self.blocks, {each: Version(each, "same", list(block.edges))
                                  for each, block in self.blocks.items()})

    def find_changes(self, before: "Plan") -> set[int]:
        """Return the blocks whose versions differ from those in BEFORE, in number or state."""
        old, new = (Counter((each.block, each.state) for each in plan.versions.values())
                    for plan in (before, self))
        return {block for block, _ in (old - new) + (new - old)}

    def find_neighborhood(self, blocks: set[int]) -> set[int]:
        """Return BLOCKS, their predecessors, and the destinations of their decided branches."""
        predecessors = {each for each, block in self.blocks.items() if blocks & block.edges.keys()}
        taken = {self.versions[to].block for version in self.versions.values()
                 if version.state != "same" and version.block in blocks
                 for to in version.successors}
        return blocks | predecessors | taken


def parse_plan(section_text: str) -> Plan:
    plan = Plan()
    for line in re.findall(r"\nplan: (.*)", section_text):
        if match := BLOCK.fullmatch(line):
            edges = [edge.split(":") for edge in match[3].split()]
            plan.blocks[int(match[1])] = Block(int(match[2]), match[4], int(match[5] or 0),
                                               {int(to): kind for to, *kind in edges})
        elif match := TEST.fullmatch(line):
            plan.blocks[int(match[1])].test = match[2]
        elif match := WHEN.fullmatch(line):
            plan.blocks[int(match[1])].edges[int(match[2])].append(match[3])
        elif match := VERSION.fullmatch(line):
            plan.versions[int(match[1])] = Version(int(match[2]), match[3],
                                                   [int(to) for to in match[4].split()])
        else:
            raise ToolError(f"cannot read the dump's line 'plan: {line}'; "
                            "are jtdiff and the plugin of the same version?")
    return plan
