"""Strategies that try every legal guess, and judge the groups into which it splits the answers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from wordsage.game.lexicon import Ids
from wordsage.game.position import Position
from wordsage.strategies.heuristic import Heuristic, Scores, best_first

if TYPE_CHECKING:
    from wordsage.engine.scores.splits import Measure

# Among more candidates than this, one that tells them all apart is too rare to look for.
_FEW = 12
# A sampled game tries the candidates, and one in this many of the other guesses.
_REHEARSAL_STRIDE = 12


class Splitter(Heuristic):
    """The best `measure`, times `sign`, wins. Ties go to a candidate, the likelier first."""

    thread_safe = True
    measure: Measure
    sign: int

    def __init__(self, threads: int | None = None) -> None:
        self.threads = threads
        # Advice asks about one position twice: for its guess, and for the runners-up.
        self._legal_scores = lru_cache(1)(lambda at: self._scores(at, at.legal_ids))

    def choose(self, position: Position) -> str:
        # No guess beats a candidate that tells all the others apart, and most positions have one.
        if position.remaining <= _FEW and not self.opening(position):
            favourite = position.candidates[0]
            marks = {position.marks(favourite, answer) for answer in position.candidates}
            if len(marks) == position.remaining:
                return favourite
        return super().choose(position)

    def rank(self, position: Position) -> Iterator[str]:
        return _best_first(position, position.legal_ids, self._legal_scores(position))

    def rehearse(self, position: Position) -> str:
        ids = np.union1d(position.ids, position.legal_ids[::_REHEARSAL_STRIDE])
        return next(_best_first(position, ids, self._scores(position, ids)))

    def _scores(self, position: Position, ids: Ids) -> Scores:
        return self.sign * measure_guesses(position, self.measure, ids, self.threads)


class Entropy(Splitter):
    name, measure, sign = "entropy", "entropy", +1


class ExpectedSize(Splitter):
    name, measure, sign = "expected-size", "expected_size", -1


class MostGroups(Splitter):
    name, measure, sign = "most-groups", "groups", +1


class Minimax(Splitter):
    name, measure, sign = "minimax", "largest", -1


def _best_first(position: Position, ids: Ids, scores: Scores) -> Iterator[str]:
    chances = np.zeros_like(position.lexicon.weights)
    chances[position.ids] = position.id_weights
    return best_first(position, ids, scores, chances[ids])


def measure_guesses(position: Position, measure: Measure, ids: Ids, threads: int | None) -> Scores:
    """How each of these guesses splits the candidates."""
    from wordsage.engine.scores.splits import measure_splits

    letters, marking = position.lexicon.letters, position.rules.marking
    answers = letters[position.ids]
    return measure_splits(
        measure, answers, position.id_weights, letters.take(ids, 0), marking, threads
    )
