"""Measures wall time in interleaved runs, so that system load affects both sides of a ratio."""

import math
import statistics
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

Estimate = dict[str, float | None]  # "geomean", and its confidence interval "low" to "high"

CONFIDENCE = 0.95


def time_interleaved(names: Iterable[str], run_count: int,
                     time_run: Callable[[str, int], float]) -> dict[str, list[float]]:
    """Return the seconds that TIME_RUN reports for each of NAMES and each iteration's index."""
    order = list(names)
    seconds: dict[str, list[float]] = {name: [] for name in order}
    for index in range(run_count):
        for name in order:
            seconds[name].append(time_run(name, index))
        order.append(order.pop(0))
    return seconds


def divide_pairs(seconds: Sequence[float], base_seconds: Sequence[float]) -> list[float]:
    return [each / base for each, base in zip(seconds, base_seconds, strict=True)]


def compute_t_quantile(degrees_of_freedom: int) -> float:
    """Return the t for which Student's distribution has the probability CONFIDENCE in [-t, t]."""
    # With t = sqrt(n) tan(x), the density of x in [0, pi/2] is proportional to cos(x)^(n - 1).
    step_count = 20_000
    angles = [(index + 0.5) * math.pi / 2 / step_count for index in range(step_count)]
    integrals = list(accumulate(math.cos(x) ** (degrees_of_freedom - 1) for x in angles))
    angle = angles[bisect(integrals, CONFIDENCE * integrals[-1])]
    return math.sqrt(degrees_of_freedom) * math.tan(angle)


def estimate_geomean(ratios: Sequence[float]) -> Estimate:
    """Return the geometric mean of RATIOS and its confidence interval, which needs two of them."""
    mean, count = statistics.geometric_mean(ratios), len(ratios)
    if count < 2:
        return {"geomean": mean, "low": None, "high": None}
    standard_error = statistics.stdev(map(math.log, ratios)) / math.sqrt(count)
    factor = math.exp(compute_t_quantile(count - 1) * standard_error)
    return {"geomean": mean, "low": mean / factor, "high": mean * factor}


def format_estimate(estimate: Estimate) -> str:
    interval = f" ({estimate['low']:.3f}-{estimate['high']:.3f})" if estimate["low"] else ""
    return f"{estimate['geomean']:.3f}{interval}"
