"""Past answers: those that ship with wordsage, and the user's own with the file that keeps them."""

from __future__ import annotations

import datetime
import json
import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType

import msgspec

from wordsage.errors import FileError, quoted
from wordsage.files.atomic import locked, write_atomically
from wordsage.files.documents import each_key_once, irreplaceable, versioned
from wordsage.files.folders import data_folder
from wordsage.files.text import file_name, read_bytes
from wordsage.game.result import NOT_JSON, Json, Result, json_property
from wordsage.words.builtin import shipped_words
from wordsage.words.daily.calendar import FIRST_DAY, as_date, puzzle_date

VERSION = 2
MAX_FILE_BYTES = 2**20
ANSWER = re.compile("[a-z]{5}")

_log = logging.getLogger("wordsage")


class _HistoryFile(msgspec.Struct):
    answers: dict[datetime.date, str]
    undated: dict[str, datetime.date]
    # Version 1 lacks this.
    others: dict[datetime.date, tuple[str, ...]] = {}


@dataclass(frozen=True)
class History(Result):
    """`answers` by day, and `undated` answers, each with the day by which it had been used.

    On a few days players were given different words: `others` has those beside a day's answer.
    """

    answers: Mapping[datetime.date, str] = field(default_factory=dict, metadata=NOT_JSON)
    undated: Mapping[str, datetime.date] = field(default_factory=dict, metadata=NOT_JSON)
    others: Mapping[datetime.date, tuple[str, ...]] = field(default_factory=dict, metadata=NOT_JSON)

    def __repr__(self) -> str:
        return f"<History: {self.days:,} days, last {self.last_date}>"

    def __hash__(self) -> int:
        return hash((frozenset(self.answers.items()), frozenset(self.undated.items())))

    @json_property
    def days(self) -> int:
        """The days whose answer is known, with or without its date."""
        return len(self.answers) + len(self.undated.keys() - {word for _, word in self.played()})

    @json_property
    def first_date(self) -> datetime.date | None:
        return min(self.answers, default=None)

    @json_property
    def last_date(self) -> datetime.date | None:
        return max(self.answers, default=None)

    @json_property
    def unseen(self) -> int:
        """How many answers before today are neither here nor shipped with wordsage."""
        return unseen_days(as_date(None), self)

    @json_property
    def path(self) -> str:
        """Where the user's history is kept."""
        return str(history_path())

    def to_dict(self) -> Json:
        """It holds no answer, which could spoil a game, so `undated` and `missing` are counts."""
        undated, missing = self.days - len(self.answers), len(self.missing(as_date(None)))
        return super().to_dict() | {"undated": undated, "missing": missing}

    def before(self, date: datetime.date) -> History:
        """What could be known on the morning of `date`."""
        return History(
            {day: word for day, word in self.answers.items() if day < date},
            {word: day for word, day in self.undated.items() if day < date},
            {day: words for day, words in self.others.items() if day < date},
        )

    def played(self) -> list[tuple[datetime.date, str]]:
        """Every dated answer with its day, oldest first."""
        others = [(day, word) for day, words in self.others.items() for word in words]
        return sorted([*self.answers.items(), *others])

    def missing(self, date: datetime.date) -> list[datetime.date]:
        """The days before `date` that have no dated answer, oldest first."""
        days = map(datetime.date.fromordinal, range(FIRST_DAY.toordinal(), date.toordinal()))
        return [day for day in days if day not in self.answers]

    def merged(self, newer: History) -> History:
        """Both histories. Where they disagree about a day, `newer` is right."""
        sooner = {w: min(day, self.undated.get(w, day)) for w, day in newer.undated.items()}
        corrected = self._contradicted_by(newer)
        kept = {day: words for day, words in self.others.items() if day not in corrected}
        others = {}
        for day in kept.keys() | newer.others.keys():
            words = dict.fromkeys([*newer._words_of(day), *self._words_of(day) * (day in kept)])
            others[day] = tuple(words)[1:]
        return History({**self.answers, **newer.answers}, {**self.undated, **sooner}, others)

    def _words_of(self, day: datetime.date) -> tuple[str, ...]:
        return (self.answers[day], *self.others.get(day, ())) if day in self.answers else ()

    def _contradicted_by(self, newer: History) -> set[datetime.date]:
        """The days that would lose an answer. To name one of a day's two denies neither."""
        return {
            day
            for day, word in newer.answers.items()
            if self.answers.get(day, word) != word
            and set(self._words_of(day)).isdisjoint(newer._words_of(day))
        }


@cache
def shipped_history() -> History:
    """The real answers, from the first game to the making of this release."""
    return History({puzzle_date(n): word for n, word in enumerate(shipped_words("nyt-history"))})


def known_before(date: datetime.date, own: History) -> History:
    """The shipped answers before `date`, as the user's `own` extend and correct them."""
    return shipped_history().merged(own).before(date)


def answer_days(before: datetime.date | None) -> Mapping[str, tuple[datetime.date, ...]]:
    """Each dated past answer, shipped or recorded, with its days, oldest first.

    With None it has every known day, so it may hold today's answer.
    """
    return _answer_days(before or datetime.date.max, usable_history())


@lru_cache(maxsize=8)
def _answer_days(before: datetime.date, own: History) -> Mapping[str, tuple[datetime.date, ...]]:
    days: dict[str, tuple[datetime.date, ...]] = {}
    for day, word in known_before(before, own).played():
        days[word] = (*days.get(word, ()), day)
    return MappingProxyType(days)


def unseen_days(date: datetime.date, own: History) -> int:
    """How many answers before `date` are neither shipped nor in the user's `own` history."""
    known = known_before(date, own)
    undated = known.undated.keys() - {word for _, word in known.played()}
    return max(
        0, len(known.missing(date)) - len(undated.intersection(shipped_words("nyt-guesses")))
    )


def history_path() -> Path:
    return data_folder() / "history.json"


def load_history() -> History:
    """The user's history, which is empty until something is recorded."""
    path = history_path()
    if not path.exists():
        return History()
    name, data = file_name(path), read_bytes(path, MAX_FILE_BYTES)
    with irreplaceable(f"the history in {name}", "mend it, or move it away to start afresh"):
        return stored_history(json.loads(data, object_pairs_hook=each_key_once), name)


def usable_history() -> History:
    """The user's history, or an empty one and a warning if it cannot be read."""
    try:
        return load_history()
    except FileError as error:
        _warn_once(f"Using the built-in past answers alone, because {error}.")
        return History()


def stored_history(document: object, name: str) -> History:
    """The history in the JSON of a `history.json`, of any version."""
    stored = versioned(document, _HistoryFile, VERSION, name)
    history = History(stored.answers, stored.undated, stored.others)
    if not all(map(ANSWER.fullmatch, _words(history))) or stored.others.keys() - stored.answers:
        raise FileError(f"{name} is damaged: an answer is no word, or has no day")
    return history


def extend_history(more: History) -> History:
    """Add to the stored history, and return all of it. Writers take turns, so none is lost."""
    with locked(history_path().with_suffix(".lock")):
        known = load_history()
        history = known.merged(more)
        write_atomically(history_path(), _serialised(history))
    for source, earlier in (("recorded", known), ("built in", shipped_history())):
        if changed := earlier._contradicted_by(more):
            others = f" and {len(changed) - 1:,} more" if len(changed) > 1 else ""
            _log.info("Replaced the answer that was %s for %s%s.", source, min(changed), others)
    if odd := sorted(_words(more).difference(shipped_words("nyt-guesses"))):
        _log.info("Recorded, but not among the accepted words: %s.", quoted(" ".join(odd)))
    return history


def _words(history: History) -> set[str]:
    return {*history.answers.values(), *history.undated}.union(*history.others.values())


def _serialised(history: History) -> str:
    document = {
        "version": VERSION,
        "answers": {str(day): word for day, word in sorted(history.answers.items())},
        "undated": {word: str(day) for word, day in sorted(history.undated.items())},
        "others": {str(day): words for day, words in sorted(history.others.items())},
    }
    return json.dumps(document, indent=1) + "\n"


@cache
def _warn_once(message: str) -> None:
    _log.warning("%s", message)
