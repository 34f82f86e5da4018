"""The opponent that has no secret, and dodges every guess for as long as it can (Absurdle)."""

import numpy as np

from wordsage.game.marks import GREEN, YELLOW, decode
from wordsage.game.position import Position


def dodge(position: Position, guess: str) -> Position:
    """The position after the opponent has answered `guess`. There must be a candidate.

    It keeps the largest group of candidates, whatever they weigh. A tie goes to the marks with the
    fewest greens, then the fewest yellows, then the lowest when read as a number.
    """
    sizes = np.bincount(position.codes(guess))
    largest = np.flatnonzero(sizes == sizes.max()).tolist()
    tied = (decode(code, position.lexicon.length) for code in largest)
    return position.play(guess, min(tied, key=lambda m: (m.count(GREEN), m.count(YELLOW), m)))
