"""One's own games: keeping them, and what they show. The page's twin is in static/record."""

import datetime
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from wordsage.companion.scores import nearest
from wordsage.companion.tally import Reviews, Sums, sum_up
from wordsage.errors import counted
from wordsage.files.saved_games import changing_saved_games, games_path, is_daily, upgraded
from wordsage.files.spool import JsonObject
from wordsage.game.result import Json, cached_json_property, json_property

# What became of a game that was offered: the record lacked it, had it just so, took it in place of
# another telling, or kept its own.
Fate = Literal["new", "known", "replaced", "passed over"]
_Key = tuple[object, ...]


class Month(NamedTuple):
    """The means of one month's games. If some were judged in the record's way, the last three are
    of those alone."""

    month: str
    games: int
    mean: float | None
    skill: float | None
    luck_score: float | None
    gap: float | None
    with_history: bool | None


@dataclass(frozen=True, repr=False)
class Stats(Reviews):
    """`streak` is the days in a row, up to `last_date`, on which a game was won.

    Results count every game. Skill, luck, par, gap and habit leave out the daily games that were
    not judged as the latest was, `with_history` or without. Those are summed up in `set_apart`,
    and `note` says so.
    """

    @json_property
    def streak(self) -> int:
        return self._streaks()[-1]

    @json_property
    def longest_streak(self) -> int:
        return max(self._streaks())

    @json_property
    def last_date(self) -> datetime.date | None:
        return _day(self._games[-1]) if self._games else None

    @json_property
    def months(self) -> tuple[Month, ...]:
        by_month = groupby(self._games, lambda game: game.date[:7])
        return tuple(self._month(month, list(games)) for month, games in by_month)

    @json_property
    def path(self) -> str:
        return str(games_path())

    @json_property
    def with_history(self) -> bool | None:
        """How the latest daily game was judged, if there is one."""
        return _latest_way(self._games)

    @cached_json_property
    def set_apart(self) -> Sums | None:
        others = self._by_way[1]
        return sum_up(others) if others else None

    @json_property
    def note(self) -> str | None:
        if not (apart := self.set_apart):
            return None
        way, other = ("with", "without") if self.with_history else ("without", "with")
        return (
            f"Your latest daily game was judged {way} past answers. So skill, luck, par and the "
            f"habit leave out {counted(apart.games, 'game')} judged {other} them, where skill is "
            f"{nearest(apart.skill or 0)} and luck {nearest(apart.luck_score or 0)}."
        )

    @cached_property
    def _games(self) -> list[JsonObject]:
        return [game for game in self.reviews if "error" not in game]

    @cached_property
    def _by_way(self) -> tuple[list[JsonObject], list[JsonObject]]:
        return _parted(self._games, self.with_history)

    @cached_property
    def _sums(self) -> Sums:
        return _sum_up_in(self._games, self.with_history)

    def _month(self, month: str, games: Sequence[JsonObject]) -> Month:
        way = self.with_history if self.with_history in map(_way, games) else _latest_way(games)
        sums = _sum_up_in(games, way)
        return Month(month, sums.games, sums.mean, sums.skill, sums.luck_score, sums.gap, way)

    def _streaks(self) -> list[int]:
        streaks, latest = [0], datetime.date.min
        for day, games in groupby(self._games, _day):
            unbroken = (day - latest).days == 1
            streaks.append(streaks[-1] * unbroken + 1 if any(game.won for game in games) else 0)
            latest = day
        return streaks


def _day(game: JsonObject) -> datetime.date:
    return datetime.date.fromisoformat(game.date)


def _way(game: JsonObject) -> bool | None:
    """Other lists have no past answers, so both ways judge their games alike."""
    return bool(game.with_history) if is_daily(game) else None


def _latest_way(games: Sequence[JsonObject]) -> bool | None:
    return next((way for way in map(_way, reversed(games)) if way is not None), None)


def _parted(
    games: Sequence[JsonObject], way: bool | None
) -> tuple[list[JsonObject], list[JsonObject]]:
    """The games that were judged in this way, and the others."""
    alike = [game for game in games if _way(game) in (None, way)]
    return alike, [game for game in games if _way(game) not in (None, way)]


def _sum_up_in(games: Sequence[JsonObject], way: bool | None) -> Sums:
    judged = sum_up(_parted(games, way)[0])._asdict()
    figures = {key: judged[key] for key in ("skill", "luck_score", "par", "gap", "habit")}
    return sum_up(games)._replace(**figures)


def as_saved(review: Json) -> JsonObject:
    """A game of a list that has no days is dated by its saving."""
    date = review["date"] or str(datetime.date.today())
    return upgraded(JsonObject(review, date=date, saved_at=round(time.time(), 3)))


def keep(
    games: Iterable[JsonObject], instead_of: JsonObject | None = None, *, if_newer: bool = False
) -> Counter[Fate]:
    """Add games to the record, each in place of any other telling of it.

    With `if_newer`, only in place of one that was saved before it.
    """
    with changing_saved_games() as saved:
        record = _KeptGames(saved)
        if instead_of:
            record.drop(record.tellings(instead_of))
        fates = Counter(record.offer(game, if_newer) for game in games)
        saved[:] = record.games.values()
    return fates


class _KeptGames:
    """Two games of one occasion are the same if they have one answer, or where either's is not
    known, the same rows."""

    def __init__(self, games: Iterable[JsonObject]) -> None:
        self.games: dict[_Key, JsonObject] = {}
        self._by_rows = defaultdict[_Key, set[_Key]](set)
        for game in games:
            self._put(game)

    def tellings(self, game: JsonObject) -> list[JsonObject]:
        names = {_name(game), _rows(game)} if game.answer else self._by_rows[_rows(game)]
        return [self.games[name] for name in names if name in self.games]

    def offer(self, game: JsonObject, if_newer: bool) -> Fate:
        others = self.tellings(game)
        stale = if_newer and any(_saved_at(each) >= _saved_at(game) for each in others)
        if not stale:
            self.drop(others)
            self._put(game)
        if any(_gist(each) != _gist(game) for each in others):
            return "passed over" if stale else "replaced"
        return "known" if others else "new"

    def drop(self, games: Iterable[JsonObject]) -> None:
        for game in games:
            del self.games[_name(game)]
            self._by_rows[_rows(game)].remove(_name(game))

    def _put(self, game: JsonObject) -> None:
        if twin := self.games.get(_name(game)):
            self.drop([twin])
        self.games[_name(game)] = game
        self._by_rows[_rows(game)].add(_name(game))


def _occasion(game: JsonObject) -> _Key:
    """The games of a file may be other people's, and are told apart by their `id`."""
    return game.date, game.lexicon, str(game.get("id"))


def _rows(game: JsonObject) -> _Key:
    return _occasion(game), tuple((turn["guess"], turn["marks"]) for turn in game.turns)


def _name(game: JsonObject) -> _Key:
    """No two games of a record have the same."""
    return (_occasion(game), game.answer) if game.answer else _rows(game)


def _gist(game: JsonObject) -> _Key:
    return _rows(game), game.answer, game.won, game.skill, game.with_history


def _saved_at(game: JsonObject) -> float:
    return float(game.get("saved_at", 0))
