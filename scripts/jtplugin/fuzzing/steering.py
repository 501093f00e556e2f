"""Adds the attribute and the pragma of docs/steering.md, which stock GCC ignores."""

import re
from random import Random

from ..jtmeasure.function_list import HEADER

EFFORT_LEVELS = ("stock", "default", "high", "max")
FUNCTION_LIST_NAME = "functions.txt"
FUNCTION_LIST = f"{HEADER}\nhigh test\nstock *\n"
PRAGMA = "#pragma jtplugin thread"


def gen_effort_attribute(random: Random) -> str:
    """Return nothing, or an element that continues a list of attributes."""
    return f', jtplugin_effort("{random.choice(EFFORT_LEVELS)}")' * (random.random() < 0.06)


def insert_pragmas(random: Random, body: list[str]) -> list[str]:
    """Return the lines of BODY, in a few programs with a pragma before some statements."""
    probability = 0.3 * (random.random() < 0.08)
    lines: list[str] = []
    for line in body:
        if (lines and lines[-1].endswith((";", "{", "}"))
                and re.match(r"\s*(if|for|switch) \(", line) and random.random() < probability):
            lines.append(PRAGMA)
        lines.append(line)
    return lines
