"""A game looked back on."""

import datetime
from dataclasses import dataclass, field
from typing import NamedTuple

from wordsage.companion.coaching import say
from wordsage.companion.scores import nearest
from wordsage.game.appraisal import Appraisal
from wordsage.game.position import Position
from wordsage.game.result import (
    NOT_JSON,
    GameResult,
    Rows,
    Tabular,
    json_property,
    rows_of,
)
from wordsage.game.share import share_text


@dataclass(frozen=True, kw_only=True)
class Turn(Appraisal):
    """A guess with its marks. `remaining` counts the words left after it, and `likely` those of
    them that are not long shots.

    `luck` is the guesses that its marks saved, and `luck_score` their standing from 0 to 99.
    `recap` puts the scores and the count in words, and `note` is a remark that costs nothing.
    `fault` says why the game would not have taken it, in a transcript.
    """

    marks: str
    remaining: int
    likely: int
    luck: float = 0.0
    luck_score: int = 50
    recap: tuple[str, ...] = ()
    note: str | None = None
    fault: str | None = None


class Printed(NamedTuple):
    """A review's figures to two decimals, rounded so that they add up: `costs` and `lucks` are by
    turn. What one turn's rounding drops, the next takes up."""

    par: float
    cost: float
    luck: float
    score: float
    costs: tuple[float, ...]
    lucks: tuple[float, ...]


@dataclass(frozen=True)
class Review(GameResult, Tabular):
    """A game's account, in guesses: `expected + cost - luck == score`.

    `expected` is the best play's outlook from the empty board. If the answer was never found,
    `score` counts the guesses played and those that the best play would still expect to need.
    `skill` and `luck_score` run from 0 to 99. `notes` say what was assumed.
    """

    position: Position = field(metadata=NOT_JSON)
    strategy: str
    turns: tuple[Turn, ...]
    expected: float
    score: float
    answer: str | None = None
    number: int | None = field(default=None, metadata=NOT_JSON)
    skill: int = 0
    luck_score: int = 50
    notes: tuple[str, ...] = ()
    date: datetime.date | None = None
    id: str | int | None = None
    explained: bool = field(default=False, metadata=NOT_JSON)

    def __repr__(self) -> str:
        guesses = " ".join(turn.guess for turn in self.turns)
        return f"<Review {guesses}: skill {self.skill}, luck {self.luck_score}>"

    @json_property
    def with_history(self) -> bool:
        """Whether the player was taken to know every past answer."""
        return self.position.lexicon.day is not None

    @json_property
    def widened(self) -> bool:
        """Whether no listed answer fitted, so that every accepted word was considered."""
        return self.position.lexicon.widened

    @json_property
    def taken(self) -> int | None:
        """The guess that found the answer, in time or not."""
        return nearest(self.score) if self.position.won else None

    @json_property
    def won(self) -> bool:
        return self.taken is not None and self.taken <= self.rules.max_guesses

    @json_property
    def over(self) -> bool:
        return self.position.won or len(self.turns) >= self.rules.max_guesses

    @json_property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @json_property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.turns)

    @json_property
    def printed(self) -> Printed:
        total, spent, costs, lucks = self.expected, 0.0, list[int](), []
        for turn in self.turns:
            before, total = total, total + turn.cost - turn.luck
            spent += turn.cost
            costs.append(nearest(100 * spent) - sum(costs))
            lucks.append(nearest(100 * before) + costs[-1] - nearest(100 * total))
        sums = nearest(100 * self.expected), sum(costs), sum(lucks), nearest(100 * total)
        par, cost, luck, score = (hundredths / 100 for hundredths in sums)
        by_turn = (tuple(hundredths / 100 for hundredths in each) for each in (costs, lucks))
        return Printed(par, cost, luck, score, *by_turn)

    @json_property
    def share(self) -> str:
        """The grid and the scores, with no letter of any word."""
        grid = share_text(self.position, self.number, over=self.over)
        return f"{grid}\n\n{say('share', skill=self.skill, luck=self.luck_score)}"

    def _rows(self) -> Rows:
        return rows_of(self.turns, *Turn._json_keys())
