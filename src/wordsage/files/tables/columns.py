"""Which rows of a table are data, what each column holds, and which role it has."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from wordsage.errors import FileError, InputError, listing, quoted
from wordsage.files.limits import MAX_COLUMNS
from wordsage.files.tables.dates import find_date
from wordsage.files.tables.headings import Heading, heading_of
from wordsage.files.tables.numbers import is_number
from wordsage.files.tables.table import SPACES, Column, Role, Table, TableRow

_NO_VALUE = {"nan", "inf", "-inf", "infinity", "n/a", "#n/a", "null"}
_PUZZLE = re.compile(
    r"(?P<label>(?:wordle|day|puzzle|game) ?)?#?(\d[,.\s]\d{3}|\d{1,4})(?:\.0*|[ab)])?", re.I
)
_MOST_TITLES, _FIRST_CELLS, _SAMPLE = 20, 20, 500


def puzzle_number(cell: str) -> int | None:
    """Of `997`, `#1,281` or `Wordle 997`."""
    return int(re.sub(r"\D", "", found[2])) if (found := _PUZZLE.fullmatch(cell)) else None


def is_puzzle(cell: str) -> bool:
    return puzzle_number(cell) is not None


def is_value(cell: str) -> bool:
    """Whether `cell` is a number or a date, or stands for a missing one."""
    if cell.isalpha():
        return cell.lower() in _NO_VALUE
    return is_number(cell) or is_puzzle(cell) or cell.lower() in _NO_VALUE or bool(find_date(cell))


def counts_up(cells: Sequence[str]) -> bool:
    numbers = [number for number in map(puzzle_number, cells) if number is not None]
    return len(numbers) == len(cells) and all(b == a + 1 for a, b in pairwise(numbers))


class Columns:
    """A table's `titles`, its `header` if it has one, and `all` its columns.

    Once they are named, `roles` has the columns of each role, and `guessed` the roles that no
    heading plainly gave.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self.roles: dict[str, list[Column]] = defaultdict(list)
        self.guessed: set[str] = set()
        self.titles, self.header = ([], TableRow(0, table.keys)) if table.keys else _top(table)
        self._first = len(self.titles) + bool(self.header and not table.keys)
        headings = self.header.cells if self.header else ()
        samples: dict[int, list[str]] = defaultdict(list, {i: [] for i in range(len(headings))})
        step = len(table.rows) // _SAMPLE + 1
        for number, row in enumerate(self.rows()):
            for place, cell in enumerate(row.cells[:MAX_COLUMNS]):
                if cell and (number % step == 0 or len(samples[place]) < _FIRST_CELLS):
                    samples[place].append(cell)
        self.all = [
            Column(place, heading_of(headings[place]) if headings[place:] else Heading(), cells)
            for place, cells in sorted(samples.items())
        ]

    def rows(self) -> Iterator[TableRow]:
        """The rows of data. Files that were joined repeat their header."""
        header = self.header and self.header.cells
        return (row for row in islice(self.table.rows, self._first, None) if row.cells != header)

    @property
    def bare(self) -> bool:
        """Whether this is no table but a list, in which every cell is of a kind."""
        if self.table.chosen or self.table.keys or (self.header and self.header.cells[1:]):
            return False
        cells = [cell for column in self.all for cell in column.cells]
        alike = len({(len(cell), cell.isalpha()) for cell in cells}) == 1 and len(cells[0]) > 1
        apart = (c.holds(is_value) or c.holds(lambda cell: " " in cell) for c in self.all)
        return alike or len(self.all) < 2 or not any(apart)

    def name(self, roles: Sequence[Role]) -> None:
        """Give out the roles: as the person chose, then by heading, and last by type alone."""
        chosen, first = self._chosen(roles), roles[0]
        for find in (by_series, self._by_heading, _by_plain_heading, self._by_type):
            for role in roles:
                if role.name not in chosen and not self.roles[role.name]:
                    self._give(role, find(role, self.unused), spare=role is not first)
        if not self.roles[first.name]:
            raise self.refusal(f"no column holds the {first.name}", first.name)

    @property
    def unused(self) -> list[Column]:
        used = {column.place for columns in self.roles.values() for column in columns}
        return [column for column in self.all if column.place not in used]

    @property
    def left_out(self) -> list[str]:
        return [str(column) for column in self.unused if column.cells]

    def cells(self, row: TableRow, role: str) -> list[str]:
        return [row.cell(column.place) for column in self.roles[role]]

    def cell(self, row: TableRow, role: str) -> str:
        """The first cell of this role that is filled."""
        return next(filter(None, self.cells(row, role)), "")

    def refusal(self, problem: str, role: str, other_cure: str = "") -> FileError:
        columns = listing([str(column) for column in self.all], 12) or "empty"
        cure = f"name it with --columns {role}=HEADING or {role}=NUMBER{other_cure}"
        return FileError(f"{self.table.name}: {problem}. The columns are {columns}: {cure}")

    def _give(self, role: Role, found: list[Column], spare: bool) -> None:
        if found[1:] and found[0].heading.step is None and not role.several:
            rivals = " or ".join(map(str, found[:4]))
            problem = f"the {role.name} could be in column {rivals}"
            raise self.refusal(problem, role.name, f", or leave it out with {role.name}=" * spare)
        self.roles[role.name] = found
        if found and found[0].heading.meaning not in f"{role.means} {role.series}".split():
            self.guessed.add(role.name)

    def _by_heading(self, role: Role, free: list[Column]) -> list[Column]:
        """The plainest headings over the right type, and of those the meaning listed first."""

        def suits(column: Column) -> bool:
            _, meaning, plainly, step = column.heading
            if meaning not in role.meanings or step is not None or not column.holds(role.kind):
                return False
            if plainly or role.several:
                return plainly
            # `Scrabble score` only hints, so the column must look the part.
            return meaning in role.means.split() or not role.fit or bool(role.fit(column, self.all))

        def doubts(column: Column) -> tuple[int, ...]:
            text, meaning, plainly, _ = column.heading
            return () if role.several else (not plainly, role.meanings.index(meaning), "." in text)

        found = list(filter(suits, free))
        return [column for column in found if doubts(column) == min(map(doubts, found))]

    def _by_type(self, role: Role, free: list[Column]) -> list[Column]:
        unnamed = [column for column in free if column.cells and not column.heading.meaning]
        fits = [role.fit(column, self.all) if role.fit else 0 for column in unnamed]
        return [column for column, fit in zip(unnamed, fits, strict=True) if 0 < fit == max(fits)]

    def _chosen(self, roles: Sequence[Role]) -> set[str]:
        names = [role.name for role in roles]
        # An answer is a word, and people use either name.
        same = {"answer": "word", "word": "answer"}
        chosen = [(n if n in names else same.get(n, n), c) for n, c in self.table.chosen]
        self.roles.update({name: [] for name, _ in chosen})
        for name, given in chosen:
            if name not in names:
                raise InputError(f"--columns takes {', '.join(names)} here, not {quoted(name)}")
            found = [c for c in self.all if given and c.heading.text.lower() == given.lower()]
            if not found and (span := re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", given)):
                first, last = int(span[1]), int(span[2] or span[1])
                found = [c for c in self.all if first <= c.place + 1 <= last]
            if given and not found:
                raise self.refusal(f"there is no column {quoted(given)}", name)
            self.roles[name] += found
        return {name for name, _ in chosen}


def by_series(role: Role, free: list[Column]) -> list[Column]:
    for meaning in role.series.split():
        series = [c for c in free if c.heading.meaning == meaning and c.heading.step is not None]
        if series[1:] and any(column.holds(role.kind) for column in series):
            return sorted(series, key=lambda column: column.heading.step or 0)
    return []


def _by_plain_heading(role: Role, free: list[Column]) -> list[Column]:
    return [c for c in free if c.heading.plainly and c.heading.meaning in role.means.split()][:1]


def _top(table: Table) -> tuple[Sequence[TableRow], TableRow | None]:
    """The titles and the header: the row that has the most headings, or else the last title."""
    top = table.rows[:_MOST_TITLES]
    body = table.rows[len(table.rows) // 2 :: len(table.rows) // _SAMPLE + 1]
    width = max((len(row.cells) for row in body), default=0)
    sizes = {len(cell) for row in body for cell in row.cells if cell}
    known = [_headings_in(row, table, width, sizes, row.line == top[0].line) for row in top]
    if any(known):
        return top[: (place := known.index(max(known)))], top[place]
    shapes = {_shape(row) for row in body}
    unlike = [not _has_shape(row, shapes) and not _alike(row, body[-1]) for row in top]
    titles = top[: [*unlike, False].index(False)]
    valued = any(True in shape for shape in shapes) and table.separator != SPACES
    if titles and valued and _shape(titles[-1]) == (False,) * max(width, 2):
        return titles[:-1], titles[-1]
    return titles, None


def _headings_in(row: TableRow, table: Table, width: int, sizes: set[int], first: bool) -> int:
    """How many headings `row` has, if it could be a header. A title has some by chance."""
    # Turns may be headed 1, 2, 3.
    values = list(filter(is_value, row.cells[:MAX_COLUMNS]))
    turns = values[:3] == ["1", "2", "3"] and counts_up(values)
    headings = [heading_of(cell) for cell in row.cells[:MAX_COLUMNS] if cell and cell not in values]
    if len(row.cells) > MAX_COLUMNS or not headings or (values and not turns):
        return 0
    if any(each.text.lower() == name.lower() for each in headings for _, name in table.chosen):
        return MAX_COLUMNS
    # Among words of one length, `score` is just another word.
    even = len(sizes | {len(each.text) for each in headings}) == 1
    repeated = len(headings) > 1 and len(set(headings)) == 1
    if even and not (turns or repeated) and headings[0].text.lower() not in ("words", "guesses"):
        return 0
    known = [heading for heading in headings if heading.meaning]
    plain = [each.meaning for each in known if each.plainly or each.step is not None]
    if table.separator == SPACES:
        # A title is split at spaces too, so every part must be a heading.
        return len(known) if len(plain) == len(headings) <= width else 0
    leads = first and {"word", "answer", "guesses"} & set(plain)
    return len(known) if leads or (plain and 2 * len(known) >= len(headings)) else 0


def _shape(row: TableRow) -> tuple[bool, ...]:
    return tuple(map(is_value, row.cells[:MAX_COLUMNS]))


def _has_shape(row: TableRow, shapes: set[tuple[bool, ...]]) -> bool:
    """A row may fill cells that the others leave blank, such as the word of a day."""
    own = _shape(row)
    return own in shapes or any(True in shape and own[: len(shape)] == shape for shape in shapes)


def _alike(row: TableRow, model: TableRow) -> bool:
    """A word like the one below it is no title, even if its number is missing or mistyped."""
    tests = len, str.islower, str.isupper, str.isalpha
    pairs = ((a, b) for a, b in zip(row.cells, model.cells, strict=False) if a and not is_value(b))
    return any(all(test(a) == test(b) for test in tests) for a, b in pairs)
