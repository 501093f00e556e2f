"""Formats the comparison of two builds as a table or as JSON data."""

import os
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict

from ..table import format_change, format_table
from .measure import METRICS, Comparison, Function, Rejection
from .symbols import demangle_symbols

VARIANTS = {"stock": "stock GCC", "plugin": "the plugin"}


def merge_comparisons(parts: Collection[Comparison]) -> Comparison:
    functions = [function for part in parts for function in part.functions]
    signatures = demangle_symbols(function.symbol for function in functions)
    for function in functions:
        function.name = signatures.get(function.symbol, function.name)
    return Comparison(functions, {key: [each for part in parts for each in part.warnings[key]]
                                  for key in VARIANTS})


def sum_functions(functions: Sequence[Function]) -> Function:
    total = Function("", "", "total", Counter(), Counter(), [])
    for function in functions:
        total.stock += function.stock
        total.plugin += function.plugin
        total.rejections += function.rejections
    return total


def count_reasons(function: Function) -> list[tuple[str, int]]:
    return Counter(each.reason for each in function.rejections).most_common()


def rank_rejections(functions: Sequence[Function]) -> list[tuple[Function, Rejection]]:
    return sorted(((function, each) for function in functions for each in function.rejections),
                  key=lambda pair: -(pair[1].benefit or 0))


def serialize_metrics(function: Function) -> dict[str, object]:
    return {"stock": {metric: function.stock[metric] for metric in METRICS},
            "plugin": {metric: function.plugin[metric] for metric in METRICS},
            "refusals": dict(count_reasons(function))}


def serialize_summary(comparison: Comparison) -> dict[str, object]:
    return {"functions": [{"file": each.file, "symbol": each.symbol, "name": each.name,
                           **serialize_metrics(each)} for each in comparison.functions],
            "rejections": [{"function": function.name, **asdict(each)}
                           for function, each in rank_rejections(comparison.functions)],
            "total": serialize_metrics(sum_functions(comparison.functions)),
            "warnings": {variant: [{"place": each.location, "text": each.text,
                                    "function": each.function} for each in warnings]
                         for variant, warnings in comparison.warnings.items()}}


def get_sort_key(function: Function) -> tuple[int, ...]:
    stock, plugin = function.stock, function.plugin
    return (*(abs(stock[metric] - plugin[metric]) for metric in ("vectorized", "size", "branches")),
            stock["threads"] + plugin["threads"])


def format_cells(function: Function) -> list[str]:
    return [*(format_change(function.stock[metric], function.plugin[metric]) for metric in METRICS),
            str(len(function.rejections))]


def format_rejections(functions: Sequence[Function], row_count: int | None) -> list[str]:
    ranked = rank_rejections(functions)
    lines = format_table([["would save", "rejected thread (branches per call of its function)"], *(
        ["-" if each.benefit is None else f"{each.benefit:.2f}",
         f"{each.position}: {function.name}: {each.reason}"]
        for function, each in ranked[:row_count])])
    if row_count and len(ranked) > row_count:
        lines.append(f"{row_count} of {len(ranked)} rejections shown; --all shows the rest")
    return ["", *lines] if ranked else []


def format_summary(comparison: Comparison, row_count: int | None) -> list[str]:
    """List the ROW_COUNT most changed functions, or all functions if it is None."""
    functions = comparison.functions
    shown = sorted(functions, key=get_sort_key, reverse=True)
    if row_count:
        shown = [each for each in shown if each.stock != each.plugin or each.plugin["threads"]
                 or each.rejections][:row_count]
    files = list({each.file for each in functions})
    prefix_length = os.path.commonprefix(files).rfind("/") + 1  # of their common directory
    total = sum_functions(functions)
    rows = [["threads", "branches", "bytes", "vectorized", "refused", "function (stock -> plugin)"]]
    for each in shown:
        file = f"{each.file[prefix_length:]}: " if len(files) > 1 else ""
        rows.append([*format_cells(each), file + each.name])
    lines = format_table([*rows, [*format_cells(total), "total"]])
    if len(shown) < len(functions):
        lines.append(f"{len(shown)} of {len(functions)} functions shown; --all shows the rest")
    lines += format_rejections(functions, row_count)
    if sum(bool(each.rejections) for each in functions) > 1:
        lines += ["", *format_table([["refused", "reason"], *(
            [str(count), reason] for reason, count in count_reasons(total))])]
    for variant, warnings in comparison.warnings.items():
        if warnings:
            lines += ["", f"warnings only with {VARIANTS[variant]}:"]
        for warning in warnings:
            context = f"in {warning.function}: " if warning.function else ""
            lines.append(f"  {warning.location}: {context}{warning.text}")
    return lines
