"""One's own games: keeping them, and what they show."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from wordsage.companion.tally import Reviews, sum_up
from wordsage.files.saved_games import changing_saved_games, games_path
from wordsage.files.spool import Entry
from wordsage.game.result import Json


class Month(NamedTuple):
    """The means of one month's games."""

    month: str
    games: int
    mean: float | None
    skill: float | None
    luck_score: float | None
    gap: float | None


@dataclass(frozen=True, repr=False)
class Stats(Reviews):
    """`streak` is the days in a row, up to `last_date`, on which a game was won."""

    _keys = f"streak longest_streak last_date months path {Reviews._keys}"

    @property
    def streak(self) -> int:
        return self._streaks()[-1]

    @property
    def longest_streak(self) -> int:
        return max(self._streaks())

    @property
    def last_date(self) -> datetime.date | None:
        return _day(self.reviews[-1]) if self.reviews else None

    @property
    def months(self) -> tuple[Month, ...]:
        by_month = groupby(self.reviews, lambda game: game.date[:7])
        sums = ((month, sum_up(games)) for month, games in by_month)
        return tuple(Month(m, s.games, s.mean, s.skill, s.luck_score, s.gap) for m, s in sums)

    @property
    def path(self) -> str:
        return str(games_path())

    def _streaks(self) -> list[int]:
        streaks, latest = [0], datetime.date.min
        for day, games in groupby(self.reviews, _day):
            unbroken = (day - latest).days == 1
            streaks.append(streaks[-1] * unbroken + 1 if any(game.won for game in games) else 0)
            latest = day
        return streaks


def as_saved(review: Json) -> Entry:
    """A game of a list that has no days is dated by its saving."""
    return Entry(review | {"date": review["date"] or str(datetime.date.today())})


def keep(games: Iterable[Entry], instead_of: Entry | None = None) -> int:
    """Add games to the record, each in place of any earlier telling. Returns how many had one."""
    with changing_saved_games() as saved:
        days: dict[tuple[object, ...], list[Entry]] = {}
        for game in saved:
            if not (instead_of and _same(game, instead_of)):
                days.setdefault(_occasion(game), []).append(game)
        replaced = 0
        for game in games:
            known = days.setdefault(_occasion(game), [])
            others = [each for each in known if not _same(each, game)]
            replaced += len(others) < len(known)
            known[:] = [*others, game]
        saved[:] = (game for known in days.values() for game in known)
    return replaced


def _occasion(game: Entry) -> tuple[object, ...]:
    """The games of a file may be other people's, and are told apart by their `id`."""
    return game.date, game.lexicon, str(game.get("id"))


def _same(one: Entry, other: Entry) -> bool:
    """Whether they have one answer, or where that is not known, the same rows."""
    if _occasion(one) != _occasion(other):
        return False
    if one.answer and other.answer:
        return bool(one.answer == other.answer)
    rows = ([(turn["guess"], turn["marks"]) for turn in game.turns] for game in (one, other))
    return next(rows) == next(rows)


def _day(game: Entry) -> datetime.date:
    return datetime.date.fromisoformat(game.date)
