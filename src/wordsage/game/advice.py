"""What a strategy says about a game."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any

from wordsage.errors import Repair
from wordsage.game.appraisal import Appraisal
from wordsage.game.boards import Boards
from wordsage.game.position import Position
from wordsage.game.repairs import accent_hint, suspected_slips
from wordsage.game.result import (
    NOT_JSON,
    GameResult,
    Json,
    Result,
    Rows,
    Tabular,
    cached_json_property,
    json_property,
    plain,
    rows_of,
)


@dataclass(frozen=True)
class Choice(Result):
    """A guess and its outlook.

    `expected` counts further guesses, this one and any past the cap included. `exact` says that
    the figures are those of the best play after this guess, rather than an estimate of it.
    """

    guess: str
    expected: float
    win_chance: float
    candidate: bool
    exact: bool = False


@dataclass(frozen=True, kw_only=True)
class _ForAPerson:
    everyday: Choice | None = None
    familiar_leads: bool = field(default=False, metadata=NOT_JSON)
    rated: Choice | None = None
    rating: Appraisal | None = None
    used: Mapping[str, datetime.date] = field(default_factory=dict, compare=False)


class _Advice(_ForAPerson, GameResult, Tabular):
    """Choices for the `boards`, best first. The first one's figures are the advice's own.

    `everyday` is the best guess among familiar words, and `suggested` is that word if it is as
    good, or else `guess`. `rated` is the outlook of the person's own idea, and `rating` its
    verdict. `used` has the latest day of each candidate that is a past answer. Advice that is
    `explained` also shows what the clues say, as `regex` in its JSON.
    """

    _game = property(attrgetter("boards"))

    boards: Boards
    strategy: str
    alternatives: tuple[Choice, ...]
    proven: bool
    explained: bool
    regex: Any

    def __repr__(self) -> str:
        left = ", ".join(f"{count:,}" for count in self.boards.remaining)
        outlook = f"{self.expected:.4f} guesses expected{', proven' if self.proven else ''}"
        return f"<{type(self).__name__} {self.guess}: {left} possible, {outlook}>"

    @json_property
    def guess(self) -> str:
        return self.alternatives[0].guess

    @json_property
    def expected(self) -> float:
        return self.alternatives[0].expected

    @json_property
    def win_chance(self) -> float:
        return self.alternatives[0].win_chance

    @json_property
    def everyday_cost(self) -> float | None:
        """The guesses that `everyday` takes beyond `guess`: negative if quicker but riskier."""
        return self.everyday.expected - self.expected if self.everyday else None

    @json_property
    def suggested(self) -> str:
        return self.everyday.guess if self.everyday and self.familiar_leads else self.guess

    @json_property
    def widened(self) -> bool:
        """Whether no listed answer fitted some board, so that all accepted words count there."""
        return any(at.lexicon.widened for at in self.boards.positions)

    @json_property
    def accents(self) -> str | None:
        """What to tell the person, if accents alone explain why no listed answer fits."""
        return next(filter(None, map(accent_hint, self.boards.positions)), None)

    def to_dict(self) -> Json:
        return super().to_dict() | ({"regex": plain(self.regex)} if self.explained else {})

    def _rows(self) -> Rows:
        return rows_of(self.alternatives, *Choice._json_keys())


@dataclass(frozen=True, repr=False)
class Advice(_Advice):
    """Ranked guesses. `proven` says that no legal guess is better than `guess`."""

    position: Position = field(metadata=NOT_JSON)
    strategy: str
    alternatives: tuple[Choice, ...]
    proven: bool = False
    explained: bool = field(default=False, metadata=NOT_JSON)

    @cached_property
    def boards(self) -> Boards:  # type: ignore[override]
        return Boards((self.position,))

    @json_property
    def remaining(self) -> int:
        return self.position.remaining

    @json_property
    def candidates(self) -> tuple[str, ...]:
        return self.position.candidates

    @property
    def chances(self) -> tuple[float, ...]:
        """The chance that each of `candidates` is the answer."""
        weights = self.position.weights
        return tuple((weights / weights.sum()).tolist())

    @json_property
    def solved(self) -> bool:
        return self.position.won

    @cached_json_property
    def repairs(self) -> tuple[Repair, ...]:
        """Slips that are far likelier than the obscure words that fit. Usually none."""
        return tuple(suspected_slips(self.position))

    @property
    def regex(self) -> str:
        """Of the lexicon's answers, this matches the candidates and no other."""
        from wordsage.game.explanation import explain

        return explain(self.position).regex


def _for_each_board(name: str, kind: type[property] = json_property) -> Any:
    def values(advice: "BoardsAdvice") -> tuple[Any, ...]:
        return tuple(getattr(Advice(at, "", ()), name) for at in advice.boards.positions)

    return kind(values, doc=f"`Advice.{name}` for each board.")


@dataclass(frozen=True, repr=False)
class BoardsAdvice(_Advice):
    """As `Advice`, with an entry for each board in what describes one.

    `expected` counts the guesses until every board is solved.
    """

    boards: Boards = field(metadata=NOT_JSON)
    strategy: str
    alternatives: tuple[Choice, ...]
    proven: bool = False
    explained: bool = field(default=False, metadata=NOT_JSON)

    remaining = _for_each_board("remaining")
    candidates = _for_each_board("candidates")
    solved = _for_each_board("solved")
    regex = _for_each_board("regex", property)

    @cached_json_property
    def repairs(self) -> tuple[tuple[Repair, ...], ...]:
        """`Advice.repairs` for each board."""
        return tuple(tuple(suspected_slips(at, len(self.boards))) for at in self.boards.positions)

    def to_dict(self) -> Json:
        return super().to_dict() | {"boards": len(self.boards)}


AnyAdvice = Advice | BoardsAdvice
