"""What the threads of one proof share: its root and its table. And how each of them searches."""

import threading
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.marks import marks_table, on_cache_line
from wordsage.engine.search.bounds.sieve import Trial
from wordsage.engine.search.core.table import BUCKET_BYTES
from wordsage.engine.search.host.caller import PROOFS, Caller, new_records
from wordsage.engine.search.host.puzzle import Puzzle
from wordsage.engine.search.host.symmetry import first_twins
from wordsage.engine.search.root.layout import Root
from wordsage.engine.search.root.leaders import Leader
from wordsage.engine.search.root.paths import Step
from wordsage.engine.search.root.question import EVALUATE, LAY_OUT, NOBODY, PAIR, RUN

Numbers = NDArray[np.int64]


class Batch(NamedTuple):
    """`Trial` records to search, or `to_sift` for cheap bounds. With `rows`, only those count."""

    trials: NDArray[np.void]
    to_sift: bool = False
    rows: NDArray[np.int32] | None = None


def trials_for(guesses: Any, betas: Any) -> NDArray[np.void]:
    trials = new_records(Trial, len(guesses))
    trials["guess"], trials["beta"] = guesses, betas
    return trials


class Arena:
    """Its arrays are those that `Root` describes. `tuning` sets further fields of each question."""

    def __init__(self, puzzle: Puzzle, table_bytes: int, **tuning: int) -> None:
        self.puzzle, self._owner, self._own = puzzle, Caller(PROOFS), threading.local()
        self._owner.ask(puzzle.question, operation=LAY_OUT, out=(address := np.zeros(1, np.int64)))
        root = self._owner.read(address[0], Root.layout(), 1)[0]
        self.promising = self._owner.read(root["promising"], np.int64, root["promising_count"])
        self.column, self.dominator, self.bounds, self.tie_rank = (
            self._owner.read(root[name], np.int64, len(puzzle.guesses))
            for name in ("column", "dominator", "bounds", "tie_rank")
        )
        twins = first_twins(puzzle)
        if (repeats := twins != np.arange(len(twins))).any():
            self.dominator[:] = twins[self.dominator]
            self.promising = self.promising[np.argsort(repeats[self.promising], kind="stable")]
        buckets = max(1, min(table_bytes // BUCKET_BYTES, 2**31 - 1))
        table = on_cache_line(np.zeros((buckets + 1) * BUCKET_BYTES, np.uint8))
        # As an array, the root keeps its room alive under a search that was abandoned.
        shared = {
            "root": self._owner.read(address[0], np.uint8, 1),
            "table": table,
            "buckets": buckets,
        }
        self.question = puzzle.question | shared | tuning

    @property
    def caller(self) -> Caller:
        """This thread's own."""
        if not hasattr(self._own, "caller"):
            self._own.caller = Caller(PROOFS)
        caller: Caller = self._own.caller
        return caller

    def index(self, word_id: int) -> int:
        return int(np.searchsorted(self.puzzle.guesses, word_id))

    def groups(self, guess: int) -> list[NDArray[np.int32]]:
        """The rows of each group that a guess makes, largest first."""
        letters, word = self.puzzle.letters, self.puzzle.guesses[[guess]]
        codes = marks_table(letters[self.puzzle.answers], letters[word], self.puzzle.rules.marking)
        rows = np.argsort(codes[:, 0], kind="stable").astype(np.int32)
        return sorted(np.split(rows, np.flatnonzero(np.diff(codes[rows, 0])) + 1), key=len)[::-1]

    def attempt(self, batch: Batch) -> NDArray[np.void]:
        """The trials that get a cost: those up to the first that beats its beta."""
        trials = batch.trials.copy()
        some = {} if batch.rows is None else {"rows": batch.rows, "row_count": len(batch.rows)}
        done = self.caller.ask(
            self.question,
            operation=RUN,
            trials=trials,
            count=len(trials),
            to_sift=batch.to_sift,
            **some,
        )
        return trials[:done]

    def evaluate(self, clues: list[tuple[int, int]], guess: int | None) -> tuple[int, int]:
        """The cost and the lost weight of `guess`, or of the best, after some guesses and codes."""
        path = np.array([(self.column[each], code, 0) for each, code in clues], Step.layout())
        trials = trials_for([NOBODY if guess is None else guess], 0)
        self.caller.ask(
            self.question, operation=EVALUATE, trials=trials, path=path, depth=len(path)
        )
        return int(trials["cost"][0]), int(trials["lost"][0])

    def best_seconds(self, first: int, beta: int, top: int) -> list[tuple[int, int]]:
        """Up to `top` guesses that cost less than `beta` after `first`, each with that cost."""
        leaders, trials = new_records(Leader, top + 1), trials_for([first], beta)
        count = self.caller.ask(
            self.question, operation=PAIR, leaders=leaders, trials=trials, top=top
        )
        return [(guess, cost) for guess, cost, *_ in leaders[:count].tolist()]
