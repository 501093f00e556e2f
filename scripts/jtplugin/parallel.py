"""The worker pool, and progress messages on standard error."""

import sys
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import TypeVar

from .process import active_groups, kill_group

Item = TypeVar("Item")
Result = TypeVar("Result")

START_TIME = time.monotonic()
PROGRESS_INTERVAL_SECONDS = 5
ERASE_LINE = "\033[K" if sys.stderr.isatty() else ""


def log_progress(message: str, end: str = "\n") -> None:
    sys.stderr.write(f"{ERASE_LINE}[{time.monotonic() - START_TIME:4.0f}s] {message}{end}")


def run_parallel(function: Callable[[Item], Result], items: Iterable[Item],
                 jobs: int) -> Iterator[Result]:
    """Yield FUNCTION's result for each of ITEMS, in order of completion, using JOBS threads.

    An item is consumed only when a thread is idle, so ITEMS may be infinite. An exception kills
    the processes that the other threads are running.
    """
    remaining = iter(items)
    pending: set[Future[Result]] = set()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            while pending := pending | {pool.submit(function, item)
                                        for item in islice(remaining, jobs - len(pending))}:
                done, pending = wait(pending, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        finally:
            while wait(pending, timeout=0.1).not_done:
                for group in list(active_groups):
                    kill_group(group)


def map_parallel(function: Callable[[Item], Result], items: Collection[Item], jobs: int,
                 noun: str) -> dict[Item, Result]:
    """Return FUNCTION's results in the order of ITEMS, which the progress message calls NOUN.

    On a terminal the message is rewritten after each item; elsewhere it is logged periodically.
    """
    results: dict[Item, Result] = {}
    last_logged = time.monotonic()
    for item, result in run_parallel(lambda item: (item, function(item)), items, jobs):
        results[item] = result
        if ERASE_LINE or time.monotonic() - last_logged > PROGRESS_INTERVAL_SECONDS:
            last_logged = time.monotonic()
            log_progress(f"{len(results)} of {len(items)} {noun}", "\r" if ERASE_LINE else "\n")
    print(end=ERASE_LINE, file=sys.stderr, flush=True)
    return {item: results[item] for item in items}
