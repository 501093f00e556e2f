"""The view --draw: all threads of one instance of the plugin, or one thread alone."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from ..compiler import format_plugin_arguments
from ..diagnostics import Remark, parse_threads
from ..dumps import Section
from ..process import ToolError
from .build import compile_unit
from .commands import Unit
from .graphviz import format_dot, select_blocks, write_graph
from .plan import Plan, parse_plan

PLAN_DUMP = "jtplugin-details"

Drawing = tuple[dict[str, object], list[str]]  # the data for --json, and the lines of text


def describe_thread(thread: Remark) -> str:
    return f"thread {thread.thread_number}: {thread.location}: {thread.text}"


def read_plan(section: Section) -> Plan:
    plan = parse_plan(section.text)
    if not plan.blocks:
        raise ToolError(f"the dump of {section.pass_name} has no plan to draw; either that pass "
                        "copies no block, or the plugin is older than jtdiff")
    return plan


def draw_instance(options: argparse.Namespace, unit: Unit, sections: Sequence[Section]) -> Drawing:
    counts = {each: count for each in sections if (count := len(parse_threads(each.text)))}
    if not counts:
        raise ToolError(f"the plugin made no thread in {options.draw}; nothing to draw")
    titles = {each: f"{each.name}{each.symbol.removeprefix(each.origin)}: {count} "
              f"thread{'s' * (count != 1)} in {each.pass_name}" for each, count in counts.items()}
    eligible = [each for each in counts if options.pass_name in (None, each.pass_name)]
    if not eligible:
        raise ToolError("\n  ".join([f"no thread in pass {options.pass_name}; there are:",
                                     *titles.values()]))
    selected = max(eligible, key=counts.__getitem__)
    title = titles.pop(selected)
    plan = read_plan(selected)
    original = plan.create_original()
    write_graph(format_dot(original, plan, select_blocks(original, plan, options.all), title,
                           unit.directory), options.output)
    threads = [*map(describe_thread, parse_threads(selected.text))]
    return ({"output": str(options.output), "drawn": title, "threads": threads,
             "not_drawn": [*titles.values()]},
            [f"{options.output}: {title}", *(f"  {each}" for each in threads),
             *(f"not drawn (see --pass): {each}" for each in titles.values())])


def compile_with_limit(unit: Unit, section: Section, limit: int) -> Section:
    """Return the counterpart of SECTION in a build that makes only the first LIMIT threads."""
    flags = (*unit.plugin_flags, *format_plugin_arguments([f"limit={limit}"]))
    with compile_unit(replace(unit, plugin_flags=flags), [], PLAN_DUMP) as build:
        return next(each for each in build.read_dumps("jtplugin")
                    if (each.symbol, each.pass_name) == (section.symbol, section.pass_name))


def draw_thread(options: argparse.Namespace, unit: Unit, sections: Sequence[Section]) -> Drawing:
    """Draw thread N as the difference between the plans of limit=N-1 and limit=N."""
    if unit.link_inputs:
        raise ToolError("--thread cannot draw an LTO link, in which each source and each partition "
                        "has its own thread numbers; use --pass, or add -c to the command")
    threads = {thread.thread_number: (section, thread) for section in sections
               for thread in parse_threads(section.text)}
    if options.thread not in threads:
        raise ToolError("\n  ".join([
            f"{options.draw} has no thread {options.thread}; it has {len(threads)}:",
            *(describe_thread(thread) for _, thread in threads.values())]))
    section, _ = threads[options.thread]
    limited = compile_with_limit(unit, section, options.thread)
    plan = read_plan(limited)
    *earlier, thread = parse_threads(limited.text)
    before = (read_plan(compile_with_limit(unit, section, options.thread - 1)) if earlier
              else plan.create_original())
    title = f"{section.name}: {describe_thread(thread)}"
    shown = set(plan.blocks) if options.all else plan.find_neighborhood(plan.find_changes(before))
    write_graph(format_dot(before, plan, shown, title, unit.directory), options.output)
    return {"output": str(options.output), "drawn": title}, [f"{options.output}: {title}"]
