"""What the heuristics share: give each guess a score, and play the highest."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsage.game.advice import Choice
from wordsage.game.lexicon import Ids
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy

Scores = NDArray[Any]

# Playing out more candidates than this, for every guess advised, would keep a person waiting.
MAX_PLAYED_OUT = 4000
_SAMPLE = 400


class Heuristic(Strategy):
    """A rule of thumb. Among very many candidates, its outlook is estimated from a sample."""

    def assess(self, position: Position, guess: str) -> Choice:
        if position.remaining <= MAX_PLAYED_OUT:
            return super().assess(position, guess)
        guess, edges = position.check(guess), np.cumsum(position.id_weights)
        evenly_spaced = (np.arange(_SAMPLE) + 0.5) * edges[-1] / _SAMPLE
        sample = position.ids[np.searchsorted(edges, evenly_spaced)]
        turns = np.array(self._turns(position, guess, sample))
        won = turns <= position.turns_left
        return Choice(guess, float(turns.mean()), float(won.mean()), position.is_candidate(guess))

    def rehearse(self, position: Position) -> str:
        """The guess to play in a sampled game, where one nearly as good will do."""
        return self.choose(position)

    def _turns(self, position: Position, guess: str, answers: Ids) -> list[int]:
        """How many guesses each of `answers` takes, in any order."""
        turns = []
        for group in position.split(guess).values():
            inside = answers[(answers[:, None] == group.ids).any(axis=1)]
            if group.won:
                turns += [1] * len(inside)
            elif len(inside):
                turns += [1 + more for more in self._turns(group, self.rehearse(group), inside)]
        return turns


class CandidateScorer(Heuristic):
    """A strategy that guesses the candidate with the highest score."""

    @abstractmethod
    def scores(self, position: Position) -> Scores:
        """A score for each of `position.ids`."""

    def rank(self, position: Position) -> Iterator[str]:
        return best_first(position, position.ids, self.scores(position))


def best_first(position: Position, ids: Ids, *scores: Scores) -> Iterator[str]:
    """The words of `ids` by falling score. Later scores break ties, and then the alphabet does."""
    words = position.lexicon.guesses
    # A simulation takes only the first word, which needs no sorting.
    leaders = np.flatnonzero(scores[0] == scores[0].max())
    for score in scores[1:]:
        leaders = leaders[score[leaders] == score[leaders].max()]
    yield words[ids[leaders[0]]]
    order = np.lexsort([-score for score in reversed(scores)])
    yield from (words[i] for i in ids[order[1:]])


def distinct_letters(position: Position, ids: Ids) -> NDArray[np.int64]:
    """How many different letters each of these words has."""
    letters = np.sort(position.lexicon.letters[ids], axis=1)
    counts: NDArray[np.int64] = 1 + (letters[:, 1:] != letters[:, :-1]).sum(axis=1)
    return counts
