"""A strategy at play against a server whose marking and word list are only assumed."""

import logging
from collections.abc import Iterator
from dataclasses import replace

from wordsage.game.errors import ContradictionError, IllegalGuessError, StrategyError
from wordsage.game.lexicon import Lexicon
from wordsage.game.marks import Clue, Marking
from wordsage.game.position import Position
from wordsage.game.rules import Rules
from wordsage.game.strategy import Strategy
from wordsage.game.tree import next_guess

log = logging.getLogger("wordsage.client")


class Player:
    """Holds to one reading of the clues until no word fits it, then takes the next.

    Naive marks can pass for standard ones for a while. That costs guesses but never the game:
    each guess shrinks the wrong reading, and the right one is rebuilt from all the clues.
    """

    def __init__(self, board: Position, strategy: Strategy) -> None:
        self.position = board
        self._board = board
        self._strategy = strategy

    def guess(self) -> str:
        try:
            return next_guess(self.position, self._strategy.choose)
        except StrategyError:
            if (self.position.lexicon, self.position.rules) == self._assumed:
                raise
            # A tree, say, has no move in a game that it was not made for.
            return self.position.candidates[0]

    def learn(self, clue: Clue) -> None:
        self.position = self.position.play(*clue)
        log.debug("%s: %s possible", clue, f"{self.position.remaining:,}")
        if not self.position.remaining:
            self.position = self._reread(self.position.clues)

    @property
    def _assumed(self) -> tuple[Lexicon, Rules]:
        return self._board.lexicon, self._board.rules

    def _reread(self, clues: tuple[Clue, ...]) -> Position:
        for position in self._readings(clues):
            if position.remaining:
                words = "accepted word" if position.lexicon.widened else "listed answer"
                marking = position.rules.marking
                log.debug("Now assuming %s marking, and any %s.", marking, words)
                return position
        raise ContradictionError(
            f"the clues {' '.join(map(str, clues[-8:]))} rule out every word in the list "
            f"'{self._board.lexicon.name}': the server's marks are impossible, or its word is "
            "not in the list; give its list with --lexicon or --answers"
        )

    def _readings(self, clues: tuple[Clue, ...]) -> Iterator[Position]:
        """The clues under each marking, first over the answers and then over all words."""
        listed, assumed = self._board.lexicon, self._board.rules.marking
        other: Marking = "naive" if assumed == "standard" else "standard"
        for lexicon in (listed, listed.wide):
            for marking in (assumed, other):
                rules = replace(self._board.rules, marking=marking)
                try:
                    yield Position(lexicon, rules).after(clues)
                except IllegalGuessError:
                    # What was legal depends on the marking. The server enforces no mode.
                    yield Position(lexicon, replace(rules, mode="normal")).after(clues)
