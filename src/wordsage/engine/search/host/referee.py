"""A proof's `Contest`, as Python sees it."""

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.search.bounds.sieve import Trial
from wordsage.engine.search.core.state import INFINITE
from wordsage.engine.search.host.arena import Arena, Batch, Numbers
from wordsage.engine.search.host.caller import PROOFS, Caller, new_records
from wordsage.engine.search.root.contest import MOST_SIFTED, Contest
from wordsage.engine.search.root.leaders import Leader, Leaders
from wordsage.engine.search.root.question import OPEN, RECORD, TAKE


class Referee:
    """Finds the `top` best of `guesses` under a `beta`, from results in any order."""

    def __init__(self, arena: Arena, guesses: Numbers, top: int, beta: int = INFINITE) -> None:
        self.size, self._arena, self._owner = len(guesses), arena, Caller(PROOFS)
        self._caller, address = Caller(PROOFS), np.zeros(1, np.int64)
        listed = np.ascontiguousarray(guesses, np.int64)
        self._owner.ask(
            arena.question | {"beta": beta},
            operation=OPEN,
            guess_list=listed,
            count=self.size,
            top=max(min(top, self.size), 1),
            out=address,
        )
        self._question = arena.question | {"contest": int(address[0])}
        self._contest = self._owner.read(address[0], Contest.layout(), 1)[0]
        self._leaders = self._owner.read(self._contest["leaders"], Leaders.layout(), 1)[0]

    @property
    def leaders(self) -> list[tuple[int, int]]:
        """Each guess with its cost, best first."""
        held = self._owner.read(self._leaders["held"], Leader.layout(), self._leaders["count"])
        return [(guess, cost) for guess, cost, *_ in held.tolist()]

    @property
    def undecided(self) -> int:
        return int(self._contest["end"] - self._contest["first"])

    @property
    def lower_bound(self) -> int:
        """No guess costs less than this."""
        order = self._owner.read(self._contest["order"], np.int64, self._contest["end"])
        bounds = self._owner.read(self._contest["bounds"], np.int64, len(self._arena.bounds))
        lowest = int(bounds[order[self._contest["first"] :]].min(initial=INFINITE))
        return min([lowest, *(cost for _, cost in self.leaders[:1])])

    def take(self, count: int) -> Batch | None:
        """Work that nobody has: guesses to sift, or else up to `count` to search."""
        trials = new_records(Trial, max(count, MOST_SIFTED))
        taken = self._caller.ask(self._question, operation=TAKE, trials=trials, count=count)
        return Batch(trials[:taken], bool(self._contest["to_sift"])) if taken else None

    def record(self, batch: Batch, results: NDArray[np.void]) -> None:
        """`results` are the first of the batch's trials. The rest go out again."""
        trials = np.concatenate([results, batch.trials[len(results) :]])
        counts = {"count": len(trials), "done": len(results)}
        self._caller.ask(
            self._question, operation=RECORD, trials=trials, to_sift=batch.to_sift, **counts
        )
