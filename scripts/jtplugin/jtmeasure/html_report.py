"""Formats the results as one HTML file that has no script and loads nothing."""

import base64
import shutil
from collections.abc import Iterator, Sequence
from html import escape

from ..table import escape_unprintable
from .comparison import Function
from .pictures import draw_threads
from .results import Data, rank_threads
from .text_report import (COUNT_HEADINGS, describe_results, describe_thread, format_counts,
                          format_totals, select_functions)

HEAD = """<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>jtmeasure report</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; max-width: 78rem; margin: 2rem auto;
       padding: 0 1rem; color: #1c1c1c; background: #fff }
h3, code { font-family: ui-monospace, monospace; overflow-wrap: anywhere }
section { border-top: 1px solid #bbb; margin-top: 2rem }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .15rem .7rem; text-align: right; white-space: nowrap; vertical-align: top }
th { border-bottom: 1px solid #888 }
tr:nth-child(even) { background: #f4f4f4 }
.text { text-align: left }
td.text { font: 13px/1.7 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere;
          min-width: 10rem }
.gain { color: #0a6b27 } .loss { color: #b3261e }
img { zoom: .7; margin-top: 1.5rem }
</style></head><body>
<h1>jtplugin against stock GCC</h1>"""


def format_text(text: str) -> str:
    return escape(escape_unprintable(text.expandtabs(4)))


def format_table(rows: Sequence[Sequence[str]], text_columns: Sequence[int],
                 has_links: bool = False) -> str:
    """ROWS starts with the headings. With HAS_LINKS, row N links to the section of function N."""
    def format_cell(row: int, column: int, text: str) -> str:
        tag, content = "td" if row else "th", format_text(text)
        style = "text" if column in text_columns else (
            "" if text in ("+0", "-") else {"-": "gain", "+": "loss"}.get(text[:1], ""))
        if has_links and row and column in text_columns:
            content = f'<a href="#function-{row}">{content}</a>'
        return f'<{tag} class="{style}">{content}</{tag}>'

    body = "\n".join(f"<tr>{''.join(format_cell(index, *cell) for cell in enumerate(row))}</tr>"
                     for index, row in enumerate(rows))
    return f'<div class="scroll"><table>{body}</table></div>'


def format_function(number: int, function: Data, picture: str | None) -> Iterator[str]:
    yield f'<section id="function-{number}"><h3>{format_text(function["name"])}</h3>'
    if function["lines"]:
        yield format_table([[*COUNT_HEADINGS, "line", "source"], *(
            [*format_counts(line), f"{line['file']}:{line['line']}", line["source"]]
            for line in function["lines"])], [4, 5])
    if function["threads"]:
        yield "<h4>Threads</h4>"
        yield format_table([["change in the line's branches", "thread"], *(
            [f"{thread['line_branch_change']:+,}", describe_thread(thread)]
            for thread in function["threads"])], [1])
    else:
        yield ("<p>The plugin made no thread in this function. The change comes from a thread of "
               "stock GCC, from inlining, or from its callers.</p>")
    if picture:
        source = f"data:image/svg+xml;base64,{base64.b64encode(picture.encode()).decode()}"
        yield (f'<div class="scroll"><img src="{source}" '
               'alt="The CFG around the first thread, before and after threading"></div>')
    yield "</section>"


def format_html(data: Data, functions: Sequence[Function], row_count: int) -> str:
    """FUNCTIONS are those of DATA, in the same order. The plugin's build must be active."""
    shown, caption = select_functions(data, row_count)
    first_threads = {each.symbol: rank_threads(each)[0][0]
                     for each in functions[:len(shown)] if each.threads}
    if shutil.which("dot"):
        svgs = draw_threads([*first_threads.values()])
        pictures = {symbol: svgs.get(thread) for symbol, thread in first_threads.items()}
    else:
        pictures = {}
        caption += " There are no CFG pictures, because Graphviz is not installed."
    settings = [f"GCC {data['gcc']}", f"jtplugin {data['jtplugin']}", *data["plugin_arguments"],
                *["profile feedback"] * data["profile_use"]]
    return "\n".join([
        HEAD, f"<p>Build: <code>{format_text(data['build_command'])}</code><br>",
        f"Workload: <code>{format_text(data['run_command'])}</code><br>",
        f"{format_text(', '.join(settings))}</p>", format_table(format_totals(data), [0]),
        "<ul>", *(f"<li>{format_text(each)}</li>" for each in describe_results(data)), "</ul>",
        f"<h2>Functions</h2><p>{format_text(caption)}</p>",
        format_table([[*COUNT_HEADINGS, "threads", "function"], *(
            [*format_counts(each), str(len(each["threads"])), each["name"]] for each in shown)],
            [5], has_links=True),
        *(line for number, each in enumerate(shown, 1)
          for line in format_function(number, each, pictures.get(each["symbol"]))),
        "</body></html>", ""])
