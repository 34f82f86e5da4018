"""Every failure that wordsage reports. A message names the cause and, where it can, the cure."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class WordsageError(Exception):
    """The base of all the errors below."""


class InputError(WordsageError, ValueError):
    """Bad usage or input. The command line exits with 2."""


class MarksError(InputError):
    """Text that is no clue, or no row of marks."""


class UnknownWordError(InputError):
    """A word that the lexicon does not accept."""


class IllegalGuessError(InputError):
    """A guess that the mode forbids, or one played after the win."""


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


class Repair(NamedTuple):
    """Other marks for one row, counted from 1, and how many accepted words would then fit."""

    row: int
    marks: str
    remaining: int


class ContradictionError(JobError):
    """No accepted word fits the clues. `repairs` holds the likeliest slips, best first."""

    def __init__(self, message: str, repairs: Sequence[Repair] = ()) -> None:
        super().__init__(message)
        self.repairs = tuple(repairs)


def printable(text: str) -> str:
    """`text` with its control characters spelled out, so that a terminal cannot obey them."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(text: object, limit: int = 40) -> str:
    """Someone else's text, made short and safe for a message."""
    whole = str(text)
    return f"'{printable(whole[:limit])}{'...' if len(whole) > limit else ''}'"
