"""The calendar of the daily game."""

import datetime

from wordsage.game.errors import InputError, quoted

DateLike = datetime.date | str

FIRST_DAY = datetime.date(2021, 6, 19)


def as_date(date: DateLike | None) -> datetime.date:
    """The day that an option names. None is today, by the local clock, as in the game."""
    if date is None:
        return datetime.date.today()
    if isinstance(date, datetime.datetime):
        return date.date()
    if isinstance(date, datetime.date):
        return date
    try:
        return datetime.date.fromisoformat(date.strip())
    except (ValueError, AttributeError):
        raise InputError(f"{quoted(date)} is not a date: write YYYY-MM-DD") from None


def puzzle_number(date: datetime.date) -> int:
    return (date - FIRST_DAY).days


def puzzle_date(number: int) -> datetime.date:
    return FIRST_DAY + datetime.timedelta(number)
