"""From the query of a request to a position."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from starlette.datastructures import QueryParams

from wordsage.game.errors import InputError, quoted
from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position
from wordsage.game.rules import Mode
from wordsage.words.builtin import LEXICON_NAMES
from wordsage.words.setup import GameOptions, start_in

MAX_ROWS = 20
MAX_WORDS = 50
MAX_TOP = 20
# A review searches twice a row, so it takes a whole game and little more.
ROWS_PAST_THE_CAP = 2
OWN_WORDS = "own"

_SOURCES_OF_WORDS = {"lexicon", "answers", "guesses", "language", "length", "fold_accents"}


class RowError(InputError):
    """A fault in one guess or clue of a request, counted from 1."""

    def __init__(self, message: str, row: int) -> None:
        super().__init__(message)
        self.row = row


@contextmanager
def in_row(row: int) -> Iterator[None]:
    """Say which row any bad input is in, so that the page can point at it."""
    try:
        yield
    except InputError as error:
        raise RowError(str(error), row) from error


class Boards:
    """The empty boards on offer. Files are named on the command line, and read once, here."""

    def __init__(self, options: GameOptions) -> None:
        self._options = {k: v for k, v in options.items() if k not in _SOURCES_OF_WORDS}
        self._lexicon = start_in("nyt", options).lexicon
        named = options.get("lexicon", "nyt")
        builtin = named in LEXICON_NAMES and options.keys() & _SOURCES_OF_WORDS <= {"lexicon"}
        self.default = str(named) if builtin else OWN_WORDS
        self.names = LEXICON_NAMES if builtin else (OWN_WORDS, *LEXICON_NAMES)

    def start(self, name: str | None = None, mode: str | None = None) -> Position:
        return start_in("nyt", self.options(name, mode))

    def options(self, name: str | None, mode: str | None) -> GameOptions:
        name = name or self.default
        if name not in self.names:
            raise InputError(f"the lexicon {quoted(name)} is none of {', '.join(self.names)}")
        options = cast(GameOptions, dict(self._options))
        options["lexicon"] = self._lexicon if name == OWN_WORDS else name
        if mode:
            options["mode"] = cast(Mode, mode)  # Rules checks it.
        return options


@dataclass(frozen=True)
class Query:
    """The parameters of one request."""

    parameters: QueryParams
    boards: Boards

    def check_names(self, known: Iterable[str]) -> None:
        names = ["lexicon", "mode", *known]
        for name in self.parameters:
            if name not in names:
                raise InputError(f"the parameter {quoted(name)} is none of {', '.join(names)}")

    def get(self, name: str) -> str | None:
        values = self.parameters.getlist(name)
        if len(values) > 1:
            raise InputError(f"'{name}' is given {len(values)} times, and takes one value")
        return values[0] if values else None

    def require(self, name: str) -> str:
        if not (value := self.get(name)):
            raise InputError(f"the parameter '{name}' is missing")
        return value

    def flag(self, name: str) -> bool:
        if (text := self.get(name)) not in (None, "true", "false"):
            raise InputError(f"{name} must be true or false, not {quoted(text)}")
        return text == "true"

    def rows(self, name: str, most: int = MAX_ROWS) -> list[str]:
        values = self.parameters.getlist(name)
        if len(values) > most:
            raise InputError(f"a game has at most {most} rows here, not {len(values)}")
        return values

    def reviewed_rows(self) -> list[str]:
        most = self.board().rules.max_guesses + ROWS_PAST_THE_CAP
        return self.rows("guess", min(most, MAX_ROWS))

    def words(self, name: str) -> tuple[str, ...]:
        values = self.parameters.getlist(name)
        if len(values) > MAX_WORDS:
            raise InputError(f"'{name}' takes at most {MAX_WORDS} words, not {len(values)}")
        return tuple(values)

    @property
    def amends_words(self) -> bool:
        return "exclude" in self.parameters or "accept" in self.parameters

    def top(self) -> int:
        text = self.get("top") or "5"
        if text not in map(str, range(1, MAX_TOP + 1)):
            raise InputError(f"top must be 1 to {MAX_TOP}, not {quoted(text)}")
        return int(text)

    def options(self) -> GameOptions:
        return self.boards.options(self.get("lexicon"), self.get("mode"))

    def board(self) -> Position:
        return self.boards.start(self.get("lexicon"), self.get("mode"))

    def position(self) -> Position:
        position = self.board()
        if self.amends_words:
            words = _amended(position.lexicon, self.words("exclude"), self.words("accept"))
            position = position.using(words)
        for row, clue in enumerate(self.rows("clue"), 1):
            with in_row(row):
                position = position.after([clue])
        return position


@lru_cache(8)
def _amended(lexicon: Lexicon, refused: tuple[str, ...], accepted: tuple[str, ...]) -> Lexicon:
    """The page keeps its words when the lexicon changes, so an unlisted refusal is no fault."""
    return lexicon.without(word for word in refused if word in lexicon).accepting(accepted)
