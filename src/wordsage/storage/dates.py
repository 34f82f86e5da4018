"""Dates as people and spreadsheets spell them."""

import datetime
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from wordsage.game.errors import quoted

Order = Literal["dmy", "mdy", "ymd"]

# How each month's name begins, in English, German, French, Spanish, Italian, Dutch and Portuguese.
_MONTH_NAMES = (
    "jan|jän|ene|gen", "feb|fév|fev", "mar|mär|mrz|maa|mrt", "apr|avr|abr", "may|mai|mag|mei",
    "jun|juin|giu", "jul|juil|lug", "aug|aoû|aou|ago", "sep|set", "oct|okt|ott|out", "nov",
    "dec|dez|déc|dic",
)  # fmt: skip
_MONTH = rf"\b(?:{'|'.join(_MONTH_NAMES)})[^\W\d]{{0,7}}"
_MONTH_AFTER_DIGIT = _MONTH.removeprefix(r"\b")
_GAP = r"(?:[\s,./'’-]|\b(?:of|de)\b){0,5}"
_DAY = r"(?P<d>\d\d?)(?:st|nd|rd|th|er)?"
_TIME = re.compile(
    r"(?:(?<=\d)t|\b)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]m\b)?(?: ?(?:z|utc|gmt)\b)?"
    r"(?: ?[+-]\d\d:?\d\d\b)?"
)
# In order of precedence: what a later spelling matches could be a date's neighbours instead.
_SPELLINGS = [
    re.compile(rf"(?<![\w/.-]){spelling}(?![^\W_])")
    for spelling in (
        r"(?P<y>\d{4})[-/.年] ?(?P<m>\d\d?)[-/.月] ?(?P<d>\d\d?)日?",
        r"(?P<a>\d\d?)(?P<gap>[-/.]) ?(?P<b>\d\d?)(?P=gap) ?(?P<c>\d{4}|\d\d)",
        rf"{_DAY}{_GAP}(?P<m>{_MONTH_AFTER_DIGIT}){_GAP}(?P<y>20\d\d)",
        rf"(?P<m>{_MONTH}){_GAP}{_DAY}\b{_GAP}(?P<y>20\d\d)",
        rf"(?P<y>20\d\d)[-/ ](?P<m>{_MONTH})[-/ ]{_DAY}",
        rf"{_DAY}{_GAP}(?P<m>{_MONTH_AFTER_DIGIT}){_GAP}(?P<y>\d\d)",
        rf"(?P<m>{_MONTH}){_GAP}{_DAY}\b{_GAP}(?P<y>\d\d)",
        r"(?P<y>20\d\d)(?P<m>\d\d)(?P<d>\d\d)",
        r"(?P<seconds>1\d{9})(?:\d{3})?",
        r"(?P<serial>[4-6]\d{4})(?:[.,]\d+)?",
    )
]
_PART_OF_A_DATE = re.compile(
    rf"\d[-/. ]\d|{_MONTH}[ ./-]{{1,2}}\d|\d(?:st|nd|rd|th)?[ ./-]{{1,2}}{_MONTH}"
)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_UNIX_EPOCH = datetime.date(1970, 1, 1)
_ORDERS: tuple[Order, ...] = ("dmy", "mdy", "ymd")


class Spelled(NamedTuple):
    """A date as it was written, and the day that it is in each order in which it is one."""

    text: str
    readings: dict[Order, datetime.date]


def find_date(text: str) -> tuple[Spelled | None, str]:
    """The date in lower-case `text`, if there is one, and the text around it. Times are dropped."""
    if ":" in text:
        text = _TIME.sub(" ", text)
    for spelling in _SPELLINGS:
        if found := spelling.search(text):
            readings = {order: day for order in _ORDERS if (day := _read(found, order))}
            return Spelled(found[0], readings), f"{text[: found.start()]}\t{text[found.end() :]}"
    return None, text


def hints_at_date(text: str) -> bool:
    """Whether lower-case `text` has what may be a day and a month, such as `12/03` or `mar 12`."""
    return bool(_PART_OF_A_DATE.search(text))


def settle_dates(
    column: Sequence[Spelled], order: Order | None, error: Callable[[int, str], Exception]
) -> list[datetime.date]:
    """The days of a column, in `order` or else in the only order that suits all of it.

    `error` makes the exception for a problem with the entry at an index.
    """
    orders = [order] if order else list(_ORDERS)
    for index, (text, readings) in enumerate(column):
        if not (orders := [each for each in orders if each in readings]):
            problem = "has day and month in another order than the rest"
            problem = f"is no date in the order {order}" if order else problem
            raise error(index, f"{quoted(text)} {problem if readings else 'is no date'}")
    for index, (text, readings) in enumerate(column):
        if len(days := sorted({readings[each] for each in orders})) > 1:
            raise error(
                index,
                f"{quoted(text)} is ambiguous: day and month could give {_either(days)}. "
                f"Write dates as YYYY-MM-DD, or give --date-order {_either(orders)}",
            )
    return [spelled.readings[orders[0]] for spelled in column]


def _read(found: re.Match[str], order: Order) -> datetime.date | None:
    parts = found.groupdict()
    if "serial" in parts:
        return _SPREADSHEET_EPOCH + datetime.timedelta(int(parts["serial"]))
    if "seconds" in parts:
        return _UNIX_EPOCH + datetime.timedelta(seconds=int(parts["seconds"]))
    if "gap" in parts:
        # A short year comes first only in an abridged ISO date.
        if order == "ymd" and (parts["gap"] != "-" or len(parts["c"]) > 2):
            return None
        parts = dict(zip(order, (parts["a"], parts["b"], parts["c"]), strict=True))
    year = int(parts["y"]) + (2000 if len(parts["y"]) <= 2 else 0)
    try:
        return datetime.date(year, _month(parts["m"]), int(parts["d"]))
    except ValueError:
        return None


def _month(text: str) -> int:
    if text.isdecimal():
        return int(text)
    return next(number for number, name in enumerate(_MONTH_NAMES, 1) if re.match(name, text))


def _either(choices: Iterable[object]) -> str:
    return " or ".join(map(str, choices))
