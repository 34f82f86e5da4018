"""A position as the search sees it: arrays, with no words."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.game.lexicon import Ids
from wordsage.game.marks import Letters
from wordsage.game.position import Position
from wordsage.game.rules import Rules

# Lanes of 32 bits hold sums of weights, and costs with their penalties must fit in 61.
MAX_WEIGHT = 2**30


class Rating(NamedTuple):
    """A word id with its outlook, which is `exact` or else that of a good way to play on."""

    word_id: int
    expected: float
    win_chance: float
    exact: bool


@dataclass(frozen=True, eq=False)
class Puzzle:
    """`letters` has a row for each word id. `answers` are ids, heaviest first, with `weights`.

    `penalty` is the cost of a loss in guesses, or None for fewest losses first. With `must_win`,
    no loss is allowed at all.
    """

    letters: Letters
    guesses: Ids
    answers: Ids
    weights: NDArray[np.int64]
    rules: Rules
    turns: int
    penalty: int | None
    must_win: bool = False

    @classmethod
    def of(cls, position: Position, must_win: bool = False) -> Puzzle:
        weights = position.weights
        if (total := int(weights.sum())) > MAX_WEIGHT:
            weights = np.maximum(weights // (total // MAX_WEIGHT + 1), 1)
        order = np.argsort(-weights, kind="stable")
        return cls(
            position.lexicon.letters,
            position.legal_ids,
            position.candidate_ids[order],
            weights[order] // np.gcd.reduce(weights),
            position.rules,
            position.turns_left,
            position.lexicon.loss_penalty,
            must_win,
        )

    @cached_property
    def weight(self) -> int:
        return int(self.weights.sum())

    @property
    def heavy_answers(self) -> int:
        """How many of the heaviest answers hold nine tenths of the weight."""
        return int(np.searchsorted(np.cumsum(self.weights), 0.9 * self.weight)) + 1

    @property
    def cells(self) -> int:
        """The size of its marks table."""
        return len(self.answers) * len(self.guesses)

    @property
    def loss_price(self) -> int:
        """The cost of losing a unit of weight: for fewest losses first, more than any play."""
        if self.penalty is not None:
            return self.penalty
        return min(256 * self.weight, 2**60 // self.weight)

    def guessing_only(self, guesses: Ids) -> Puzzle:
        """This puzzle with no guesses but these and the candidates."""
        return replace(self, guesses=np.union1d(guesses, self.answers))
