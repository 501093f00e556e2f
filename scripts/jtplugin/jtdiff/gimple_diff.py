"""Aligns two GIMPLE listings of a function, renumbered so that corresponding parts match.

Numbering each side by itself would let one new block shift every later number. So blocks and lines
are paired with their numbers erased, and what a pair defines gets one number on both sides.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from ..table import escape_unprintable
from .listing import Block, Line, Name, parse_blocks

Row = tuple[Line | None, Line | None]
MIN_SIMILARITY = 0.6  # the fraction of lines that two paired blocks have in common


def get_defined_name(line: Line | None) -> Name | None:
    name = line[1] if line and len(line) > 1 and line[0] in ("", "# ") else None
    return name if isinstance(name, Name) else None


def match_lines(left: Block, right: Block) -> SequenceMatcher[str]:
    return SequenceMatcher(None, left.patterns, right.patterns)


def pair_blocks(left: Sequence[Block], right: Sequence[Block]) -> dict[Block, Block]:
    """Pair the entry blocks and the blocks with a unique pattern, then their successors."""
    pairs: dict[Block, Block] = {}
    paired: set[Block] = set()
    left_at, right_at = ({block.number: block for block in side} for side in (left, right))

    def propagate_pairs(*starts: tuple[Block, Block]) -> None:
        queue = deque(starts)
        while queue:
            one, other = queue.popleft()
            if one not in pairs and other not in paired:
                pairs[one] = other
                paired.add(other)
                successors = ((left_at[a], right_at[b])
                              for a, b in zip(one.successors, other.successors, strict=False))
                queue.extend(pair for pair in successors
                             if match_lines(*pair).ratio() >= MIN_SIMILARITY)

    by_pattern: dict[tuple[str, ...], tuple[list[Block], list[Block]]] = {}
    for side, blocks in enumerate((left, right)):
        for block in blocks:
            by_pattern.setdefault(block.patterns, ([], []))[side].append(block)
    propagate_pairs(*zip(left[:1], right[:1], strict=False),
                    *((ones[0], others[0]) for ones, others in by_pattern.values()
                      if len(ones) == len(others) == 1))
    for ones, others in by_pattern.values():
        propagate_pairs(*zip((each for each in ones if each not in pairs),
                             (each for each in others if each not in paired), strict=False))
    return pairs


def align_blocks(left: Sequence[Block], right: Sequence[Block]) -> Iterator[Row]:
    """Yield rows in the order of LEFT. A block that only RIGHT has follows its previous block."""
    pairs = pair_blocks(left, right)
    paired = set(pairs.values())
    extra: dict[Block | None, list[Row]] = defaultdict(list)
    anchor = None
    for block in right:
        if block in paired:
            anchor = block
        else:
            extra[anchor] += [(None, line) for line in block.lines]
    yield from extra[None]
    for one in left:
        if other := pairs.get(one):
            for _, start, end, other_start, other_end in match_lines(one, other).get_opcodes():
                yield from zip_longest(one.lines[start:end], other.lines[other_start:other_end])
            yield from extra[other]
        else:
            yield from ((line, None) for line in one.lines)


class Numbering:
    """New numbers for the names of both sides, counted for each form."""

    def __init__(self) -> None:
        self.numbers: dict[tuple[int, Name], int] = {}
        self.used: Counter[str] = Counter()

    def add_pair(self, left: Name | None, right: Name | None) -> None:
        """Number LEFT and RIGHT. If both are new and of the same form, they share a number."""
        counted = None
        for side, name in enumerate((left, right)):
            if name and (side, name) not in self.numbers:
                self.used[name.form] += name.form != counted
                self.numbers[side, name] = self.used[name.form]
                counted = name.form

    def format_line(self, side: int, line: Line | None) -> str | None:
        if line is None:
            return None
        text = "".join(each if isinstance(each, str) else each.form.format(self.numbers[side, each])
                       for each in line)
        return text if text.endswith(":") else "  " + text


def diff_listings(left_text: str, right_text: str) -> list[tuple[str | None, str | None]]:
    rows = list(align_blocks(parse_blocks(left_text), parse_blocks(right_text)))
    numbering = Numbering()
    for row in rows:
        numbering.add_pair(*map(get_defined_name, row))
    for row in rows:  # names that no line defines, such as an asm's output
        names = ([each for each in line or () if isinstance(each, Name)] for line in row)
        for pair in zip_longest(*names):
            numbering.add_pair(*pair)
    return [(numbering.format_line(0, left), numbering.format_line(1, right))
            for left, right in rows]


def format_diff(rows: Sequence[tuple[str | None, str | None]], width: int) -> list[str]:
    """Format ROWS with the markers of diff -y. Long lines are wrapped to fit WIDTH."""
    longest = max((len(left or "") for left, _ in rows), default=0)
    half = max(20, (width - 3) // 2)
    left_width = max(10, min(half, longest))
    right_width = max(half, width - 3 - left_width)

    def wrap_line(text: str | None, size: int) -> list[str]:
        text, indent = escape_unprintable(text or ""), " " * 6
        step = size - len(indent)
        return [text[:size], *(indent + text[at:at + step] for at in range(size, len(text), step))]

    lines = [f"{'stock':{left_width}}   plugin"]
    for left, right in rows:
        mark = " " if left == right else ">" if left is None else "<" if right is None else "|"
        for one, other in zip_longest(wrap_line(left, left_width), wrap_line(right, right_width),
                                      fillvalue=""):
            lines.append(f"{one:{left_width}} {mark} {other}".rstrip())
    return lines
