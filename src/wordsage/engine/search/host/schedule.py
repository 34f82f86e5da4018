"""Share a proof's work among threads, or with someone else's executor."""

import hashlib
import pickle
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.search.core.state import INFINITE
from wordsage.engine.search.host.arena import Arena, Batch, trials_for
from wordsage.engine.search.host.puzzle import Puzzle
from wordsage.engine.search.host.referee import Referee
from wordsage.engine.threads import parallel_map, thread_pool

Results = NDArray[np.void]
Submit = Callable[[Batch], Future[Results]]

# The main thread only ever waits this long, so that it answers Ctrl-C at once.
_TICK = 0.1
_MAX_BATCH, _UNTIMED_BATCH = 256, 1024


class Pair(NamedTuple):
    cost: int
    first: int
    second: int


class LostBatchError(Exception):
    """A batch could not be handed out, or did not come back. Its `__cause__` says why."""


def on_threads(arena: Arena, threads: int) -> AbstractContextManager[Submit]:
    """A way to start `Arena.attempt` on a free thread. Leaving stops them all."""
    return thread_pool(arena.attempt, threads)


def on_executor(executor: Executor, puzzle: Puzzle, table_bytes: int) -> Submit:
    """A way to start `Arena.attempt` in another process, which lays the puzzle out once."""
    task = pickle.dumps((puzzle, table_bytes))
    return lambda batch: executor.submit(_attempt_elsewhere, task, batch)


_laying_out = threading.Lock()
_latest_arena: dict[bytes, Arena] = {}


def _attempt_elsewhere(task: bytes, batch: Batch) -> Results:
    name = hashlib.sha256(task).digest()
    with _laying_out:
        if name not in _latest_arena:
            _latest_arena.clear()
            _latest_arena[name] = Arena(*pickle.loads(task))
        arena = _latest_arena[name]
    return arena.attempt(batch)


def decide(
    referee: Referee,
    submit: Submit,
    slots: int = 1,
    batch_seconds: float | None = None,
    report: Callable[[Results | None, bool], None] = lambda *_: None,
) -> None:
    """Keep `slots` batches under way until the contest is decided.

    With no `batch_seconds` their size is fixed, so that one slot always does the same work.
    `report` gets each batch's results and whether they were sifted, and none at ticks in between.
    """
    running: dict[Future[Results], tuple[Batch, float]] = {}
    size = 1 if batch_seconds else _UNTIMED_BATCH
    try:
        while referee.undecided:
            while len(running) < slots and (batch := referee.take(size)):
                with _blaming_the_workers():
                    running[submit(batch)] = batch, time.monotonic()
            wait(running, _TICK, FIRST_COMPLETED)
            # `wait` overlooks the futures that an executor cancels when it shuts down.
            finished = [future for future in running if future.done()]
            for future in finished:
                with _blaming_the_workers():
                    (batch, started), results = running.pop(future), future.result()
                referee.record(batch, results)
                report(results, batch.to_sift)
                if batch_seconds and not batch.to_sift:
                    pace = len(results) * batch_seconds / (time.monotonic() - started + 1e-6)
                    size = max(1, min(int(pace), 2 * len(results), _MAX_BATCH))
            if not finished:
                report(None, False)
    finally:
        for future in running:
            # An executor that has failed may fail at this too.
            with suppress(Exception):
                future.cancel()


@contextmanager
def _blaming_the_workers() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise LostBatchError from error


def cost_by_groups(
    arena: Arena, guess: int, submit: Submit, report: Callable[[int, int], None], limit: int
) -> int:
    """The exact cost of one guess, with its groups searched side by side.

    A group of `limit` answers or more is left to the caller, and counts for this guess alone.
    `report` gets the number of answers settled so far, and a lower bound on the cost.
    """
    trials, weights = trials_for([guess], INFINITE), arena.puzzle.weights
    running = {
        submit(Batch(trials, rows=rows)): rows for rows in arena.groups(guess) if len(rows) < limit
    }
    settled, cost, open_weight = 0, 0, arena.puzzle.weight
    while running and cost < INFINITE:
        report(settled, cost + open_weight)
        for future in wait(running, _TICK, FIRST_COMPLETED).done:
            rows = running.pop(future)
            settled, open_weight = settled + len(rows), open_weight - int(weights[rows].sum())
            cost += int(future.result()["cost"][0])
    return min(cost + open_weight, INFINITE)


def best_pairs(
    arena: Arena, top: int, threads: int, report: Callable[[int, list[Pair]], None]
) -> list[Pair]:
    """The `top` best fixed pairs. `report` gets the first words that are done, and the leaders."""
    leaders: list[Pair] = []
    rank = arena.tie_rank

    def try_first(first: int) -> list[Pair]:
        known = leaders
        beta = known[-1].cost + 1 if len(known) == top else INFINITE
        return [Pair(cost, first, second) for second, cost in arena.best_seconds(first, beta, top)]

    # A word that tells nothing may still be half of the best pair of a tiny list.
    firsts = [*arena.promising.tolist(), *np.flatnonzero(arena.bounds >= INFINITE).tolist()]
    for done, pairs in enumerate(parallel_map(try_first, firsts, threads), 1):
        leaders = sorted(leaders + pairs, key=lambda p: (p.cost, rank[p.first], rank[p.second]))[
            :top
        ]
        report(done, leaders)
    return leaders
