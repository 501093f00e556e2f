"""Parses GCC's optimization remarks and warnings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

# Searching for the fixed words is many times faster than a pattern anchored at each line.
REMARK = re.compile(r": (?:optimized: +(?:jtplugin: thread (\d+): )?(.*)|"
                    r"missed: +jtplugin: (.* refused: [^;\n]*)(?:; would save ([\d.]+))?)")
WARNING = re.compile(r"(.*?): [Ww]arning: (.*)")
CONTEXT = re.compile(r"(?:.*: )?(?:In [a-z ]+ '(.*)'[:,]|At (?:top level|global scope):)")
INLINED_FROM = re.compile(r" +inlined from '(.*)'(?: at .*)?[:,]")


@dataclass(frozen=True)
class Remark:
    """An optimization of any pass, or a thread that the plugin rejected."""
    location: str
    text: str
    rejection_reason: str
    # 0 unless it reports a thread. Not compared, because each earlier thread shifts it.
    thread_number: int = field(compare=False)
    # The branches per call that a rejected thread would remove. None if no thread was found.
    benefit: float | None = field(compare=False)


@dataclass(frozen=True)
class Diagnostic:
    location: str
    text: str
    function: str | None = field(compare=False)  # inlining may differ between two builds


def parse_remarks(text: str) -> Iterator[Remark]:
    """Yield the remarks in TEXT, which is a dump or the output of -fopt-info."""
    for match in REMARK.finditer(text):
        location = text[text.rfind("\n", 0, match.start()) + 1:match.start()]
        reason = (match[3] or "").partition(" refused: ")[2].partition(" (")[0]
        yield Remark(location, match[3] or match[2], reason, int(match[1] or 0),
                     float(match[4]) if match[4] else None)


def parse_threads(text: str) -> list[Remark]:
    return [remark for remark in parse_remarks(text) if remark.thread_number]


def parse_warnings(stderr: str) -> list[Diagnostic]:
    """Return the distinct warnings in STDERR, which needs -fdiagnostics-plain-output."""
    warnings, function = [], None
    for line in stderr.splitlines():
        if match := WARNING.fullmatch(line):
            warnings.append(Diagnostic(match[1], match[2], function))
        elif match := CONTEXT.fullmatch(line) or INLINED_FROM.fullmatch(line):
            function = match[1]
    return list(dict.fromkeys(warnings))
