"""Files of letter weights: one set, or the population that an evolution has reached."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from wordsage.errors import FileError, quoted
from wordsage.files.atomic import PathLike, write_atomically
from wordsage.files.documents import versioned
from wordsage.files.tables.columns import Columns
from wordsage.files.tables.numbers import is_number, numbers_in
from wordsage.files.tables.split import read_table
from wordsage.files.tables.table import Role, Table, TableFormat, TableRow
from wordsage.files.text import file_name
from wordsage.files.word_lists import as_weights
from wordsage.game.spelling import Spelling

Weights = dict[str, float]

FORMAT, VERSION = "wordsage-weights", 1
MAX_BYTES = 64 * 2**20


class _Recorded(msgspec.Struct):
    weights: Weights
    others: list[Weights] = []


class Population(NamedTuple):
    """Sets of weights, and the whole record if wordsage wrote the file."""

    members: list[Weights]
    record: dict[str, Any]


def read_weights(path: PathLike, spelling: Spelling) -> Weights:
    """The one set of weights in a file. Of an evolution, that is the best."""
    members, record = read_population(path, spelling)
    if len(members) > 1 and not record:
        raise FileError(f"{file_name(path)} holds {len(members)} sets of weights: keep one")
    return members[0]


def read_population(path: PathLike, spelling: Spelling) -> Population:
    def is_letter(cell: str) -> bool:
        return spelling.size(cell) == 1

    # Digits are letters in some games, but a column of other signs is likelier.
    roles = (
        Role(
            "letter",
            is_letter,
            "letter",
            fit=lambda c, _: c.holds(is_letter) * (2 * (not c.holds(is_number)) + (not c.place)),
        ),
        Role("weight", is_number, "weight frequency count", "score", as_weights),
    )
    wanted = TableFormat(
        roles, ("weights", "population"), stored=frozenset({"format", "version"}), limit=MAX_BYTES
    )
    table = read_table(path, wanted)
    if table.document:
        found = versioned(table.document, _Recorded, VERSION, table.name)
        return Population([found.weights, *found.others], table.document)
    return Population(_in_columns(table, spelling) or [_in_rows(table, roles, spelling)], {})


def write_weights(path: PathLike, weights: Mapping[str, float], **record: object) -> None:
    """Write `weights` and the rest of a `record`, whose `others` are further sets of weights."""
    fields = {"format": FORMAT, "version": VERSION, "weights": weights, **record}
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in fields.items())
    write_atomically(path, "{\n" + ",\n".join(lines) + "\n}\n")


def _in_columns(table: Table, spelling: Spelling) -> list[Weights]:
    """A header of letters, and under it a row for each set of weights."""
    for at, header in enumerate([TableRow(1, table.keys), *table.rows[:50]]):
        columns = {i: cell for i, cell in enumerate(header.cells) if spelling.size(cell) == 1}
        if sum(map(str.isalpha, columns.values())) > 2 and (rows := table.rows[at:]):
            letters = _letters(table, [(header, cell) for cell in columns.values()], spelling)
            values = [numbers_in(table, rows, column) for column in columns]
            return [dict(zip(letters, row, strict=True)) for row in zip(*values, strict=True)]
    return []


def _in_rows(table: Table, roles: Sequence[Role], spelling: Spelling) -> Weights:
    """A row for each letter, with its weight."""
    if len((columns := Columns(table)).all) < 2:
        raise FileError(f"{table.name} holds no letter weights: give each letter and its number")
    columns.name(roles)
    if not columns.roles["weight"]:
        raise columns.refusal("no column holds the weights", "weight")
    rows = [row for row in columns.rows() if roles[0].kind(columns.cell(row, "letter"))]
    letters = _letters(table, [(row, columns.cell(row, "letter")) for row in rows], spelling)
    for letter, row in zip(letters, rows, strict=True):
        if not is_number(cell := columns.cell(row, "weight")):
            problem = f"the weight of {quoted(letter)} is not a number: {quoted(cell)}"
            raise table.error(row, problem)
    weights = numbers_in(table, rows, columns.roles["weight"][0].place)
    return dict(zip(letters, weights, strict=True))


def _letters(table: Table, cells: Sequence[tuple[TableRow, str]], spelling: Spelling) -> list[str]:
    letters: dict[str, None] = {}
    for row, cell in cells:
        if (letter := spelling.normalise(cell)) in letters:
            raise table.error(row, f"the letter {quoted(letter)} is given twice")
        letters[letter] = None
    return list(letters)
