"""A table, and what a format asks of one."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordsage.errors import FileError, InputError, quoted
from wordsage.files.atomic import PathLike
from wordsage.files.limits import MAX_FILE_BYTES
from wordsage.files.tables.headings import Heading

# What parts the cells, where that is no character. JSON and workbooks have `TYPED` cells.
TYPED, SPACES, HUNSPELL = "", " ", "hunspell"

Type = Callable[[str], object]
ColumnChoice = str | Mapping[str, str | int]


class TableRow(NamedTuple):
    """Cells without padding, and their place from 1. A row with a `fault` could not be split."""

    line: int
    cells: Sequence[str]
    fault: str | None = None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Column(NamedTuple):
    """`cells` are the first that are filled, and then a sample from the whole length."""

    place: int
    heading: Heading
    cells: list[str]

    def holds(self, kind: Type) -> bool:
        return 0 < len(self.cells) <= 2 * sum(map(bool, map(kind, self.cells)))

    def __str__(self) -> str:
        return f"{self.place + 1} ({quoted(self.heading.text or ''.join(self.cells[:1]), 20)})"


class Role(NamedTuple):
    """What a column is for. One of type `kind` takes it, if its heading has one of the meanings.

    A heading that plainly `means` it takes it whatever the type, so that its cells are reported;
    one that `may_mean` it does not. Failing those, the column that `fit` rates highest takes it.
    """

    name: str
    kind: Type
    means: str
    may_mean: str = ""
    fit: Callable[[Column, Sequence[Column]], int] | None = None
    # Whether it takes every such column, and whether it takes `Guess 1`, `Guess 2` and so on.
    several: bool = False
    series: str = ""

    @property
    def meanings(self) -> list[str]:
        return f"{self.means} {self.may_mean}".split()


class TableFormat(NamedTuple):
    """The first of `roles` is the one that a table must have.

    A JSON object may hold the table under one of `holders`, beside fields that every row `shares`.
    One with all the keys of `stored` is wordsage's own. A file of no `limit` is kept on disk.
    """

    roles: Sequence[Role]
    holders: Sequence[str] = ()
    shares: Sequence[str] = ()
    stored: frozenset[str] = frozenset()
    limit: int | None = MAX_FILE_BYTES


@dataclass(frozen=True)
class TableFile(os.PathLike[str]):
    """A file, with what `--columns` says of it."""

    path: PathLike
    columns: ColumnChoice

    def __fspath__(self) -> str:
        return os.fspath(self.path)

    __str__ = __fspath__

    @property
    def chosen(self) -> list[tuple[str, str]]:
        """Each role that is named, with its heading or number."""
        if isinstance(self.columns, Mapping):
            return [(role, str(column)) for role, column in self.columns.items()]
        parts = [part.partition("=") for part in re.split(r",(?=\s*\w+\s*=)", self.columns)]
        if not all(sign for _, sign, _ in parts):
            raise InputError(f"--columns takes ROLE=HEADING pairs, not {quoted(self.columns)}")
        return [(role.strip().lower(), column.strip()) for role, _, column in parts]


def with_columns(path: PathLike, columns: ColumnChoice | None) -> PathLike:
    return TableFile(path, columns) if columns else path


@dataclass(frozen=True)
class Table:
    """Every row that says something: titles and headers are kept, blanks and comments are not.

    Records of JSON have their `keys` apart. wordsage's own files have only a `document`.
    """

    name: str
    rows: Sequence[TableRow]
    separator: str
    unit: str = "line"
    keys: Sequence[str] = ()
    document: Any = None
    chosen: Sequence[tuple[str, str]] = ()

    def place(self, row: TableRow) -> str:
        return f"{self.unit} {row.line}"

    def error(self, row: TableRow, problem: str) -> FileError:
        return FileError(f"{self.name}, {self.place(row)}: {problem}")

    def shown(self, row: TableRow) -> str:
        return f"{quoted(' '.join(row.cells).strip())} ({self.place(row)})"
