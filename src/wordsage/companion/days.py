"""Which day's game a review is of, and what the recorded answers say of it."""

import datetime
from collections.abc import Sequence

from wordsage.companion.coaching import LIMITS, say
from wordsage.errors import InputError
from wordsage.words.daily.calendar import as_date, puzzle_date
from wordsage.words.daily.history import answer_days


def spelled(day: datetime.date) -> str:
    return f"{day.day} {day:%B %Y}"


def played_on(
    date: datetime.date | None, puzzle: int | None, stamped: bool, answer: str
) -> datetime.date | None:
    """The day of a logged game. Its date may be a day out, if it is `stamped` in another zone."""
    if puzzle is not None and (date is None or answer_on(date) != answer):
        # The puzzle's own day holds, since one from the archive is played later.
        if (due := puzzle_date(puzzle)) <= (date or due) + datetime.timedelta(1):
            return due
        raise InputError(f"its puzzle, {puzzle:,}, is that of {due}, and it is dated {date}")
    near = (day for day in answer_days(None).get(answer, ()) if date and abs(day - date).days <= 1)
    return next(near, date) if stamped else date


def missed_answer(guesses: Sequence[str], day: datetime.date, chosen: bool) -> str | None:
    """The answer of `day`, if `guesses` that used every turn missed it.

    They did not if the last is the answer of a day next to it, as in another time zone. Nor did
    they if no day was `chosen`, and the last is an old answer that is little like today's.
    """
    answer, last = answer_on(day), guesses[-1]
    if answer is None or answer in guesses:
        return None
    days = answer_days(None).get(last, ())
    alike = 2 * sum(one == other for one, other in zip(last, answer, strict=False)) > len(answer)
    another_game = any(abs(each - day).days <= 1 for each in days) or (
        days and not chosen and not alike
    )
    return None if another_game else answer


def loss_note(answer: str, last: str, day: datetime.date) -> str:
    return say("day_missed", answer=answer.upper(), guess=last.upper(), day=spelled(day))


def day_of(answer: str, day: datetime.date, chosen: bool) -> tuple[datetime.date, str | None]:
    """The day to review `answer` under, and what to say if the record has it otherwise.

    `day` stands if the person has `chosen` it. Nothing said reveals today's answer.
    """
    days = answer_days(None).get(answer, ())
    if day in days:
        return day, None
    taken, fields = answer_on(day) is not None, {"answer": answer.upper(), "day": spelled(day)}
    if not (days := tuple(each for each in days if each < as_date(None))):
        return day, say("day_unlike", **fields) if taken else None
    other = min(days, key=lambda each: abs(each - day))
    fields |= {"other": spelled(other), "date": str(other)}
    if not chosen and (taken or abs(other - day).days < LIMITS["shortest_rest"]):
        return other, say("day_moved", **fields)
    return day, say("day_repeat" if other < day and not taken else "day_other", **fields)


def answer_on(day: datetime.date) -> str | None:
    return next((word for word, days in answer_days(None).items() if day in days), None)
