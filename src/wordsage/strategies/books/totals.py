"""The outlook of every opener, for a few games. `make totals` works them out again."""

import gzip
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from wordsage.game.advice import Choice
from wordsage.game.position import Position
from wordsage.game.rules import Rules
from wordsage.words.builtin import ENGLISH_LEXICONS

VERSION = 2


class Totals(msgspec.Struct, kw_only=True, dict=True):
    """For each accepted word by its id, the guesses and the losses of so many `games` after it.

    They are proven if `tolerance` is 0. Otherwise they are estimates, and that is how far the
    worst of a sample lay from the proven cost, in guesses a game.
    """

    version: int = VERSION
    fingerprint: str
    games: int
    penalty: int = 0
    tolerance: float = 0.0
    totals: list[int]
    losses: list[int]

    @cached_property
    def costs(self) -> NDArray[np.int64]:
        """What openers are ranked by."""
        return np.asarray(self.totals + self.penalty * np.array(self.losses), np.int64)

    def outlook(self, board: Position, guess: str) -> Choice:
        total, lost = (each[board.lexicon.id(guess)] for each in (self.totals, self.losses))
        chance, candidate = 1 - lost / self.games, board.is_candidate(guess)
        return Choice(guess, total / self.games, chance, candidate, exact=not self.tolerance)

    def best_first(self, board: Position) -> Iterator[Choice]:
        order = np.argsort(self.costs, kind="stable").tolist()
        return (self.outlook(board, board.lexicon.guesses[word_id]) for word_id in order)


def totals_path(lexicon: str, mode: str) -> Path:
    return Path(__file__).with_name(f"{lexicon}-{mode}-totals.json.gz")


@cache
def shipped_totals(lexicon: str, mode: str) -> Totals | None:
    """That of `nyt` is for a player who does not know the past answers."""
    if not (path := totals_path(lexicon, mode)).exists():
        return None
    return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=Totals)


def totals_for(position: Position) -> Totals | None:
    """The table whose empty board this is, if there is one."""
    lexicon, mode = position.lexicon, position.rules.mode
    if position.clues or lexicon.day or position.rules != Rules(mode):
        return None
    table = shipped_totals(lexicon.name, mode) if lexicon.name in ENGLISH_LEXICONS else None
    return table if table and table.fingerprint == lexicon.fingerprint else None
