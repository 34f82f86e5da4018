"""Lists of past answers, by date, by puzzle number or plain, as people save them."""

import datetime
import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsage.errors import FileError, InputError, counted, listing, quoted
from wordsage.files.atomic import PathLike
from wordsage.files.limits import check_count
from wordsage.files.tables.columns import Columns, is_puzzle, puzzle_number
from wordsage.files.tables.dates import Order, day_in, month_of, orders_of, read_date
from wordsage.files.tables.split import read_table
from wordsage.files.tables.table import SPACES, Column, Role, Table, TableFormat, TableRow
from wordsage.words.builtin import shipped_words
from wordsage.words.daily.calendar import FIRST_DAY, DateLike, as_date, latest_day, puzzle_date
from wordsage.words.daily.history import ANSWER, MAX_FILE_BYTES, History, stored_history

MAX_ROWS = 50_000

_MOST_IN_A_DAY = 3
# Room for the few days that had a second answer.
_SPARE_ANSWERS = 20
# A shorter list that starts like the calendar says nothing that is not shipped.
_SHORTEST_CALENDAR = 100
_MONTH_HEADING = re.compile(r"[\W_]*([^\W\d_]+)(?:\W+(?:de )?(20\d\d|['’]\d\d))?[\W_]*", re.I)
_log = logging.getLogger("wordsage")


def _answers_in(cell: str) -> list[str]:
    """A cell's answer, or a day's two as `stove/harry`. None if it holds anything else."""
    words = re.split(r" ?[/,&] ?| or | and ", cell.lower().replace('"', "").strip(" *'.,:;()[]"))
    return words if all(map(ANSWER.fullmatch, words)) and len(words) < 10 else []


_ROLES = (
    Role("word", _answers_in, "answer word words", fit=lambda c, _: c.holds(_answers_in)),
    Role("date", read_date, "date", "day time", lambda c, _: c.holds(read_date)),
    Role("puzzle", is_puzzle, "puzzle", "day number"),
)
_FORMAT = TableFormat(
    _ROLES,
    holders=("answers", "history", "words", "solutions", "days", "data"),
    stored=frozenset({"version", "answers", "undated"}),
    limit=MAX_FILE_BYTES,
)


class _AnswerRow(NamedTuple):
    """A row that has answers."""

    row: TableRow
    words: list[str]


def read_history(
    path: PathLike, *, date_order: Order | None = None, date: DateLike | None = None
) -> History:
    """The answers in a file. `date_order` settles dates such as 01/02/2024.

    Words with no dates count as used before `date`, by default today, and say nothing of earlier
    days, unless they are every answer in order from the first.
    """
    table = read_table(path, _FORMAT)
    if table.document:
        return stored_history(table.document, table.name)
    check_count(len(table.rows), MAX_ROWS, "rows", table.name)
    months = _month_headings(table)
    columns = Columns(replace(table, rows=[row for row in table.rows if row.line not in months]))
    day = as_date(date)
    history, listed = _bare(columns, day) if columns.bare else _tabled(columns, date_order, day)
    kept = {entry.row.line for entry in listed} | {columns.header and columns.header.line}
    if skipped := [table.shown(row) for row in table.rows if row.line not in kept]:
        _log.info("%s: skipped %s.", table.name, listing(skipped))
    return history


def _month_headings(table: Table) -> set[int]:
    """The lines such as `March 2022`. A bare `March` is one only if it looks like another month."""
    found = ((row.line, _MONTH_HEADING.fullmatch(" ".join(row.cells))) for row in table.rows)
    names = [(line, match[1], match[2]) for line, match in found if match and month_of(match[1])]
    accepted = shipped_words("nyt-guesses")
    styles = {
        name.istitle() for _, name, year in names if not year and name.lower() not in accepted
    }
    return {line for line, name, year in names if year or name.istitle() in styles}


def _bare(columns: Columns, date: datetime.date) -> tuple[History, list[_AnswerRow]]:
    """Nothing but words. A row of them that is parted by spaces may be a sentence."""
    table, listed, others = columns.table, [], list[str]()
    for row in table.rows if columns.header is None else columns.rows():
        words = [word for cell in row.cells for word in _answers_in(cell)]
        strays = [x for x in row.cells if re.search(r"\w", x) and not _answers_in(x)]
        sentence = table.separator == SPACES and re.search(r"[^\W\d]", "".join(strays))
        if words and not sentence:
            listed.append(_AnswerRow(row, words))
            others += [quoted(stray) for stray in strays if not is_puzzle(stray)]
    if others:
        _log.info("%s: not taken as answers: %s.", table.name, listing(others))
    return _plain(table.name, listed, date), listed


def _tabled(
    columns: Columns, order: Order | None, date: datetime.date
) -> tuple[History, list[_AnswerRow]]:
    table, headed = columns.table, {column.heading.meaning: column for column in columns.all}
    parts = [headed[part] for part in ("year", "month", "day") if part in headed]
    columns.name(_ROLES[:1] if len(parts) == 3 and not table.chosen else _ROLES)
    columns.roles["date"] = columns.roles["date"] or parts * (len(parts) == 3)
    listed = []
    for row in columns.rows():
        if words := _answers_in(cell := columns.cell(row, "word")):
            listed.append(_AnswerRow(row, words))
        # A title, a total or a day left blank is skipped, but not a day that cannot be read.
        elif re.search(r"[^\W\d]{2}", cell) and read_date(columns.cell(row, "date")):
            raise table.error(row, f"{quoted(cell)} is no answer of five letters")
    numbered = _numbered_days(columns, listed)
    days = _days(columns, listed, numbered, order) if columns.roles["date"] else numbered
    if unused := columns.left_out:
        _log.info("%s: did not use column %s.", table.name, listing(unused))
    if not days:
        return _plain(table.name, listed, date), listed
    source = columns.cell(listed[0].row, "date") or columns.cell(listed[0].row, "puzzle")
    if is_puzzle(source) or source.isdecimal():
        _log.info("%s: %s was read as the day %s.", table.name, quoted(source), days[0])
    dated = [(entry, day) for entry, day in zip(listed, days, strict=True) if day]
    return _by_day(table, dated), [entry for entry, _ in dated]


def _days(
    columns: Columns,
    listed: Sequence[_AnswerRow],
    numbered: Sequence[datetime.date | None],
    order: Order | None,
) -> list[datetime.date | None]:
    """The days by their dates. A puzzle's number gives the year, or an order, and must agree."""
    cells = ["-".join(columns.cells(entry.row, "date")) for entry in listed]
    orders, days = orders_of(cells, order), list[datetime.date | None]()
    for entry, cell, due in zip(listed, cells, numbered or [None] * len(cells), strict=True):
        spelled = read_date(cell)
        if due and spelled and not spelled.whole:
            spelled = read_date(f"{spelled.text}/{due.year}")
        try:
            agrees = due and (not cell or (spelled and due in spelled.readings.values()))
            days.append(day := due if agrees else day_in(cell, orders))
        except InputError as error:
            raise columns.table.error(entry.row, str(error)) from None
        if due and day != due:
            raise columns.table.error(entry.row, f"its puzzle is that of {due}, and not of {day}")
    return days


def _numbered_days(columns: Columns, listed: Sequence[_AnswerRow]) -> list[datetime.date | None]:
    """The days by their puzzles' numbers, if some column has those. If not, none."""
    unnamed = (c for c in columns.unused if not c.heading.meaning and c.holds(is_puzzle))
    for column in columns.roles["puzzle"] or list(unnamed):
        numbers = [puzzle_number(entry.row.cell(column.place)) for entry in listed]
        if (first := _first_puzzle(columns, column, numbers, listed)) is not None:
            columns.roles["puzzle"] = [column]
            return [None if number is None else puzzle_date(number - first) for number in numbers]
    columns.roles["puzzle"] = []
    return []


def _first_puzzle(
    columns: Columns, column: Column, cells: Sequence[int | None], listed: Sequence[_AnswerRow]
) -> int | None:
    """The number that a column gives the first game, or None if its numbers are not of puzzles.

    They could as well count rows or uses, so the shipped answers are asked first.
    """
    real = shipped_words("nyt-history")
    numbered = [(n, entry.words) for n, entry in zip(cells, listed, strict=True) if n is not None]
    numbers, known = [n for n, _ in numbered], [(n, w) for n, w in numbered if n < len(real)]
    for first in (0, 1):
        if 2 * sum(real[n - first] in words for n, words in known) > len(known):
            return first
    dates = (read_date(cell) for each in columns.roles["date"] for cell in each.cells)
    if not numbers or any(date and date.whole for date in dates):
        return None
    chosen = any(role == "puzzle" for role, _ in columns.table.chosen)
    labelled = column.heading.meaning in ("puzzle", "day") or column.holds(lambda x: x[0].isalpha())
    named = column.heading.meaning or (columns.table.unit == "item" and not column.place)
    counts_rows = min(numbers) <= 1 and max(numbers) <= len(numbers)
    recent = not known and puzzle_date(max(numbers)) <= latest_day()
    return 0 if chosen or labelled or (named and not counts_rows) or recent else None


def _by_day(table: Table, dated: Sequence[tuple[_AnswerRow, datetime.date]]) -> History:
    found: dict[datetime.date, dict[str, None]] = {}
    last = latest_day()
    for entry, day in dated:
        if day < FIRST_DAY:
            raise table.error(entry.row, f"there was no game on {day}: it began on {FIRST_DAY}")
        if day > last:
            cure = "check the date, or remove the days to come"
            raise table.error(entry.row, f"the game of {day} has not been played yet: {cure}")
        found.setdefault(day, {}).update(dict.fromkeys(entry.words))
        if len(found[day]) > _MOST_IN_A_DAY:
            cure = "give each word the day on which it was played, or no date"
            raise table.error(entry.row, f"{day} has {len(found[day])} answers: {cure}")
    others = {day: tuple(words)[1:] for day, words in found.items() if len(words) > 1}
    if others:
        shared = listing(list(map(str, others)))
        _log.info("%s has more than one answer for %s: each counts as used.", table.name, shared)
    return History({day: next(iter(words)) for day, words in found.items()}, others=others)


def _plain(name: str, listed: Sequence[_AnswerRow], date: datetime.date) -> History:
    if not (words := [word for entry in listed for word in entry.words]):
        raise FileError(f"{name} holds no answers: expected words of five letters, a to z")
    played = (min(date, latest_day()) - FIRST_DAY).days + 1
    for ordered in (words, words[::-1]):
        if len(ordered) <= played and _is_the_calendar(ordered):
            _log.info("%s has no dates, so it was read as one answer a day from the first.", name)
            return History({puzzle_date(number): word for number, word in enumerate(ordered)})
    cure = "it looks like a list of possible answers, which is for --answers"
    if (count := len(set(words))) > played + _SPARE_ANSWERS:
        games = f"only {counted(played, 'day')} had been played by {date}"
        raise FileError(f"{name} has {count:,} different words, but {games}: {cure}")
    if set(words).issuperset(shipped_words("nyt2022-answers")):
        raise FileError(f"{name} has every classic answer, played or not: {cure}")
    return History(undated=dict.fromkeys(words, date - datetime.timedelta(1)))


def _is_the_calendar(words: list[str]) -> bool:
    """The classic list starts in the same way, and a list that leaves out repeats drifts late."""
    same = [word == real for word, real in zip(words, shipped_words("nyt-history"), strict=False)]
    return len(same) >= _SHORTEST_CALENDAR and sum(same) >= 0.99 * len(same) and same[-1]
