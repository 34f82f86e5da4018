"""The interface of every strategy."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice
from typing import Any, Self

from wordsage.errors import IllegalGuessError, InputError, StrategyError, quoted
from wordsage.game.advice import Advice, Choice
from wordsage.game.opponents import dodge
from wordsage.game.position import Position
from wordsage.game.transcript import Duel
from wordsage.game.tree import Tree, next_guess, played_out

_RANKS_READ = 200


class Strategy(ABC):
    """A way to play. Only `rank` is required, and it must depend on the position alone.

    `opener` is played first, if the lexicon accepts it; it may be several words with commas
    between. `thread_safe` lets a simulation ask about several positions at once. Among several
    boards it plays the one with the fewest candidates, unless it `weighs_all_boards` and so leaves
    the choice to playouts.
    """

    name: str = "custom"
    opener: str | None = None
    thread_safe: bool = False
    weighs_all_boards: bool = False

    def __init_subclass__(cls, **keywords: Any) -> None:
        """A strategy with no name of its own goes by that of its class."""
        super().__init_subclass__(**keywords)
        if cls.name in (Strategy.name, *(base.__name__ for base in cls.__mro__)):
            cls.name = cls.__name__

    @abstractmethod
    def rank(self, position: Position) -> Iterable[str]:
        """Guesses for a position with two candidates or more, best first. One is enough."""

    def choose(self, position: Position) -> str:
        """The guess to play."""
        if opener := self.opening(position):
            return opener
        if position.remaining == 1:
            return position.candidates[0]
        guess = next(iter(self._ranked(position)), None)
        if not isinstance(guess, str):
            raise StrategyError(f"the strategy gave {quoted(guess)} where a word was due")
        return guess

    def advise(self, position: Position, top: int = 5) -> Advice:
        """The guess to play and its runners-up, each with its outlook."""
        first = next_guess(position, self.choose)
        ranked = self._ranked(position) if position.remaining > 1 else position.candidates
        others = (word for word in map(position.check, ranked) if word != first)
        guesses = islice(chain([first], others), top)
        return Advice(position, self.name, tuple(self.assess(position, g) for g in guesses))

    def assess(self, position: Position, guess: str) -> Choice:
        """The outlook of playing `guess` now, and this strategy afterwards."""
        return played_out(position, guess, self.choose)

    def best_among(self, position: Position, words: frozenset[str]) -> Choice | None:
        """The outlook of the first of `words` that it ranks, if it ranks one high."""
        ranked = (word for word in islice(self._ranked(position), _RANKS_READ) if word in words)
        # Only a strategy's first choice has to be sound.
        with suppress(InputError, StrategyError):
            return next((self.assess(position, word) for word in ranked), None)
        return None

    def with_opener(self, opener: str | None) -> Self:
        """A copy that opens otherwise. A user's strategy may be a frozen dataclass."""
        other = copy.copy(self)
        object.__setattr__(other, "opener", opener)
        return other

    def opening(self, position: Position) -> str | None:
        """The next of the opening words, if the game has kept to them and the rules allow it."""
        lexicon, played = position.lexicon, [word for word, _ in position.clues]
        opener = self.opener or ""
        words = [opener] if opener in lexicon else opener.split(",")
        if len(played) >= len(words) or not all(word in lexicon for word in words):
            return None
        *before, word = map(lexicon.spell, words[: len(played) + 1])
        try:
            return position.check(word) if before == played else None
        except IllegalGuessError:
            return None

    def opening_book(self, position: Position) -> Tree | None:
        """The moves from here that it knows by heart, if any."""
        return None

    def warm_up(self, length: int) -> None:  # noqa: B027
        """Do ahead of time whatever would delay its first thought about words of this length."""

    def duel(self, position: Position) -> Duel:
        """Play on to a win against the opponent that dodges."""
        while not position.won:
            position = dodge(position, next_guess(position, self.choose))
        return Duel(position, self.name, proven=False)

    def _ranked(self, position: Position) -> Iterable[str]:
        ranked = self.rank(position)
        return [ranked] if isinstance(ranked, str) else ranked
