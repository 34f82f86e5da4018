"""The past answers, which sharpen today's advice."""

import datetime
import logging
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from wordsage.api.flags import Argument, Flag, day_flag
from wordsage.api.options import ColumnRoles, DateOrder
from wordsage.errors import InputError, JobError, counted, quoted
from wordsage.files.atomic import PathLike
from wordsage.files.tables.table import with_columns
from wordsage.game.progress import Progress
from wordsage.game.result import Result
from wordsage.words.daily.answer_lists import read_history
from wordsage.words.daily.calendar import FIRST_DAY, DateLike, as_date, latest_day
from wordsage.words.daily.history import (
    ANSWER,
    History,
    answer_days,
    extend_history,
    known_before,
    load_history,
    unseen_days,
    usable_history,
)

_SAVE_EVERY = 10
_MISSES_IN_A_ROW = 5

_log = logging.getLogger("wordsage")


@dataclass(frozen=True)
class WordHistory(Result):
    """Whether `word` was `used` before `date`, and on which `dates`: none, if it came undated.

    It may also have been the answer of one of the `unseen` days, whose answers are not known.
    """

    word: str
    date: datetime.date
    used: bool
    dates: tuple[datetime.date, ...]
    unseen: int


def check_history(
    word: Annotated[str, Argument(str, "The word to look up.", "WORD")],
    date: Annotated[DateLike | None, day_flag("Look before this day. Default: today.")] = None,
) -> WordHistory:
    """Whether `word` was an answer before `date`, by default today, which is never given away."""
    day, answer, own = as_date(date), _as_answer(word), usable_history()
    dates = answer_days(day).get(answer, ())
    used = bool(dates) or answer in own.before(day).undated
    return WordHistory(answer, day, used, dates, unseen_days(min(day, as_date(None)), own))


def import_history(
    path: Annotated[PathLike, Argument(Path, "Answers, with or without dates.")],
    *,
    columns: ColumnRoles = None,
    date_order: DateOrder = None,
    date: Annotated[
        DateLike | None, day_flag("When a plain list was saved. Default: today.")
    ] = None,
) -> History:
    """Add a file's answers to the stored history, and return all of it.

    `date_order` settles dates such as 01/02/2024. Words with no dates count as used before `date`.
    """
    return extend_history(
        read_history(with_columns(path, columns), date_order=date_order, date=date)
    )


def record_answer(
    word: Annotated[str, Argument(str, "The answer.", "WORD")],
    date: Annotated[DateLike | None, day_flag("Its day. Default: today.")] = None,
) -> History:
    """Note that `word` was the answer on `date`, by default today. Only later days will use it."""
    day, answer = as_date(date), _as_answer(word)
    if day > latest_day():
        raise InputError(f"the game of {day} has not been played yet: check the date")
    return extend_history(History({day: answer}))


def update_history(
    *,
    since: Annotated[
        DateLike | None, day_flag("The first day. Default: after the built-in answers.", "--from")
    ] = None,
    base_url: Annotated[str | None, Flag(str, "Another server with the same files.", "URL")] = None,
    progress: Progress | None = None,
) -> History:
    """Fetch the days that the history lacks, from yesterday back to `since` or the shipped answers.

    What has arrived is kept however this ends, so running it again resumes it. A day that the
    server refuses is passed over, and raises an error once the others are in.
    """
    from wordsage.words.daily.endpoint import DayRefusedError, Endpoint, UntrustedError

    endpoint, first, today = Endpoint(base_url), as_date(since or FIRST_DAY), as_date(None)
    known = load_history() if since else known_before(today, load_history())
    wanted = deque(day for day in known.missing(today) if day >= first)
    fetched: dict[datetime.date, str] = {}
    refusals: list[DayRefusedError] = []
    total, misses, turned = len(wanted), 0, False
    try:
        while wanted:
            day, misses = wanted.popleft() if turned else wanted.pop(), misses + 1
            try:
                if word := endpoint.answer(day):
                    fetched[day], misses = word, 0
                else:
                    _log.info("%s has no answer for %s.", endpoint.host, day)
            except DayRefusedError as refusal:
                refusals.append(refusal)
                _log.info("%s.", refusal)
            if misses == _MISSES_IN_A_ROW:
                if turned:
                    cause = f": {refusals[-1]}" if refusals else ""
                    raise JobError(f"{endpoint.host} gave no answer {misses} times in a row{cause}")
                # A stretch that is always refused must not hide the days before it.
                misses, turned = 0, True
            if len(fetched) == _SAVE_EVERY:
                extend_history(History(fetched))
                fetched = {}
            if progress:
                progress(total - len(wanted), total)
        if refusals:
            raise JobError(f"{counted(len(refusals), 'day')} could not be fetched: {refusals[0]}")
    except UntrustedError:
        raise
    except JobError as error:
        raise JobError(f"{error}. What was fetched is kept: run it again to resume") from error
    finally:
        if fetched:
            extend_history(History(fetched))
    return load_history()


def _as_answer(word: str) -> str:
    if not ANSWER.fullmatch(answer := word.strip().lower()):
        raise InputError(f"{quoted(word)} cannot be a daily answer: it needs five letters, a to z")
    return answer


def known_until() -> datetime.date:
    """The latest day whose answer is known, shipped or recorded."""
    return max(days[-1] for days in answer_days(None).values())
