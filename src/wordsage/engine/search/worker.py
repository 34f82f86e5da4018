"""One thread's means of searching a layout."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.search import entry
from wordsage.engine.search.layout import Layout
from wordsage.engine.search.state import INFINITE, OUT_OF_STACK, WORK, WORK_LIMIT
from wordsage.game.errors import JobError

Numbers = NDArray[np.int64]


class Outcome(NamedTuple):
    """What the search found for a guess: its cost if `exact`, and otherwise a lower bound."""

    guess: int
    cost: int
    lost: int
    exact: bool


class Worker:
    """Any thread may call `stop`. The other methods belong to one thread at a time."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._arrays, self._stack = layout.scratch()

    @property
    def work(self) -> int:
        return int(self._arrays.meter[WORK])

    @property
    def exhausted(self) -> bool:
        return self.work > int(self._arrays.meter[WORK_LIMIT])

    def allow(self, work: int = INFINITE) -> None:
        """Set how much more work may be done."""
        self._arrays.meter[WORK_LIMIT] = self.work + work

    def stop(self) -> None:
        self._arrays.meter[WORK_LIMIT] = -1

    def estimates(self, guesses: Numbers) -> NDArray[np.float64]:
        layout, found = self.layout, np.empty(len(guesses))
        entry.estimate_guesses(
            self._arrays, layout.terms, layout.turns, layout.column[guesses], found
        )
        return found

    def attempt(
        self, guesses: Numbers, betas: Numbers, beam: int = 0, rows: NDArray[np.int32] | None = None
    ) -> list[Outcome]:
        """Search guesses in turn, up to the first that costs less than its beta or the work limit.

        With `rows`, only those answers count.
        """
        layout, found = self.layout, np.empty((len(guesses), 2), np.int64)
        arrays = self._arrays if rows is None else self._arrays._replace(rows=rows)
        terms, columns = layout.terms._replace(beam=beam), layout.column[guesses]
        done = entry.try_guesses(arrays, terms, layout.turns, columns, betas, found)
        if arrays.meter[WORK_LIMIT] == OUT_OF_STACK:
            raise JobError("these words are so alike that a game runs too deep to search")
        results = zip(guesses.tolist(), found[:done].tolist(), betas.tolist(), strict=False)
        return [Outcome(guess, cost, lost, cost < beta) for guess, (cost, lost), beta in results]
