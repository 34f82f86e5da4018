"""The contest between a position's guesses: who leads, and who is still to be refuted."""

import bisect
from collections.abc import Iterable

import numpy as np

from wordsage.engine.search.layout import Layout
from wordsage.engine.search.state import INFINITE
from wordsage.engine.search.worker import Numbers, Outcome, Worker

# Estimates order the guesses better than bounds do, but cost too much to make for all.
_ESTIMATED = 200


def promising_first(worker: Worker, estimated: int = _ESTIMATED) -> Numbers:
    """Every guess that tells something, in the order in which to search them."""
    layout = worker.layout
    guesses = np.flatnonzero(layout.bounds < INFINITE)
    redundant = layout.dominator[guesses] != guesses
    order = guesses[np.argsort(layout.bounds[guesses] + redundant * INFINITE, kind="stable")]
    head = order[: min(estimated, len(order) - int(redundant.sum()))]
    head[:] = head[np.argsort(worker.estimates(head), kind="stable")]
    return order


class Ranking:
    """The `top` best of `guesses`, as outcomes arrive in any order.

    Ties go to a candidate, then to the lower id. So that the order of arrival cannot matter, a
    guess that would win a tie with the last leader is searched with a beta one higher.
    """

    def __init__(self, layout: Layout, guesses: Numbers, top: int) -> None:
        self.top, self.size = top, len(guesses)
        self.leaders: list[Outcome] = []
        self._bounds, self._dominator = layout.bounds.copy(), layout.dominator
        self._bounds[self._bounds == INFINITE] = 0
        self._tie = layout.tie_rank
        self._open = guesses
        self._taken = np.zeros(len(self._bounds), np.bool_)
        self._solved = np.zeros(len(self._bounds), np.bool_)

    @property
    def undecided(self) -> int:
        return len(self._open)

    @property
    def lower_bound(self) -> int:
        """No guess costs less than this."""
        lowest = self._bounds[self._open].min(initial=INFINITE)
        return min([int(lowest), *(leader.cost for leader in self.leaders[:1])])

    def take(self, count: int) -> tuple[Numbers, Numbers]:
        """Up to `count` guesses that nobody is searching, with the cost that each must beat."""
        guesses = self._open[~self._taken[self._open]][:count]
        self._taken[guesses] = True
        return guesses, self._betas(guesses)

    def record(self, outcomes: Iterable[Outcome], taken: Numbers | None = None) -> None:
        """Take in outcomes. Those of the `taken` guesses that are undecided go out again."""
        if taken is not None:
            self._taken[taken] = False
        for outcome in outcomes:
            self._bounds[outcome.guess] = max(self._bounds[outcome.guess], outcome.cost)
            if outcome.exact and not self._solved[outcome.guess]:
                self._solved[outcome.guess] = True
                bisect.insort(self.leaders, outcome, key=lambda o: (o.cost, self._tie[o.guess]))
                del self.leaders[self.top :]
        guesses = self._open
        bounds = np.maximum(self._bounds[guesses], self._bounds[self._dominator[guesses]])
        self._open = guesses[(bounds < self._betas(guesses)) & ~self._solved[guesses]]

    def run(self, worker: Worker, beam: int = 0) -> bool:
        """Search on this thread until the contest is decided, or the work runs out."""
        while self.undecided and not worker.exhausted:
            guesses, betas = self.take(512)
            self.record(worker.attempt(guesses, betas, beam), guesses)
        return not self.undecided

    def _betas(self, guesses: Numbers) -> Numbers:
        if len(self.leaders) < self.top:
            return np.full(len(guesses), INFINITE, np.int64)
        last = self.leaders[-1]
        return last.cost + (self._tie[guesses] < self._tie[last.guess]).astype(np.int64)
