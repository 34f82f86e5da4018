"""Skill and luck, from 0 to 99. docs/review.md defines them."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordsage.game.advice import Choice
from wordsage.game.marks import GREEN, encode
from wordsage.game.position import Position
from wordsage.game.shared import SHARED

FULL_SCORE: int = SHARED["FULL_SCORE"]
ROUNDING: float = SHARED["ROUNDING"]
_NO_RISK: float = SHARED["NO_RISK"]
_LOSS: int = SHARED["LOSS"]
_GUESSES_PER_BIT: float = SHARED["GUESSES_PER_BIT"]
_LOGISTIC: float = SHARED["LOGISTIC"]


def nearest(value: float) -> int:
    """Halves go up, on every machine and in a browser."""
    return math.floor(value + 0.5 + ROUNDING)


def regret(played: Choice, best: Choice, loss_penalty: int | None) -> float:
    """The guesses that `played` gives away beside `best`, with its added risk priced in."""
    cost, risk = played.expected - best.expected, best.win_chance - played.win_chance
    if loss_penalty is not None:
        return max(cost + loss_penalty * risk, 0.0)
    if abs(risk) <= _NO_RISK:
        return max(cost, 0.0)
    # No saving makes up for a risk, and any risk counts for more than a hundredth.
    return max(cost, 0.0) + max(_LOSS * risk, 0.011) if risk > 0 else 0.0


def skill_of(given_away: float) -> int:
    return max(FULL_SCORE - nearest(100 * given_away), 0)


def game_skill(skills: Iterable[int], par: float) -> int:
    """The points lost are shared over par, not over the turns, which a wasted one would add to."""
    return max(FULL_SCORE - nearest(sum(FULL_SCORE - skill for skill in skills) / par), 0)


class Fortune(NamedTuple):
    """How some marks stand among all that a guess could have got.

    `better_than` is the chance of worse marks, with equal ones counted half. `saved` is the rough
    guesses that they saved against the average, and `variance` is that of `saved`.
    """

    better_than: float = 0.5
    saved: float = 0.0
    variance: float = 0.0

    @property
    def score(self) -> int:
        return nearest(FULL_SCORE * self.better_than)


@lru_cache(maxsize=64)
def fortune(position: Position, guess: str, marks: str) -> Fortune:
    """It rests on the words left alone, so neither the strategy nor the turns left can move it."""
    codes, group = np.unique(position.id_codes(guess), return_inverse=True)
    chances = position.id_weights / position.id_weights.sum()
    shares, heaviest = np.bincount(group, chances), np.zeros(len(codes))
    np.maximum.at(heaviest, group, chances)
    bits = np.log2(shares) - np.bincount(group, chances * np.log2(chances)) / shares
    to_come = 2 - heaviest / shares + _GUESSES_PER_BIT * np.maximum(bits - 1, 0)
    to_come[codes == encode(GREEN * len(marks))] = 0
    if encode(marks) not in codes and marks.strip(GREEN):
        # The answer was not on the list: no marks could be more unkind, short of hitting it.
        return Fortune(better_than=0.0)
    met, average = to_come[codes == encode(marks)].sum(), shares @ to_come
    worse, same = to_come > met + ROUNDING, np.abs(to_come - met) <= ROUNDING
    better_than = shares[worse].sum() + shares[same].sum() / 2
    return Fortune(
        float(better_than), float(average - met), float(shares @ (to_come - average) ** 2)
    )


def game_luck(fortunes: Iterable[Fortune]) -> int:
    _, saved, variance = map(sum, zip(*fortunes, strict=True))
    deviations = saved / math.sqrt(variance) if variance > ROUNDING else 0.0
    return nearest(FULL_SCORE * (1 + math.tanh(_LOGISTIC * deviations / 2)) / 2)
