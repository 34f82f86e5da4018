"""A strategy at play against a server whose marking and word list are only assumed."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from wordsage.errors import ContradictionError, IllegalGuessError, StrategyError
from wordsage.game.lexicon import Lexicon
from wordsage.game.marks import Clue, Marking
from wordsage.game.position import Position
from wordsage.game.rules import Rules
from wordsage.game.strategy import Strategy
from wordsage.game.tree import next_guess
from wordsage.words.builtin import list_name

_WORDS_TRIED = 100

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
        self._opener = next_guess(board, strategy.choose)
        book = strategy.opening_book(board)
        self._on_book = bool(book and book.branches and book.guess == self._opener)

    def get_ready(self) -> None:
        """Try a small second move, so that kernels compile before a server is kept waiting."""
        if self._on_book:
            return
        groups = [
            group for group in self._board.split(self._opener).values() if group.remaining > 2
        ]
        if groups:
            # A fault here shows again if the game comes to it.
            with suppress(StrategyError):
                self._strategy.choose(min(groups, key=lambda group: group.remaining))

    def guess(self) -> str:
        if not self.position.clues:
            return self._opener
        as_assumed = (self.position.lexicon, self.position.rules) == self._assumed
        if self._on_book and not as_assumed:
            return _improvise(self.position)
        try:
            return next_guess(self.position, self._strategy.choose)
        except StrategyError:
            if as_assumed:
                raise
            # A tree, say, has no move in a game that it was not made for.
            return _improvise(self.position)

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
            f"'{list_name(self._board.lexicon)}': the server's marks are impossible, or its word "
            "is not in the list; give its list with --lexicon or --answers"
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


def _improvise(position: Position) -> str:
    """A guess that splits the candidates well, found with no kernel and so with no compiling."""
    letters, legal = position.lexicon.letters, position.legal_ids
    # The letters that tell most are those that about half of the candidates have.
    telling = np.zeros(len(legal))
    for letter in np.unique(letters[position.ids]):
        having = (letters == letter).any(axis=1)
        count = having[position.ids].sum()
        telling += having[legal] * min(count, position.remaining - count)
    probes = position.lexicon.words(legal[np.argsort(-telling, kind="stable")[:_WORDS_TRIED]])
    tried = (*position.candidates[:_WORDS_TRIED], *probes)
    return max(tried, key=lambda word: len(np.unique(position.id_codes(word))))
