"""A game that a person copies from elsewhere, row by row, slips and all. No I/O."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from wordsage.errors import ContradictionError, InputError, Repair
from wordsage.game.boards import Boards
from wordsage.game.entries import TypedRow, read_entries, read_entry
from wordsage.game.lexicon import Lexicon
from wordsage.game.notation import is_blacked_out, parse_marks
from wordsage.game.position import Position
from wordsage.game.repairs import Offer, offers_of, playable, suspected_slips


class PlayedRow(NamedTuple):
    """A guess and its marks on each board, which are empty for a board solved earlier."""

    word: str
    marks: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.word}:{','.join(self.marks)}"


@dataclass(frozen=True)
class Session:
    """Immutable: a change returns the next session, so a refused change loses nothing.

    `start` is the empty boards as they were set up. `refused` and `accepted` are the words on
    which the real game turned out to differ from them, and `empty` allows for those words.
    `draft` is a guess that still waits for marks. Rows that contradict each other are kept.
    """

    start: Boards
    empty: Boards
    any_word: bool = False
    rows: tuple[PlayedRow, ...] = ()
    draft: PlayedRow | None = None
    refused: tuple[str, ...] = ()
    accepted: tuple[str, ...] = ()
    before: Session | None = field(default=None, repr=False, compare=False)
    boards: Boards = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "boards", self.empty.after(self.rows))

    @classmethod
    def begin(
        cls,
        start: Boards,
        *,
        any_word: bool = False,
        exclude: Sequence[str] = (),
    ) -> Session:
        """A session with no rows, in which the words of `exclude` are already refused."""
        refused = tuple(dict.fromkeys(map(start.lexicon.spell, exclude)))
        empty = start.using(start.lexicon.without(refused))
        return cls(start, empty, any_word, refused=refused)

    @property
    def lexicon(self) -> Lexicon:
        return self.empty.lexicon

    @property
    def won(self) -> bool:
        return self.boards.won and not self.stuck

    @property
    def board_count(self) -> int:
        return len(self.boards)

    @property
    def unsolved(self) -> list[int]:
        return [number for number, board in enumerate(self.boards.positions) if not board.won]

    @property
    def awaited(self) -> list[int]:
        """The boards whose marks the next row still lacks."""
        marked = self.draft.marks if self.draft else ("",) * self.board_count
        return [number for number in self.unsolved if not marked[number]]

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """`boards`, each widened to all accepted words if only those fit."""
        return tuple(position for position, _ in self._diagnoses)

    @property
    def stuck(self) -> list[int]:
        """The boards that no accepted word fits."""
        return [number for number, position in enumerate(self.positions) if not position.remaining]

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        """The likeliest slips: on the boards that nothing fits, or else where words are obscure."""
        suspects = self.stuck or range(self.board_count)
        return offers_of(
            found if n in suspects else () for n, (_, found) in enumerate(self._diagnoses)
        )

    def play(self, word: str, marks: str) -> Session:
        """Add a whole row, whose marks are written as in a clue."""
        session = self._admitting(word)
        boards = session.boards.play(word, marks)
        return session._changed(rows=(*self.rows, PlayedRow(boards.guesses[-1], boards.marks[-1])))

    def read(self, text: str) -> TypedRow:
        """The word and the marks in what a person typed."""
        return read_entry(text, self.lexicon, self.board_count)

    def read_all(self, line: str) -> list[TypedRow]:
        return read_entries(line, self.lexicon, self.board_count)

    def enter(self, word: str | None, marks: Sequence[str] = ()) -> Session:
        """Start a row with `word`, give the next boards awaited their `marks`, or both.

        While nothing fits, marks for the last row's word, or for no word, correct that row.
        """
        if self.stuck and marks and self.draft is None and self._is_last(word):
            return self.edit(len(self.rows), None, marks)
        session = self if word is None else self._guess(word)
        return session._mark(marks) if marks else session

    def edit(self, number: int, word: str | None = None, marks: Sequence[str] = ()) -> Session:
        """Change the word or the marks of a row, counted from 1."""
        row = self.row(number)
        boards = [board for board, shown in enumerate(row.marks) if shown]
        if 0 < len(marks) < len(boards):
            raise InputError(f"row {number} needs marks for {len(boards)} boards, not {len(marks)}")
        session = self._admitting(word or row.word)
        row = row._replace(word=session.lexicon.spell(word or row.word))
        return session._with_row(number, self._filled(row, boards, marks))

    def repair(self, offer: Offer) -> Session:
        board, (number, marks, _) = offer
        return self._with_row(number, self._filled(self.row(number), [board], [marks]))

    def refuse(self, word: str) -> Session:
        """Drop a word that the game did not take, for this game and the next."""
        word = self.lexicon.spell(word)
        for number, row in enumerate(self.rows, 1):
            if row.word == word:
                raise InputError(f"'{word}' was played in row {number}: undo or edit that first")
        refused = (*self.refused, word) if word in self.start.lexicon else self.refused
        accepted = tuple(other for other in self.accepted if other != word)
        return self._changed(**self._words(refused, accepted))

    def accept(self, word: str) -> Session:
        """Admit a word that the game took although the list lacks it, or that was refused."""
        if word in self.lexicon:
            return self
        if self.lexicon.spelling.size(word) != self.lexicon.length:
            self.lexicon.id(word)  # Raises, with the lengths and the nearest words.
        if word in self.start.lexicon:
            known = self.start.lexicon.spell(word)
            refused = tuple(other for other in self.refused if other != known)
            return replace(self, **self._words(refused, self.accepted))
        word = self.lexicon.spelling.normalise(word)
        return replace(self, **self._words(self.refused, (*self.accepted, word)))

    def restart(self) -> Session:
        return self._changed(rows=()) if self.rows else replace(self, draft=None)

    def undo(self) -> Session:
        """Take back the draft's last marks, or the draft, or else the last change of any kind."""
        if self.draft is None:
            if self.before is None:
                raise InputError("there is nothing to undo")
            return self.before
        marked = [board for board, shown in enumerate(self.draft.marks) if shown]
        if not marked:
            return replace(self, draft=None)
        kept = tuple(m if board < marked[-1] else "" for board, m in enumerate(self.draft.marks))
        return replace(self, draft=PlayedRow(self.draft.word, kept))

    def row(self, number: int) -> PlayedRow:
        if not 1 <= number <= len(self.rows):
            have = f"the last is {len(self.rows)}" if self.rows else "none has been played"
            raise InputError(f"there is no row {number}: {have}")
        return self.rows[number - 1]

    def resumption(self) -> tuple[dict[str, object], list[str]]:
        """The options and the clues with which a later run reaches this game."""
        foreign = any(row.word in self.accepted for row in self.rows)
        options = {"exclude": self.refused, "any_word": self.any_word or foreign}
        return options, [str(row) for row in self.rows]

    def _is_last(self, word: str | None) -> bool:
        return word is None or self.lexicon.find(word) == self.lexicon.id(self.rows[-1].word)

    def _guess(self, word: str) -> Session:
        session = self._admitting(word)
        return replace(
            session, draft=PlayedRow(session.boards.check(word), ("",) * self.board_count)
        )

    def _mark(self, marks: Sequence[str]) -> Session:
        if self.draft is None:
            raise InputError("type the word that you played, then its marks")
        row = self._filled(self.draft, self.awaited, marks)
        if len(marks) < len(self.awaited):
            return replace(self, draft=row)
        return self._changed(rows=(*self.rows, row))

    @cached_property
    def _diagnoses(self) -> list[tuple[Position, Sequence[Repair]]]:
        return [_diagnosis(board, self.board_count) for board in self.boards.positions]

    def _filled(self, row: PlayedRow, boards: Sequence[int], marks: Sequence[str]) -> PlayedRow:
        """`row` with `marks` on the first of `boards`, or on every board if there are so many."""
        solved = [n for n, shown in enumerate(row.marks) if not shown and n not in boards]
        if len(marks) == self.board_count:
            boards = range(self.board_count)
        if len(marks) > len(boards):
            raise InputError(f"that is marks for {len(marks)} boards, with {len(boards)} to mark")
        filled = list(row.marks)
        for board, text in zip(boards, marks, strict=False):
            if board not in solved or not is_blacked_out(text):
                filled[board] = text and parse_marks(text, self.lexicon.length)
        return PlayedRow(row.word, tuple(filled))

    def _with_row(self, number: int, row: PlayedRow) -> Session:
        return self._changed(rows=(*self.rows[: number - 1], row, *self.rows[number:]))

    def _admitting(self, word: str) -> Session:
        return self.accept(word) if self.any_word else self

    def _words(self, refused: tuple[str, ...], accepted: tuple[str, ...]) -> dict[str, Any]:
        lexicon = self.start.lexicon.without(refused).accepting(accepted)
        return {"refused": refused, "accepted": accepted, "empty": self.start.using(lexicon)}

    def _changed(self, **changes: Any) -> Session:
        before = replace(self, draft=None) if self.draft else self
        return replace(self, **changes, draft=None, before=before)


def _diagnosis(board: Position, boards: int) -> tuple[Position, Sequence[Repair]]:
    try:
        position = playable(board)
    except ContradictionError as error:
        return board, error.repairs
    return position, suspected_slips(position, boards)
