"""Any strategy, on several boards at once."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from typing import TYPE_CHECKING

import numpy as np

from wordsage.game.advice import BoardsAdvice, Choice
from wordsage.game.boards import Boards
from wordsage.game.lexicon import Ids, Lexicon
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.game.tree import next_guess

if TYPE_CHECKING:
    from wordsage.strategies.outlooks import Outlooks

# The estimate's favourites are played out, and so are its favourites among the candidates.
_FAVOURITES, _FAVOURITE_CANDIDATES = 5, 3
_LONG_ODDS = 10
_PLAYOUTS, _BOARDS_IN_PLAYOUTS = 256, 2048
# What a lost game costs, in guesses. Small, because playouts see rare losses only roughly.
_LOSS_PENALTY = 3


class BoardsPlayer:
    """Plays for the fewest turns in all, or else the smallest board, as the strategy says.

    With one board left, each plays as it would on that board alone.
    """

    def __init__(self, strategy: Strategy, lexicon: Lexicon) -> None:
        self.strategy, self._lexicon = strategy, lexicon

    def choose(self, boards: Boards) -> str:
        """The guess to play on unsolved boards, each of which has a candidate."""
        return self._plain_guess(boards) or self._finalists(boards, self._ranked(boards))[0].guess

    def advise(self, boards: Boards, top: int = 5) -> BoardsAdvice:
        """The guess to play and its runners-up. Their outlook supposes that `best` plays on."""
        smallest = _smallest(boards)
        if len(boards.unsolved) == 1:
            alone = self.strategy.advise(smallest, top)
            return BoardsAdvice(boards, alone.strategy, alone.alternatives, alone.proven)
        ranked = self._ranked(boards)
        leaders = self._leaders(boards, ranked, top)
        led = [boards.lexicon.id(choice.guess) for choice in leaders]
        others = ranked[~np.isin(ranked, led)][: max(0, top - len(leaders))]
        choices = leaders + (self._assess(boards, others, ranked) if len(others) else [])
        if self.strategy.weighs_all_boards:
            choices[1:] = sorted(choices[1:], key=_cost)
        # A known answer must be played some time, and the sooner it is, the more its marks help.
        proven = smallest.remaining == 1 and boards.rules.mode == "normal"
        proven &= choices[0].guess == smallest.candidates[0]
        if all(at.remaining == 1 for at in boards.unsolved):
            choices = [replace(choice, exact=True) for choice in choices]
        return BoardsAdvice(boards, self.strategy.name, tuple(choices[:top]), proven)

    def assess(self, boards: Boards, guess: str) -> Choice:
        ids = np.array([boards.lexicon.id(guess)], np.int32)
        return self._assess(boards, ids, self._ranked(boards))[0]

    def best_among(self, boards: Boards, words: frozenset[str]) -> Choice | None:
        """The outlook of the estimate's favourite among `words`."""
        ranked = boards.lexicon.words(self._ranked(boards))
        guess = next((word for word in ranked if word in words), None)
        return self.assess(boards, guess) if guess else None

    @cached_property
    def _outlooks(self) -> Outlooks:
        from wordsage.strategies.outlooks import Outlooks

        return Outlooks(self._lexicon, getattr(self.strategy, "threads", None))

    def _plain_guess(self, boards: Boards) -> str | None:
        """The guess, if there is no need to weigh the boards together."""
        smallest = _smallest(boards)
        alone = len(boards.unsolved) == 1 or smallest.remaining == 1
        if alone or not self.strategy.weighs_all_boards or self.strategy.opening(smallest):
            return next_guess(smallest, self.strategy.choose)
        return None

    def _leaders(self, boards: Boards, ranked: Ids, top: int) -> list[Choice]:
        """The guess to play, and those runners-up that come from the same source."""
        if (first := self._plain_guess(boards)) is None:
            return self._finalists(boards, ranked)
        words, smallest = [first], _smallest(boards)
        if not self.strategy.weighs_all_boards and smallest.remaining > 1:
            own = self.strategy.rank(smallest)
            others = () if isinstance(own, str) else map(smallest.check, islice(own, top))
            words = list(dict.fromkeys(chain(words, others)))
        ids = np.array([boards.lexicon.id(word) for word in words], np.int32)
        return self._assess(boards, ids, ranked)

    def _ranked(self, boards: Boards) -> Ids:
        """The legal guesses not yet played, by the estimate."""
        ids = boards.legal_ids[np.argsort(self._outlooks.waste(boards), kind="stable")]
        return ids[~np.isin(ids, [boards.lexicon.id(word) for word in boards.guesses])]

    def _finalists(self, boards: Boards, ranked: Ids) -> list[Choice]:
        possible = np.isin(ranked, np.concatenate([_likely(at) for at in boards.unsolved]))
        places = np.union1d(np.flatnonzero(possible)[:_FAVOURITE_CANDIDATES], range(_FAVOURITES))
        return sorted(self._assess(boards, ranked[places[places < len(ranked)]], ranked), key=_cost)

    def _assess(self, boards: Boards, guesses: Ids, ranked: Ids) -> list[Choice]:
        games = min(_PLAYOUTS, _BOARDS_IN_PLAYOUTS // len(boards.unsolved))
        return self._outlooks.assess(boards, guesses, ranked, games)


def _smallest(boards: Boards) -> Position:
    return min(boards.unsolved, key=lambda at: at.remaining)


def _likely(position: Position) -> Ids:
    """The candidates less the long shots, which are no better than any other probe."""
    likely: Ids = position.ids[position.id_weights * _LONG_ODDS >= position.id_weights.max()]
    return likely


def _cost(choice: Choice) -> float:
    return choice.expected + _LOSS_PENALTY * (1 - choice.win_chance)
