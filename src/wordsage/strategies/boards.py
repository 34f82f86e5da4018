"""Any strategy, on several boards at once."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from wordsage.game.advice import AnyAdvice, BoardsAdvice, Choice
from wordsage.game.boards import Boards
from wordsage.game.lexicon import Ids, Lexicon
from wordsage.game.position import Position
from wordsage.game.shared import SHARED
from wordsage.game.strategy import Strategy
from wordsage.game.tree import next_guess
from wordsage.words.everyday import familiar_words, unfit_to_advise

if TYPE_CHECKING:
    from wordsage.strategies.outlooks import Outlooks

_FAVOURITES: int = SHARED["FAVOURITES"]
_FAVOURITE_CANDIDATES: int = SHARED["FAVOURITE_CANDIDATES"]
_LONG_ODDS: int = SHARED["LONG_ODDS"]
_BOARDS_IN_PLAYOUTS = 2048
PLAYOUTS: int = SHARED["PLAYOUTS"]
_LOSS_PENALTY: int = SHARED["LOSS_PENALTY"]


class BoardsPlayer:
    """Plays for the fewest turns in all, or else the smallest board, as the strategy says.

    With one board left, each plays as it would on that board alone.
    """

    def __init__(self, strategy: Strategy, lexicon: Lexicon) -> None:
        self.strategy, self._lexicon = strategy, lexicon

    def choose(self, boards: Boards) -> str:
        """The guess to play on unsolved boards, each of which has a candidate."""
        if guess := self._plain_guess(boards):
            return guess
        words = [choice.guess for choice in self._finalists(boards)]
        return min(words, key=lambda word: unfit_to_advise(word, boards.positions))

    def advise(self, boards: Boards, top: int = 5) -> BoardsAdvice:
        """The guess to play and its runners-up. Their outlook supposes that `best` plays on."""
        if len(boards.unsolved) == 1:
            alone = self.strategy.advise(boards.unsolved[0], top)
            return BoardsAdvice(boards, alone.strategy, alone.alternatives, alone.proven)
        first = self._plain_guess(boards)
        proven = first is not None and first == _known_answer(boards)
        if first is None:
            choices = self._finalists(boards, top)
        elif proven:
            choices = _led_by(first, self._finalists(boards, top))
        else:
            choices = self._own_choices(boards, first, top)
        if all(at.remaining == 1 for at in boards.unsolved):
            choices = [replace(choice, exact=True) for choice in choices]
        return BoardsAdvice(boards, self.strategy.name, tuple(choices[:top]), proven)

    def assess(self, advice: AnyAdvice, guess: str) -> Choice:
        """The outlook of `guess`, in keeping with those of `advice`."""
        if listed := [choice for choice in advice.alternatives if choice.guess == guess]:
            return listed[0]
        boards = advice.boards
        (choice,) = self._assess(boards, [guess], self._ranked(boards))
        if not advice.proven:
            return choice
        return replace(
            choice,
            expected=max(choice.expected, advice.expected),
            win_chance=min(choice.win_chance, advice.win_chance),
        )

    def everyday(self, advice: AnyAdvice) -> Choice | None:
        """The outlook of the estimate's favourite among familiar words."""
        found = _first_familiar(advice.boards.lexicon, self._ranked(advice.boards))
        return self.assess(advice, found[0]) if found else None

    @cached_property
    def _outlooks(self) -> Outlooks:
        from wordsage.strategies.outlooks import Outlooks

        return Outlooks(self._lexicon, getattr(self.strategy, "threads", None))

    def _plain_guess(self, boards: Boards) -> str | None:
        """The guess, if there is no need to weigh the boards together."""
        smallest = _smallest(boards)
        alone = len(boards.unsolved) == 1 or _known_answer(boards)
        if alone or not self.strategy.weighs_all_boards or self.strategy.opening(smallest):
            return next_guess(smallest, self.strategy.choose)
        return None

    def _own_choices(self, boards: Boards, first: str, top: int) -> list[Choice]:
        """A person's opener alone, or a strategy's guesses for the smallest board in its order."""
        words, smallest = [first], _smallest(boards)
        if smallest.remaining > 1 and not self.strategy.opening(smallest):
            own = self.strategy.rank(smallest)
            words += () if isinstance(own, str) else map(smallest.check, islice(own, top))
        return self._assess(boards, words, self._ranked(boards))

    def _ranked(self, boards: Boards) -> Ids:
        """The legal guesses not yet played, by the estimate."""
        ids = boards.legal_ids[np.argsort(self._outlooks.waste(boards), kind="stable")]
        return ids[~np.isin(ids, [boards.lexicon.id(word) for word in boards.guesses])]

    def _finalists(self, boards: Boards, top: int = _FAVOURITES) -> list[Choice]:
        """Every guess that advice may name, best first: one that was left out could look better."""
        lexicon, ranked = boards.lexicon, self._ranked(boards)
        possible = np.isin(ranked, np.concatenate([_likely(at) for at in boards.unsolved]))
        words = [
            *lexicon.words(ranked[: max(top, _FAVOURITES)]),
            *lexicon.words(ranked[possible][:_FAVOURITE_CANDIDATES]),
            *_first_familiar(lexicon, ranked),
        ]
        return sorted(self._assess(boards, words, ranked), key=_cost)

    def _assess(self, boards: Boards, words: Iterable[str], ranked: Ids) -> list[Choice]:
        ids = np.fromiter(map(boards.lexicon.id, dict.fromkeys(words)), np.int32)
        games = min(PLAYOUTS, _BOARDS_IN_PLAYOUTS // len(boards.unsolved))
        return self._outlooks.assess(boards, ids, ranked, games)


def _known_answer(boards: Boards) -> str | None:
    """A guess that none can beat: it must be played some time, and its marks help sooner.

    In hard mode those marks, or the solved board, could bar a guess that is needed.
    """
    smallest = _smallest(boards)
    known = smallest.remaining == 1 and boards.rules.mode == "normal"
    return smallest.candidates[0] if known else None


def _led_by(answer: str, choices: list[Choice]) -> list[Choice]:
    """A known answer first, with the best figures of all.

    Any other line of play can follow it at no cost, though its own playouts may miss that line.
    """
    expected, win_chance = min(c.expected for c in choices), max(c.win_chance for c in choices)
    others = [choice for choice in choices if choice.guess != answer]
    return [Choice(answer, expected, win_chance, candidate=True), *others]


def _first_familiar(lexicon: Lexicon, ids: Ids) -> list[str]:
    words = (lexicon.guesses[i] for i in ids)
    return list(islice(filter(familiar_words(lexicon).__contains__, words), 1))


def _smallest(boards: Boards) -> Position:
    return min(boards.unsolved, key=lambda at: at.remaining)


def _likely(position: Position) -> Ids:
    """The candidates less the long shots, which are no better than any other probe."""
    likely: Ids = position.ids[position.id_weights * _LONG_ODDS >= position.id_weights.max()]
    return likely


def _cost(choice: Choice) -> float:
    return choice.expected + _LOSS_PENALTY * (1 - choice.win_chance)
