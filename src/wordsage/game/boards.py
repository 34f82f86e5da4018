"""The state of any game: one board, or several that share each guess, as in Quordle."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any

import numpy as np

from wordsage.errors import (
    ContradictionError,
    IllegalGuessError,
    MarksError,
    counted,
    in_row,
    quoted,
)
from wordsage.game.arguments import several, whole
from wordsage.game.drawable import Drawable
from wordsage.game.lexicon import Ids, Lexicon
from wordsage.game.notation import MarksLike, as_pair, parse_marks, split_row
from wordsage.game.position import Position
from wordsage.game.repairs import playable
from wordsage.game.rules import Rules
from wordsage.game.shared import SHARED

MAX_BOARDS = 32
SPARE_GUESSES: int = SHARED["SPARE_GUESSES"]

# The marks of one guess on every board: `"02202,,00001"`, `"02202 00001"` or a list,
# such as `["02202", "", "00001"]`.
RowLike = MarksLike | Sequence[str | None]
BoardsClue = str | tuple[str, RowLike]


@dataclass(frozen=True)
class Boards(Drawable):
    """A position for each board. Immutable: `play` returns the next.

    A solved board takes no more clues. In hard and strict mode, a guess must be legal on at least
    one unsolved board, so every candidate stays legal.
    """

    positions: tuple[Position, ...]

    @classmethod
    def of(cls, position: Position, count: int) -> Boards:
        """`count` boards like `position`."""
        return cls((position,) * checked_count(count))

    def __getstate__(self) -> dict[str, object]:
        return {"positions": self.positions}

    def __len__(self) -> int:
        return len(self.positions)

    def __repr__(self) -> str:
        left = ", ".join("solved" if at.won else f"{at.remaining:,}" for at in self.positions)
        return f"<Boards {' '.join([self.lexicon.name, *self.guesses])}: {left}>"

    @property
    def lexicon(self) -> Lexicon:
        """The first board's. Another may have been widened, but it accepts the same words."""
        return self.positions[0].lexicon

    @property
    def rules(self) -> Rules:
        return self.positions[0].rules

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        return tuple(clue.word for clue in max((at.clues for at in self.positions), key=len))

    @property
    def marks(self) -> tuple[tuple[str, ...], ...]:
        """For each guess, each board's marks: empty once that board is solved."""
        return tuple(
            tuple(at.clues[turn].marks if turn < len(at.clues) else "" for at in self.positions)
            for turn in range(len(self.guesses))
        )

    @property
    def remaining(self) -> tuple[int, ...]:
        return tuple(at.remaining for at in self.positions)

    @cached_property
    def unsolved(self) -> tuple[Position, ...]:
        return tuple(at for at in self.positions if not at.won)

    @property
    def won(self) -> bool:
        return not self.unsolved

    @property
    def turns_left(self) -> int:
        """Zero or less once the game is lost, though play may go on."""
        return self.rules.max_guesses - len(self.guesses)

    @cached_property
    def legal_ids(self) -> Ids:
        # A board that was widened may need a word that the others do not advise.
        if self.rules.mode == "normal" and not self.lexicon.unadvised:
            return self.positions[0].legal_ids
        return reduce(np.union1d, (at.legal_ids for at in self.unsolved), np.empty(0, np.int32))

    def is_candidate(self, word: str) -> bool:
        return any(at.is_candidate(word) for at in self.unsolved)

    def check(self, word: str) -> str:
        """`word` as the lexicon spells it, or an error that says why it cannot be played now."""
        if len(self) == 1:
            return self.positions[0].check(word)
        word = self.lexicon.spell(word)
        if self.won:
            raise IllegalGuessError(f"'{word}' comes after every board was solved")
        objections = []
        for number, at in enumerate(self.positions, 1):
            try:
                if not at.won:
                    return at.check(word)
            except IllegalGuessError as objection:
                objections.append(f"on board {number}, {objection}")
        raise IllegalGuessError(f"a guess must suit one unsolved board at least; {objections[0]}")

    def play(self, word: str, marks: RowLike) -> Boards:
        """The boards after a guess. A solved board's slot is empty, or all such are left out."""
        word = self.check(word)
        if len(self) == 1:
            # Here commas can only part one board's marks, as in 0,0,2,1,0.
            only: Any = marks[0] if isinstance(marks, list | tuple) and len(marks) == 1 else marks
            return Boards((self.positions[0].observe(word, only),))
        positions = []
        for number, (at, slot) in enumerate(zip(self.positions, self._slots(marks), strict=True)):
            try:
                positions.append(_observe(at, word, slot))
            except MarksError as error:
                raise MarksError(f"'{word}' on board {number + 1}: {error}") from None
        return Boards(tuple(positions))

    def against(self, guess: str, answers: Sequence[str]) -> Boards:
        """The boards after `guess`, if these are their secrets."""
        pairs = zip(self.positions, answers, strict=True)
        return self.play(guess, ["" if at.won else at.marks(guess, word) for at, word in pairs])

    def after(self, clues: Iterable[BoardsClue]) -> Boards:
        """The boards after more clues, each `"word:marks,marks,..."` or a pair."""
        boards = self
        for row, clue in enumerate(several(clues), 1):
            with in_row(row):
                boards = boards.play(*as_pair(clue))
        return boards

    def using(self, lexicon: Lexicon) -> Boards:
        """The same clues under another lexicon."""
        return Boards(tuple(at.using(lexicon) for at in self.positions))

    def playable(self) -> Boards:
        """These boards, each widened to all accepted words if no listed answer fits it."""
        positions = []
        for number, at in enumerate(self.positions, 1):
            try:
                positions.append(playable(at))
            except ContradictionError as error:
                error.board = number
                error.args = (f"board {number}: {error}",) if len(self) > 1 else error.args
                raise
        return Boards(tuple(positions))

    def _slots(self, marks: Any) -> list[str]:
        given = split_row(marks, self.lexicon.length) if isinstance(marks, str) else marks
        slots = [(slot or "").strip() for slot in given]
        if len(slots) == len(self):
            return slots
        if len(slots) == len(self.unsolved) and all(slots):
            rest = iter(slots)
            return ["" if at.won else next(rest) for at in self.positions]
        raise MarksError(
            f"{quoted(','.join(slots))} has marks for {counted(len(slots), 'board')}, "
            f"and the game has {len(self)}: write word:marks,marks,... "
            "with an empty slot for a solved board"
        )


def checked_count(boards: int) -> int:
    return whole(boards, "the number of boards", 1, MAX_BOARDS)


def _observe(position: Position, word: str, marks: str) -> Position:
    if not position.won:
        if not marks:
            raise MarksError("the slot is empty, but no all-green row has solved that board")
        return position.observe(word, marks)
    # Some games go on marking a solved board. That is harmless if the marks are true.
    # Quordle fills it with black squares.
    answer = position.clues[-1].word
    true = position.marks(word, answer) if marks.strip("⬛\ufe0f") else None
    if true and parse_marks(marks, len(true)) != true:
        raise MarksError(f"'{answer}' has solved that board, so leave its slot empty")
    return position
