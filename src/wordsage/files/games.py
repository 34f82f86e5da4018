"""Logs of many games, a game a row. A row that is broken fails alone."""

import datetime
import logging
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from wordsage.errors import FileError, InputError, counted, listing, quoted
from wordsage.files.game_cells import (
    Ending,
    Played,
    count_in,
    marks_in,
    mode_in,
    moves_in,
    result_in,
    yes_or_no,
)
from wordsage.files.tables.columns import Columns, is_puzzle, is_value, puzzle_number
from wordsage.files.tables.dates import Order, day_in, find_date, orders_of, read_date
from wordsage.files.tables.table import Column, Role, Table, TableFormat, TableRow
from wordsage.game.rules import Mode

_log = logging.getLogger("wordsage")


def _is_word(cell: str) -> bool:
    return " " not in cell and cell[:1] != "[" and len(cell) > 1 and not count_in(cell)


def _is_moves(cell: str) -> bool:
    return not count_in(cell) and not find_date(cell[:12]) and bool(moves_in(cell))


def _is_several_words(cell: str) -> bool:
    sizes = [len(word) for word, _ in moves_in(cell) if word.isalpha()]
    return len(sizes) > 1 and 3 * sizes.count(sizes[-1]) > 2 * len(sizes)


def _is_marks(cell: str) -> bool:
    return len(marks_in(cell)) > 2 and not count_in(cell)


def _is_outcome(cell: str) -> bool:
    return yes_or_no(cell) is not None or result_in(cell) is not None


def _as_guesses(column: Column, _: Sequence[Column]) -> bool:
    return column.holds(_is_several_words) and not column.holds(_is_marks)


def _as_marks(column: Column, _: Sequence[Column]) -> bool:
    return column.holds(_is_marks) and not column.holds(is_value)


def _as_results(column: Column, _: Sequence[Column]) -> bool:
    return column.holds(lambda cell: result_in(cell) in ("won", "lost"))


_ROLES = (
    Role(
        "guesses",
        _is_moves,
        "guesses words chat guess",
        fit=_as_guesses,
        series="guess word guesses other",
    ),
    Role("marks", _is_marks, "marks", "result", _as_marks, series="marks result"),
    Role("date", read_date, "date", "day time", lambda column, _: column.holds(find_date)),
    Role("won", _is_outcome, "won result", fit=_as_results, several=True),
    Role("lost", _is_outcome, "lost"),
    Role("count", count_in, "taken", "guesses result score", several=True),
    Role("cap", str.isdecimal, "cap"),
    Role("hard", _is_outcome, "hard"),
    Role("mode", mode_in, "", "mode hard"),
    Role("puzzle", is_puzzle, "", "puzzle"),
    Role("answer", _is_word, "answer word"),
    Role("id", bool, "id player", several=True),
    Role("group", bool, ""),
)
GAMES = TableFormat(
    _ROLES,
    holders=("games", "states", "results", "reviews", "episodes", "data"),
    shares=("hard", "mode", "cap", "player"),
    limit=None,
)


class Logged(NamedTuple):
    """What a row says of its game. Nothing in it has been checked against anything else.

    `marks` has each guess's, or else nothing in their place. `counts` are the guesses said to be
    taken, and None among them is a loss. A `stamped` date is the local day of a moment in UTC.
    """

    guesses: list[str]
    marks: list[str]
    answer: str | None
    results: set[Ending]
    counts: list[int | None]
    cap: int | None
    mode: Mode | None
    date: datetime.date | None
    stamped: bool
    puzzle: int | None


class GameLog:
    """A table's rows as games. `by` is the heading or number of a column that groups them."""

    def __init__(self, table: Table, length: int, order: Order | None, by: str | None) -> None:
        self._length, self._columns = length, Columns(table)
        if not next(self._columns.rows(), None):
            raise FileError(f"{table.name} holds no games")
        self._columns.table = replace(table, chosen=[*table.chosen, *[("group", by or "")]])
        self._name_columns(bare=self._columns.header is None and not table.chosen)
        dates = (self._columns.cell(row, "date") for row in self._columns.rows())
        self._orders = orders_of(dates, order) if self._columns.roles["date"] else ()
        if unused := [str(column) for column in self._columns.unused if column.cells]:
            _log.warning("%s: did not use column %s.", table.name, listing(unused, 8))
        if unplayed := sum(map(self._is_unplayed, self._columns.rows())):
            _log.warning("%s: skipped %s with no game.", table.name, counted(unplayed, "day"))
        self._count = sum(1 for _ in self._columns.rows()) - unplayed
        if not self._count:
            raise FileError(f"{table.name} holds no games: no row has any guesses")

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[TableRow]:
        return (row for row in self._columns.rows() if not self._is_unplayed(row))

    def labels(self, row: TableRow) -> dict[str, Any]:
        """Its `id`, and its `group` if games are grouped."""
        label = self._columns.cell(row, "id")
        number = self._columns.table.keys and re.fullmatch(r"0|[1-9]\d{0,14}", label)
        group = {"group": self._columns.cell(row, "group")} if self._columns.roles["group"] else {}
        return {"id": int(label) if number else label or None} | group

    def game(self, row: TableRow) -> Logged:
        """Raises an `InputError` if a cell that bears on the game cannot be read."""
        if row.fault:
            raise InputError(row.fault)
        moves, date = self._moves(row), self._columns.cell(row, "date")
        counts = [*self._read(row, "count", lambda x: count_in(x) or _lost(x), "count of guesses")]
        results = {*self._read(row, "won", _outcome, "result")}
        results |= {"lost" for lost in self._read(row, "lost", yes_or_no, "yes or no") if lost}
        hard = (
            "hard" if yes else "normal" for yes in self._read(row, "hard", yes_or_no, "yes or no")
        )
        modes: list[Any] = [*self._read(row, "mode", mode_in, "mode"), *hard]
        caps = [*self._read(row, "cap", puzzle_number, "number"), *(cap for _, cap, _ in counts)]
        day = day_in(date, self._orders) if date else None
        moment = (spelled := read_date(date)) and spelled.moment
        return Logged(
            [word for word, _ in moves],
            self._marks(row, moves),
            self._columns.cell(row, "answer") or None,
            results,
            [taken for taken, _, _ in counts],
            next(filter(None, caps), None),
            "hard" if any(star for *_, star in counts) else next(iter(modes), None),
            moment.astimezone().date() if moment and day == moment.date() else day,
            bool(moment),
            puzzle_number(self._columns.cell(row, "puzzle")),
        )

    def _name_columns(self, bare: bool) -> None:
        columns, roles = self._columns, self._columns.roles
        sample = [row for row in islice(columns.rows(), 200) if row.cells]
        # With no headings, a row of words is a game, unless its answer stands at both ends.
        long = [row.cells for row in sample if row.cells[1:]]
        words = bare and not any(c.holds(is_value) or _as_guesses(c, ()) for c in columns.all)
        if words and 2 * sum(cells[0] != cells[-1] for cells in long) > len(sample):
            roles["guesses"] = columns.all
            return
        numbered = any(c.heading.meaning == "guesses" and c.holds(count_in) for c in columns.all)
        if numbered and not any(_as_guesses(c, ()) or c.heading.step for c in columns.all):
            raise columns.refusal("it has the number of guesses, and not the words", "guesses")
        columns.name(_ROLES)
        first, *others = roles["guesses"]
        if not others and first.heading.meaning == "guess" and first.holds(_is_word):
            raise columns.refusal("it has a guess a row, and needs a game a row", "guesses")
        # A column that no heading vouches for must be borne out by the games.
        games = [(row, [w.lower() for w, _ in self._moves(row, lenient=True)]) for row in sample]

        def answers(column: Column) -> bool:
            return any([row.cell(column.place).lower()] == words[-1:] for row, words in games)

        def counts(column: Column) -> bool:
            cells = ((row.cell(column.place), len(words)) for row, words in games)
            return 2 * sum(x == str(n) or not x.isdecimal() for x, n in cells) >= len(games)

        if not roles["answer"] and "answer" not in dict(columns.table.chosen):
            roles["answer"] = [c for c in columns.unused if not c.heading.meaning and answers(c)]
        roles["count"] = [c for c in roles["count"] if c.heading.meaning != "score" or counts(c)]

    def _is_unplayed(self, row: TableRow) -> bool:
        said = {*map(result_in, self._columns.cells(row, "won"))}
        dated = said & {"unplayed", "over", "unfinished"} or self._columns.cell(row, "date")
        return (
            bool(dated)
            and not said & {"won", "lost"}
            and not any(
                re.search(r"\w", cell)
                for cell in [
                    *self._columns.cells(row, "guesses"),
                    *self._columns.cells(row, "count"),
                ]
                if cell != "0"
            )
        )

    def _moves(self, row: TableRow, lenient: bool = False) -> list[Played]:
        columns, header = self._columns.roles["guesses"], self._columns.header
        cells = self._columns.cells(row, "guesses")
        if header and (beyond := row.cells[len(header.cells) :]):
            if columns[-1].place < len(header.cells) - 1 and not lenient:
                raise InputError("it has more cells than headings: put its guesses in quotes")
            cells = [" ".join([*cells, *beyond])]
        if cells[1:]:
            moves = [(moves_in(f'["{c}"]' if c.isalpha() else c) or [("", "")])[0] for c in cells]
        else:
            moves = moves_in(cells[0])
        # A table pads a short game with blanks. One in the middle was a turn with no word.
        while moves and moves[-1][0].strip("-_") in ("", "nan", "NA"):
            moves.pop()
        if not lenient and (not moves or count_in(cells[0])):
            raise InputError(f"it has no list of guesses{', only their number' * bool(moves)}")
        return moves

    def _marks(self, row: TableRow, moves: Sequence[Played]) -> list[str]:
        """A column of marks has those of every guess that could get any, or else of the last."""
        cells, size = [*filter(None, self._columns.cells(row, "marks"))], self._length
        if not cells:
            return [marks for _, marks in moves]
        # A spreadsheet drops the zeros that a number starts with.
        flat = "".join(marks_in(cell.zfill(size) if cell.isdecimal() else cell) for cell in cells)
        rows = [flat[at : at + size] for at in range(0, len(flat), size)]
        whole = [turn for turn, (word, _) in enumerate(moves) if len(word) == size]
        for turns in (range(len(moves)), whole, whole[-1:]):
            if len(flat) == size * len(turns):
                given = dict(zip(turns, rows, strict=True))
                return [given.get(turn, "") for turn in range(len(moves))]
        if flat or not self._columns.cell(row, "answer"):
            guesses = counted(len(moves), "guess", "guesses")
            raise InputError(f"{quoted(' '.join(cells))} is not the marks of {guesses}")
        return [marks for _, marks in moves]

    def _read(
        self, row: TableRow, role: str, read: Callable[[str], Any], what: str
    ) -> Iterator[Any]:
        for cell in self._columns.cells(row, role):
            if (value := read(cell)) is not None:
                yield value
            elif re.search(r"\w", cell) and cell.lower() not in (
                "null",
                "none",
                "nan",
                "na",
                "n/a",
            ):
                cure = f"if its column means something else, give --columns {role}="
                raise InputError(f"{quoted(cell)} is no {what}: {cure}")


def _outcome(cell: str) -> Ending | None:
    return result_in(cell) if (won := yes_or_no(cell)) is None else "won" if won else "lost"


def _lost(cell: str) -> tuple[None, None, bool] | None:
    return (None, None, False) if result_in(cell) == "lost" else None
