"""The contest between a position's guesses: who leads, and who is still to be refuted."""

import bisect
from collections.abc import Iterable

import numpy as np

from wordsage.engine.search.contest import LEAST_SIFTED, MOST_SIFTED, SEARCHED_FIRST
from wordsage.engine.search.layout import Layout
from wordsage.engine.search.state import INFINITE
from wordsage.engine.search.worker import Batch, Numbers, Outcome, Worker


def _by_bound(layout: Layout, guesses: Numbers, bounds: Numbers) -> Numbers:
    """Redundant guesses come last: most are refuted with the guess that dominates them."""
    redundant = layout.dominator[guesses] != guesses
    return guesses[np.argsort(bounds[guesses] + redundant * INFINITE, kind="stable")]


class Ranking:
    """The `top` best of `guesses`, as outcomes arrive in any order.

    So that the order cannot matter, a guess that would win a tie with the last leader is searched
    with a beta one higher.
    """

    def __init__(self, layout: Layout, guesses: Numbers, top: int) -> None:
        self.top, self.size = top, len(guesses)
        self.leaders: list[Outcome] = []
        self._layout, self._open = layout, guesses
        self._bounds = np.where(layout.bounds < INFINITE, layout.bounds, 0)
        self._taken = np.zeros(len(self._bounds), np.bool_)
        self._solved = np.zeros(len(self._bounds), np.bool_)
        self._unsifted = bool(layout.siftable) & (layout.dominator == np.arange(len(self._bounds)))
        self._searched = 0

    @property
    def undecided(self) -> int:
        return len(self._open)

    @property
    def lower_bound(self) -> int:
        """No guess costs less than this."""
        lowest = self._bounds[self._open].min(initial=INFINITE)
        return min([int(lowest), *(leader.cost for leader in self.leaders[:1])])

    def take(self, count: int) -> Batch | None:
        """Work that nobody has: guesses to sift, or else up to `count` to search."""
        free = self._open[~self._taken[self._open]]
        unsifted = free[self._unsifted[free]][:MOST_SIFTED]
        # The sieve counts under four guesses an answer, so it refutes nothing on harder lists.
        to_beat = self.leaders[-1].cost if len(self.leaders) == self.top else INFINITE
        sift = len(unsifted) >= LEAST_SIFTED and to_beat < 4 * self._layout.puzzle.weight
        if sift and self._searched < self.top + SEARCHED_FIRST:
            sift, count = False, 1
        guesses = unsifted if sift else free[:count]
        self._taken[guesses] = True
        return Batch(guesses, self._betas(guesses), sift) if len(guesses) else None

    def record(self, outcomes: Iterable[Outcome], batch: Batch | None = None) -> None:
        """Take in outcomes. Those of the batch's guesses that are undecided go out again."""
        tie_rank = self._layout.tie_rank
        for outcome in outcomes:
            self._searched += 1
            self._bounds[outcome.guess] = max(self._bounds[outcome.guess], outcome.cost)
            if outcome.exact and not self._solved[outcome.guess]:
                self._solved[outcome.guess] = True
                bisect.insort(self.leaders, outcome, key=lambda o: (o.cost, tie_rank[o.guess]))
                del self.leaders[self.top :]
        guesses = self._open
        bounds = np.maximum(self._bounds[guesses], self._bounds[self._layout.dominator[guesses]])
        self._open = guesses[(bounds < self._betas(guesses)) & ~self._solved[guesses]]
        if batch:
            self._taken[batch.guesses] = False
        if batch and batch.sift:
            self._unsifted[batch.guesses] = False
            if np.count_nonzero(self._unsifted[self._open]) < LEAST_SIFTED:
                self._open = _by_bound(self._layout, self._open, self._bounds)

    def run(self, worker: Worker, beam: int = 0) -> bool:
        """Search on this thread until the contest is decided, or the work runs out."""
        while not worker.exhausted and (batch := self.take(1024)):
            self.record(worker.attempt(batch, beam), batch)
        return not self.undecided

    def _betas(self, guesses: Numbers) -> Numbers:
        if len(self.leaders) < self.top:
            return np.full(len(guesses), INFINITE, np.int64)
        last, tie_rank = self.leaders[-1], self._layout.tie_rank
        betas: Numbers = (tie_rank[guesses] < tie_rank[last.guess]) + np.int64(last.cost)
        return betas
