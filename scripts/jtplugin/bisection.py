"""Find the jump thread that breaks a build, by bisecting the plugin's limit=N."""

import os
import sys

from .command_line import create_parser
from .compiler import copy_plugin, format_plugin_flags
from .diagnostics import Remark, parse_threads
from .dumps import read_text
from .process import ToolError, run

NO_LIMIT = 1_000_000_000
CANNOT_RUN = (126, 127)  # the shell's statuses for a command that it cannot start or find


def main() -> int:
    parser = create_parser(__doc__, jobs=False, gcc=False)
    parser.add_argument("command", help="a shell command that compiles one file with "
                        "$JTPLUGIN_FLAGS, tests the result, and fails if it is bad")
    options = parser.parse_args()
    plugin = copy_plugin(options.plugin)
    remarks_file = plugin.with_name("remarks")
    threads: list[Remark] = []  # of the last bad build

    def is_bad(limit: int) -> bool:
        flags = [*format_plugin_flags(plugin, [*options.plugin_arg, f"limit={limit}"]),
                 f"-fopt-info-optimized={remarks_file}"]
        remarks_file.write_text("")
        result = run(["/bin/sh", "-c", options.command], check=False, merge_stderr=True,
                     env=os.environ | {"JTPLUGIN_FLAGS": " ".join(flags)})
        if result.status in CANNOT_RUN or (result.status and limit == 0):
            cause = "cannot run" if result.status in CANNOT_RUN else "fails with no thread at all"
            raise ToolError(f"the command {cause}\n{result.stdout}".rstrip())
        print(f"limit={limit}: {'bad' if result.status else 'good'}", file=sys.stderr)
        if result.status:
            threads[:] = parse_threads(read_text(remarks_file))
        return result.status != 0

    is_bad(0)
    if not is_bad(NO_LIMIT):
        raise ToolError("the command succeeds with every thread; does it use $JTPLUGIN_FLAGS?")
    # Doubling needs no thread count, which is unavailable if the compiler crashes.
    good, bad = 0, 1
    while bad < NO_LIMIT and not is_bad(bad):
        good, bad = bad, min(2 * bad, NO_LIMIT)
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (good, middle) if is_bad(middle) else (middle, bad)

    lines = {f"{each.location}: optimized: jtplugin: thread {bad}: {each.text}"
             for each in threads if each.thread_number == bad}
    print(f"good with limit={good}, bad with limit={bad}")
    print("\n".join(sorted(lines)) or f"the compiler did not report thread {bad}")
    return 0
