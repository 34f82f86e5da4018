"""`best` for someone who asks about thousands of positions of one game."""

import threading
from dataclasses import replace
from functools import lru_cache

import numpy as np

from wordsage.engine.search.host.arena import Arena
from wordsage.engine.search.host.puzzle import Puzzle
from wordsage.engine.search.root.layout import DECISIVE
from wordsage.game.advice import Choice
from wordsage.game.marks import encode
from wordsage.game.position import Position
from wordsage.strategies.best import Best
from wordsage.strategies.books import book_for

# Within these sizes a position is always soon solved, and the price of a loss is decisive.
_MOST_CELLS, _MOST_WORDS, _MOST_WEIGHT = 48_000_000, 400, 2**26
# A position, with what it caches, takes up to about this many bytes.
_POSITION_BYTES = 2**16


class Informed(Best):
    """It lays the empty `board` out once, and keeps its table, in about `memory` bytes.

    Its figures are those of `best`, but exact wherever the table serves.
    """

    def __init__(self, board: Position, memory: int, threads: int | None = None) -> None:
        super().__init__(threads)
        self._board, self._table_bytes, self._lock = board, memory // 2, threading.Lock()
        self._arena: Arena | None = None
        self._serves = (
            board.remaining * len(board.legal_ids) <= _MOST_CELLS
            and int(board.id_weights.sum()) <= _MOST_WEIGHT
            and not board.lexicon.unadvised
        )
        self.outlook = lru_cache(memory // 2 // _POSITION_BYTES)(self._outlook)

    def assess(self, position: Position, guess: str) -> Choice:
        return self._solved(position, position.check(guess)) or super().assess(position, guess)

    def _outlook(self, position: Position) -> Choice:
        """The figures of the best play, which may not name its guess."""
        if (book := book_for(position)) and book.choices:
            return replace(book.choices[0], exact=book.proven)
        if solved := self._solved(position, None):
            return solved
        advice = self.advise(position, 1)
        return Choice(advice.guess, advice.expected, advice.win_chance, False, advice.proven)

    def _solved(self, position: Position, guess: str | None) -> Choice | None:
        board, lexicon = self._board, position.lexicon
        if not (self._serves and 2 < position.remaining <= _MOST_WORDS and position.turns_left > 0):
            return None
        if lexicon is not board.lexicon or position.rules != board.rules:
            return None
        with self._lock:
            arena = self._arena = self._arena or Arena(Puzzle.of(board), self._table_bytes)
        path = [(arena.index(lexicon.id(word)), encode(marks)) for word, marks in position.clues]
        cost, lost = arena.evaluate(path, None if guess is None else arena.index(lexicon.id(guess)))
        puzzle = arena.puzzle
        price = DECISIVE * puzzle.weight if puzzle.penalty is None else puzzle.penalty
        weight = int(position.id_weights.sum()) * puzzle.weight // self._board_weight
        candidate = guess is not None and position.is_candidate(guess)
        return Choice(
            guess or "", (cost - price * lost) / weight, 1 - lost / weight, candidate, True
        )

    @property
    def _board_weight(self) -> int:
        return int(np.sum(self._board.id_weights))
