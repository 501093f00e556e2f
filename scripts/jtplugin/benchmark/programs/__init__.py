"""The benchmark corpus. docs/corpus.md has the rule that assigns each program to a set."""

from .program import Program, SourceTree
from .training import PROGRAMS
from .validation import HELD_OUT_PROGRAMS

__all__ = ["HELD_OUT_PROGRAMS", "PROGRAMS", "Program", "SourceTree"]
