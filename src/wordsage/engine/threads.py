"""Run GIL-free kernels side by side."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from wordsage.game.arguments import whole

MAX_THREADS = 1024


def thread_count(threads: int | None) -> int:
    """`threads`, or the number of cores that this process may use."""
    if threads is None:
        usable = getattr(os, "sched_getaffinity", None)
        return len(usable(0)) if usable else os.cpu_count() or 1
    return whole(threads, "the number of threads", 1, MAX_THREADS)


def in_slices(work: Callable[[slice], object], count: int, grain: int, threads: int | None) -> None:
    """Call `work` on slices of `grain` that cover `range(count)`.

    Short slices keep Ctrl-C prompt, since a running kernel cannot be interrupted.
    """
    slices = [slice(first, min(first + grain, count)) for first in range(0, count, grain)]
    workers = min(thread_count(threads), len(slices))
    if workers <= 1:
        for part in slices:
            work(part)
        return
    with ThreadPoolExecutor(workers) as pool:
        list(pool.map(work, slices))
