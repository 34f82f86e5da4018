"""The past answers that the user has recorded, and the file that keeps them."""

from __future__ import annotations

import datetime
import json
import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from wordsage.game.errors import FileError, InputError, JobError, quoted
from wordsage.storage.atomic import write_atomically
from wordsage.storage.decoding import file_name, read_text
from wordsage.storage.folders import data_folder
from wordsage.words.builtin import shipped_words
from wordsage.words.days import FIRST_DAY, DateLike, as_date

VERSION = 1
MAX_FILE_BYTES = 2**20
ANSWER = re.compile("[a-z]{5}")

_LOCK_SECONDS = 30
_log = logging.getLogger("wordsage")


@dataclass(frozen=True)
class History:
    """`answers` by day, and `undated` answers, each with the day by which it had been used."""

    answers: Mapping[datetime.date, str] = field(default_factory=dict)
    undated: Mapping[str, datetime.date] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<History: {self.days:,} days, last {self.last_date}>"

    def __hash__(self) -> int:
        return hash((frozenset(self.answers.items()), frozenset(self.undated.items())))

    @property
    def days(self) -> int:
        """The days whose answer is known, with or without its date."""
        return len(self.answers) + len(self.undated.keys() - self.answers.values())

    @property
    def first_date(self) -> datetime.date | None:
        return min(self.answers, default=None)

    @property
    def last_date(self) -> datetime.date | None:
        return max(self.answers, default=None)

    def before(self, date: datetime.date) -> History:
        """What could be known on the morning of `date`."""
        return History(
            {day: word for day, word in self.answers.items() if day < date},
            {word: day for word, day in self.undated.items() if day < date},
        )

    def missing(self, date: datetime.date) -> list[datetime.date]:
        """The days before `date` that have no dated answer, oldest first."""
        days = map(datetime.date.fromordinal, range(FIRST_DAY.toordinal(), date.toordinal()))
        return [day for day in days if day not in self.answers]

    def merged(self, newer: History) -> History:
        """Both histories. Where they disagree about a day, `newer` is right."""
        sooner = {w: min(day, self.undated.get(w, day)) for w, day in newer.undated.items()}
        return History({**self.answers, **newer.answers}, {**self.undated, **sooner})


def history_path() -> Path:
    return data_folder() / "history.json"


def load_history() -> History:
    """The user's history, which is empty until something is recorded."""
    path = history_path()
    if not path.exists():
        return History()
    try:
        stored = json.loads(read_text(path, limit=MAX_FILE_BYTES))
        if stored["version"] <= VERSION:
            return _parsed(stored["answers"], stored["undated"])
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        if isinstance(error.__cause__, OSError):
            raise
        cure = "It was left as it is: mend it, or move it away to start afresh"
        raise FileError(f"the history in {file_name(path)} is damaged. {cure}") from error
    raise FileError(f"{file_name(path)} was written by a newer wordsage: upgrade to read it")


def record_answer(word: str, date: DateLike | None = None) -> History:
    """Note that `word` was the answer on `date`, by default today. Only later days will use it."""
    day, answer = as_date(date), word.strip().lower()
    if not ANSWER.fullmatch(answer):
        raise InputError(f"{quoted(word)} cannot be a daily answer: it needs five letters, a to z")
    # Tomorrow's game has begun further east.
    if day > as_date(None) + datetime.timedelta(1):
        raise InputError(f"the game of {day} has not been played yet: check the date")
    return extend_history(History({day: answer}))


def extend_history(more: History) -> History:
    """Add to the stored history, and return all of it. Writers take turns, so none is lost."""
    with _writing() as path:
        known = load_history()
        changed = [d for d, word in more.answers.items() if known.answers.get(d, word) != word]
        history = known.merged(more)
        write_atomically(path, _serialised(history))
    if changed:
        others = f" and {len(changed) - 1:,} more" if changed[1:] else ""
        _log.info("Replaced the answer that was recorded for %s%s.", min(changed), others)
    if odd := sorted({*more.answers.values(), *more.undated} - set(shipped_words("nyt-guesses"))):
        _log.info("Recorded, but not among the accepted words: %s.", quoted(" ".join(odd)))
    return history


@contextmanager
def _writing() -> Iterator[Path]:
    # The system releases this lock when its holder dies, so a kill leaves nothing to clear up.
    from filelock import FileLock, Timeout

    path = history_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
            yield path
    except Timeout:
        raise JobError(f"another wordsage is writing {file_name(path)}: try again") from None
    except OSError as error:
        raise FileError(f"cannot write {file_name(path)}: {error.strerror}") from error


def _parsed(answers: Mapping[str, str], undated: Mapping[str, str]) -> History:
    date = datetime.date.fromisoformat
    if not all(map(ANSWER.fullmatch, [*answers.values(), *undated])):
        raise ValueError("an answer is no word")
    return History(
        {date(day): word for day, word in answers.items()},
        {word: date(day) for word, day in undated.items()},
    )


def _serialised(history: History) -> str:
    answers = {day.isoformat(): word for day, word in sorted(history.answers.items())}
    undated = {word: day.isoformat() for word, day in sorted(history.undated.items())}
    return json.dumps({"version": VERSION, "answers": answers, "undated": undated}, indent=1) + "\n"
