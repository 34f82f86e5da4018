"""The calendar of the daily game."""

import datetime

from wordsage.errors import InputError, quoted
from wordsage.game.shared import SHARED

DateLike = datetime.date | str

FIRST_DAY: datetime.date = SHARED["FIRST_DAY"]
LAST_DAY: datetime.date = SHARED["LAST_DAY"]


def today() -> datetime.date:
    """By the local clock, as in the game."""
    return datetime.date.today()


def as_date(date: DateLike | None) -> datetime.date:
    """The day that an option names. None is today."""
    if date is None:
        return today()
    try:
        day = datetime.datetime.fromisoformat(str(date).strip()).date()
    except ValueError:
        raise InputError(f"{quoted(date)} is not a date: write YYYY-MM-DD") from None
    if not FIRST_DAY <= day <= LAST_DAY:
        raise InputError(f"there is no game on {day}: days run from {FIRST_DAY} to {LAST_DAY}")
    return day


def latest_day() -> datetime.date:
    """The last day that anyone has played. Tomorrow's game has begun further east."""
    return as_date(None) + datetime.timedelta(1)


def puzzle_date(number: int) -> datetime.date:
    return FIRST_DAY + datetime.timedelta(number)
