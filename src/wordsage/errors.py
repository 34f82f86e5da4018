"""Every failure that wordsage reports. A message names the cause and, where it can, the cure."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple


class WordsageError(Exception):
    """The base of all the errors below."""

    @property
    def error(self) -> str:
        """The message."""
        return str(self)

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints, and that a route answers. Each key is an attribute."""
        return {"error": self.error}


class InputError(WordsageError, ValueError):
    """Bad usage or input, with the `row` at fault if it is known. The command line exits with 2."""

    row: int | None = None

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | ({"row": self.row} if self.row else {})


class MarksError(InputError):
    """Text that is no clue, or no row of marks."""


class UnknownWordError(InputError):
    """A word that the lexicon does not accept."""

    unlisted = True

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"unlisted": self.unlisted}


class IllegalGuessError(InputError):
    """A guess that the mode forbids, or one played after the win.

    `repairs` are the slips in earlier rows that would explain it.
    """

    repairs: tuple[Repair, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        repairs = [each._asdict() for each in self.repairs]
        return super().to_dict() | ({"repairs": repairs} if repairs else {})


class FileError(InputError):
    """A file that cannot be read or written, or whose meaning is unclear."""


class JobError(WordsageError):
    """The input was well formed but the job failed. The command line exits with 1."""


class StrategyError(JobError):
    """A strategy looped, had no guess or played an illegal one."""


class NetworkError(JobError):
    """A game over the network could not be opened or finished."""


class ProtocolError(NetworkError):
    """The other side broke the line protocol."""


class DoubtfulTilesError(JobError):
    """A screenshot whose likeliest rows are `clues`, with `doubts` as rows and tiles from 1."""

    def __init__(
        self, message: str, clues: Sequence[str] = (), doubts: Sequence[tuple[int, int]] = ()
    ) -> None:
        super().__init__(message)
        self.clues, self.doubts = tuple(clues), tuple(doubts)

    def to_dict(self) -> dict[str, Any]:
        doubts = [{"row": row, "tile": tile} for row, tile in self.doubts]
        return super().to_dict() | {"clues": list(self.clues), "doubts": doubts}


class Repair(NamedTuple):
    """Other marks for one row, counted from 1, and how many accepted words would then fit."""

    row: int
    marks: str
    remaining: int


class ContradictionError(JobError):
    """No accepted word fits a `board`, counted from 1. `repairs` are its likeliest slips.

    `accents` is what to tell the person, if accents alone would explain it.
    """

    board: int | None = None

    def __init__(
        self, message: str, repairs: Sequence[Repair] = (), accents: str | None = None
    ) -> None:
        super().__init__(message)
        self.repairs, self.accents = tuple(repairs), accents

    def to_dict(self) -> dict[str, Any]:
        board = {"board": self.board} if self.board else {}
        repairs = [each._asdict() for each in self.repairs]
        return super().to_dict() | board | {"repairs": repairs, "accents": self.accents}


@contextmanager
def in_row(row: int) -> Iterator[None]:
    """Note which row of a game any bad input is in, so that a front end can point at it."""
    try:
        yield
    except InputError as error:
        error.row = row
        raise


def macos_trust_hint() -> str:
    """The end of a message about an untrusted certificate."""
    hint = (
        ". Python from python.org trusts no authority until you run "
        "`Install Certificates.command`, in its folder under Applications"
    )
    return hint if sys.platform == "darwin" else ""


def printable(text: str) -> str:
    """`text` with its control characters spelled out, so that a terminal cannot obey them."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(text: object, limit: int = 40) -> str:
    """Someone else's text, made short and safe for a message."""
    whole = str(text)
    return f"'{printable(whole[:limit])}{'...' if len(whole) > limit else ''}'"


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listing(words: Sequence[str], limit: int = 12) -> str:
    """The first words, and how many more there are."""
    more = f" and {len(words) - limit:,} more" if len(words) > limit else ""
    return ", ".join(words[:limit]) + more
