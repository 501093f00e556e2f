"""Parses a function's GIMPLE listing into blocks of lines, with a token per numbered name."""

import re
from dataclasses import dataclass
from typing import NamedTuple

# With -uid every declared name ends in D.123, which distinguishes a variable x_1 from an SSA name.
DUMP_FLAG = "-fdump-tree-optimized-uid-blocks"

TOKEN = re.compile(r"""
    (?P<string>"(?:\\.|[^"\\])*")
  | (?P<noise>[ ]\[(?:(?:local[ ])?count:[^]]*|[\d.]+%[^]]*|INV|always|never)\])
  | <bb[ ](?P<block>\d+)>
  | <L(?P<label>\d+)>
  | (?<![\w.$])D\.(?P<temporary>\d+)(?![\w.])
  | (?<![\w.$])(?P<base>[\w.$]*?)_(?P<version>\d+)(?![\w.$])(?P<default>\(D\))?
  | (?<=\w)(?P<uid>[DL]\.\d+)
  | (?<=\S)\((?P<source>\d+)\)(?=,[ ]|>$)
""", re.VERBOSE)


class Name(NamedTuple):
    form: str  # with {} for the number
    number: str


Line = tuple[str | Name, ...]
BLOCK = "<bb {}>"


def parse_token(token: re.Match[str], in_phi: bool) -> str | Name:
    if token["noise"] or token["uid"]:
        return ""
    if token["block"] or (token["source"] and in_phi):
        return Name(BLOCK, token["block"] or token["source"])
    if token["label"]:
        return Name("<L{}>", token["label"])
    if token["temporary"]:
        return Name("D.{}", token["temporary"])
    if token["version"]:
        base = re.sub(r"[DL]?\.\d+|(?<=_)_\d+", "", token["base"])  # as in vect__4.8
        return f"{base}(D)" if token["default"] else Name(base + "_{}", token["version"])
    return token[0]


def parse_line(text: str) -> Line:
    pieces: list[str | Name] = []
    end = 0
    for token in TOKEN.finditer(text):
        pieces += [text[end:token.start()], parse_token(token, "= PHI <" in text)]
        end = token.end()
    return (*pieces, text[end:])


def erase_numbers(line: Line) -> str:
    return "".join(each if isinstance(each, str) else each.form for each in line)


@dataclass(eq=False)
class Block:
    number: str
    successors: list[str]
    lines: list[Line]
    patterns: tuple[str, ...]  # the lines without their numbers


def parse_block(text: str) -> Block:
    """Make every jump explicit, so that blocks can be shown in any order."""
    number = text.partition(",")[0]
    body, _, tail = text.rpartition(";;    succ:")
    lines = [line.removeprefix("  ") for line in body.split("\n")[1:]
             if line.strip() and not line.startswith(";;")]
    successors = re.findall(r"^(?:;;)? +(\d+)", tail, re.MULTILINE)
    last = lines[-1] if lines else ""
    if last.startswith("  goto"):  # of an if, whose true edge may be listed second
        successors = re.findall(r"<bb (\d+)>", "".join(lines[-3:]))
    elif successors and not re.match(r"switch \(|goto (?!<bb )", last):
        if last.startswith("goto"):
            lines.pop()
        lines.append(f"goto {' or '.join(map(BLOCK.format, successors))};")
    parsed = [*map(parse_line, [BLOCK.format(number) + ":", *lines])]
    return Block(number, successors, parsed, tuple(map(erase_numbers, parsed)))


def parse_blocks(section_text: str) -> list[Block]:
    return [*map(parse_block, section_text.split("\n;;   basic block ")[1:])]
