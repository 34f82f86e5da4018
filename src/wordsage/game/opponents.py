"""Whoever answers a guess with marks: the keeper of the secrets, or one who dodges."""

from typing import NamedTuple, Protocol

import numpy as np

from wordsage.game.boards import Boards
from wordsage.game.marks import GREEN, YELLOW, decode
from wordsage.game.position import Position


class Opponent(Protocol):
    def respond(self, boards: Boards, guess: str) -> Boards:
        """The boards after `guess` has been marked."""

    def reveal(self, boards: Boards) -> tuple[str, ...]:
        """The answer of each board."""


class Secrets(NamedTuple):
    """Keeps a word for each board."""

    words: tuple[str, ...]

    def respond(self, boards: Boards, guess: str) -> Boards:
        return boards.against(guess, self.words)

    def reveal(self, boards: Boards) -> tuple[str, ...]:
        return self.words


class Dodger:
    """Has no secret, and dodges every guess for as long as it can, as in Absurdle."""

    def respond(self, boards: Boards, guess: str) -> Boards:
        return Boards((dodge(boards.positions[0], guess),))

    def reveal(self, boards: Boards) -> tuple[str, ...]:
        return boards.positions[0].candidates[:1]


def dodge(position: Position, guess: str) -> Position:
    """The position after the dodger has answered `guess`. There must be a candidate.

    It keeps the largest group of candidates, whatever they weigh. A tie goes to the marks with the
    fewest greens, then the fewest yellows, then the lowest when read as a number.
    """
    sizes = np.bincount(position.id_codes(guess))
    largest = np.flatnonzero(sizes == sizes.max()).tolist()
    tied = (decode(code, position.lexicon.length) for code in largest)
    return position.play(guess, min(tied, key=lambda m: (m.count(GREEN), m.count(YELLOW), m)))
