"""A position as arrays, from which the search's questions are made."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.search.root.question import MODES
from wordsage.game.lexicon import Ids
from wordsage.game.marks import MARKINGS, Letters
from wordsage.game.position import Position
from wordsage.game.rules import Rules

# Lanes of 32 bits hold sums of weights, and costs with their penalties must fit in 61.
MAX_WEIGHT = 2**30
# Up to this, the price of a loss outweighs any guesses with no second pass.
_MAX_LENIENT_WEIGHT = 2**26


def rounded_weights(position: Position, most: int = MAX_WEIGHT) -> NDArray[np.int64]:
    """Each word's weight, scaled down if the candidates' total more than `most`."""
    weights, total = position.lexicon.weights, int(position.id_weights.sum())
    if total <= most:
        return weights
    return np.maximum(weights // (total // most + 1), weights > 0)


@dataclass(frozen=True, eq=False)
class Puzzle:
    """`letters` has a row for each word id. `answers` are ids, heaviest first, with `weights`.

    `penalty` is the cost of a loss in guesses, or None for fewest losses first. With `must_win`,
    no loss is allowed at all. If it is `lenient`, only the weight lost counts.
    """

    letters: Letters
    guesses: Ids
    answers: Ids
    weights: NDArray[np.int64]
    rules: Rules
    turns: int
    penalty: int | None
    must_win: bool = False
    lenient: bool = False

    @classmethod
    def of(
        cls,
        position: Position,
        must_win: bool = False,
        lenient: bool = False,
        root: Position | None = None,
    ) -> Puzzle:
        """The weights are rounded as they are for `root`, if that is given."""
        most = _MAX_LENIENT_WEIGHT if lenient else MAX_WEIGHT
        weights = rounded_weights(root or position, most)[position.ids]
        order = np.argsort(-weights, kind="stable")
        return cls(
            np.ascontiguousarray(position.lexicon.letters, np.uint16),
            np.ascontiguousarray(position.legal_ids, np.int32),
            np.ascontiguousarray(position.ids[order], np.int32),
            weights[order] // np.gcd.reduce(weights),
            position.rules,
            position.turns_left,
            None if lenient else position.lexicon.loss_penalty,
            must_win,
            lenient,
        )

    def trying(self, word_id: int | None) -> Puzzle:
        """This puzzle with a word that a person asks about, which may be an unadvised one."""
        if word_id is None or word_id in self.guesses:
            return self
        return replace(self, guesses=np.union1d(self.guesses, [word_id]).astype(np.int32))

    def heavy_part(self, light: float) -> Puzzle:
        """The same game, less its lightest answers, up to this share of the weight."""
        count = 1 + int(np.searchsorted(np.cumsum(self.weights), (1 - light) * self.weight))
        return replace(self, answers=self.answers[:count], weights=self.weights[:count])

    @cached_property
    def weight(self) -> int:
        return int(self.weights.sum())

    @property
    def cells(self) -> int:
        """The size of its matrix."""
        return len(self.answers) * len(self.guesses)

    @cached_property
    def question(self) -> dict[str, Any]:
        """Its fields of a `Question`."""
        return {
            "letters": self.letters,
            "length": self.letters.shape[1],
            "alphabet": int(self.letters.max()) + 1,
            "guesses": self.guesses,
            "guess_count": len(self.guesses),
            "answers": self.answers,
            "weights": self.weights,
            "answer_count": len(self.answers),
            "mode": MODES.index(self.rules.mode),
            "marking": MARKINGS.index(self.rules.marking),
            "turns": self.turns,
            "penalty": -1 if self.penalty is None else self.penalty,
            "must_win": self.must_win,
            "lenient": self.lenient,
        }
