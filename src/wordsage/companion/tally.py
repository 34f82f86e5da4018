"""What many reviews come to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from wordsage.companion.coaching import COACHING
from wordsage.companion.scores import FULL_SCORE
from wordsage.errors import counted
from wordsage.files.spool import Entry
from wordsage.game.result import Json, Rows, Tabular

HABITS: dict[str, str] = COACHING["habits"]


class Habit(NamedTuple):
    """A `flaw` of so many `turns`, which `cost` so many guesses a game."""

    flaw: str
    text: str
    turns: int
    cost: float


class Sums(NamedTuple):
    """Means over the `games`, or None if there are none. `mean` and `distribution` are of those
    won, and all the others are `losses`. `gap` is how far a game's score is above its par."""

    games: int
    mean: float | None
    win_rate: float | None
    skill: float | None
    luck_score: float | None
    par: float | None
    gap: float | None
    distribution: tuple[int, ...]
    losses: int
    habit: Habit | None


def sum_up(reviews: Iterable[Entry]) -> Sums:
    sums, taken = Counter[str](), Counter[int]()
    points, turns = Counter[str](), Counter[str]()
    for review in reviews:
        if "error" in review:
            continue
        sums.update(
            {key: review[key] for key in ("won", "skill", "luck_score", "expected", "score")}
        )
        sums["games"] += 1
        taken.update([review.taken] if review.won else [])
        for turn in review.turns:
            if turn.flaw in HABITS:
                points[turn.flaw] += FULL_SCORE - turn.skill
                turns[turn.flaw] += 1
    if not (games := sums["games"]):
        return Sums(0, None, None, None, None, None, None, (), 0, None)
    flaw = max(HABITS, key=points.__getitem__)
    return Sums(
        games,
        sum(count * each for count, each in taken.items()) / taken.total() if taken else None,
        sums["won"] / games,
        sums["skill"] / games,
        sums["luck_score"] / games,
        sums["expected"] / games,
        (sums["score"] - sums["expected"]) / games,
        tuple(taken[count] for count in range(1, max(taken, default=0) + 1)),
        games - sums["won"],
        Habit(flaw, HABITS[flaw], turns[flaw], points[flaw] / 100 / games) if points else None,
    )


@dataclass(frozen=True)
class Reviews(Tabular):
    """`reviews` has the JSON of each game's review, whose keys are attributes too, or its `error`.

    Those that have an error are `failed`, and count in no other figure. See `Sums` for the rest.
    """

    _keys = f"{' '.join(Sums._fields)} failed reviews"
    _columns = "id date answer won taken skill luck_score expected cost luck score"

    reviews: Sequence[Entry]

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {counted(self.games, 'game')}>"

    @cached_property
    def _sums(self) -> Sums:
        return sum_up(self.reviews)

    games, mean, win_rate, skill, luck_score, par, gap, distribution, losses, habit = (
        property(attrgetter(f"_sums.{name}")) for name in Sums._fields
    )

    @property
    def failed(self) -> int:
        return len(self.reviews) - self._sums.games

    @property
    def error(self) -> str | None:
        return "no game could be graded" if self.failed and not self._sums.games else None

    def _streamed(self) -> Json:
        return self._dict(self._keys.replace(" reviews", "")) | {"reviews": iter(self.reviews)}

    def _rows(self) -> Rows:
        columns = self._columns.split()
        return [*columns, "guesses", "faults", "error", "with_history"], (
            [
                *map(review.get, columns),
                tuple(turn.guess for turn in review.get("turns", ())),
                "; ".join(filter(None, (turn.get("fault") for turn in review.get("turns", ())))),
                review.get("error"),
                review.get("with_history"),
            ]
            for review in self.reviews
        )
