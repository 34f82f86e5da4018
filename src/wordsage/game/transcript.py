"""A game as it was played."""

from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter

from wordsage.game.boards import Boards
from wordsage.game.position import Position
from wordsage.game.result import NOT_JSON, GameResult, Json, Rows, Tabular, json_property


class _Game(GameResult, Tabular):
    """The guesses on the `boards`, and how they ended."""

    _game = property(attrgetter("boards"))

    boards: Boards = field(metadata=NOT_JSON)
    strategy: str

    def __repr__(self) -> str:
        rows = (f"{guess}:{marks}" for guess, marks in self._rows()[1])
        return f"<{type(self).__name__} {' '.join(rows)}>"

    @json_property
    def guesses(self) -> tuple[str, ...]:
        return self.boards.guesses

    @json_property
    def turns(self) -> int:
        return len(self.guesses)

    @json_property
    def won(self) -> bool:
        """Whether every answer was found within the cap."""
        return self.boards.won and self.boards.turns_left >= 0

    def _rows(self) -> Rows:
        return ("guess", "marks"), zip(self.guesses, map(",".join, self.boards.marks), strict=True)


@dataclass(frozen=True, repr=False)
class Game(_Game):
    """A game on one board."""

    position: Position = field(metadata=NOT_JSON)
    strategy: str

    @cached_property
    def boards(self) -> Boards:  # type: ignore[override]
        return Boards((self.position,))

    @json_property
    def marks(self) -> tuple[str, ...]:
        return tuple(clue.marks for clue in self.position.clues)


@dataclass(frozen=True, repr=False)
class Duel(Game):
    """A game against the opponent that dodges. `proven` says that no win is shorter."""

    proven: bool


@dataclass(frozen=True, repr=False)
class BoardsGame(_Game):
    """A game on any number of boards."""

    boards: Boards = field(metadata=NOT_JSON)
    strategy: str

    @json_property
    def marks(self) -> tuple[tuple[str, ...], ...]:
        """For each guess, each board's marks: empty once that board is solved."""
        return self.boards.marks

    def to_dict(self) -> Json:
        return super().to_dict() | {"boards": len(self.boards)}


AnyGame = Game | BoardsGame
