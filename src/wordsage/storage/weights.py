"""Files of letter weights: one set, or the population that an evolution has reached."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from wordsage.game.errors import FileError, quoted
from wordsage.game.spelling import Spelling
from wordsage.storage.atomic import PathLike, write_atomically
from wordsage.storage.decoding import file_name, read_text
from wordsage.storage.json_rows import parse_json
from wordsage.storage.numbers import is_number
from wordsage.storage.tables import Row, Table, parse_table

Weights = dict[str, float]

FORMAT, VERSION = "wordsage-weights", 1

_PYTHON_KEY = re.compile(r"'(\w)'(?=\s*:)")
_ASSIGNMENT = re.compile(r"^ *(\w) *[:=] *", re.MULTILINE)


def read_weights(path: PathLike, spelling: Spelling) -> Weights:
    """The one set of weights in a file. Of an evolution, that is the best."""
    members, _ = _read(path, spelling, ["weights"])
    if len(members) > 1:
        raise FileError(f"{file_name(path)} holds {len(members)} sets of weights: keep one")
    return members[0]


def read_population(path: PathLike, spelling: Spelling) -> tuple[list[Weights], dict[str, Any]]:
    """Every set of weights in a file, and the whole record if an evolution wrote it."""
    return _read(path, spelling, ["population"])


def write_weights(path: PathLike, weights: Mapping[str, float], **record: object) -> None:
    """Write `weights`, and after them whatever else `record` holds."""
    fields = {"format": FORMAT, "version": VERSION, "weights": weights, **record}
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in fields.items())
    write_atomically(path, "{\n" + ",\n".join(lines) + "\n}\n")


def _read(
    path: PathLike, spelling: Spelling, keys: Collection[str]
) -> tuple[list[Weights], dict[str, Any]]:
    name = file_name(path)
    # Weights are often pasted from Python, or typed as `a = 0.4`.
    text = _ASSIGNMENT.sub("\\1\t", _PYTHON_KEY.sub(r'"\1"', read_text(path)))
    record = _record(text, name)
    table = parse_table(text, name, keys=[key for key in keys if key in record] or ["weights"])
    members = _in_columns(table, spelling) or _in_rows(table, spelling)
    return members, record


def _record(text: str, name: str) -> dict[str, Any]:
    if FORMAT not in text or not isinstance(record := parse_json(text, name), dict):
        return {}
    if record.get("version") != VERSION:
        version = quoted(record.get("version"))
        raise FileError(f"{name} has weights of version {version}: it needs a newer wordsage")
    return record


def _in_columns(table: Table, spelling: Spelling) -> list[Weights]:
    """A header of letters, and under it a row for each set of weights."""
    for at, header in enumerate(table.rows[:20]):
        columns = {i: cell for i, cell in enumerate(header.cells) if _is_letter(cell, spelling)}
        if sum(map(str.isalpha, columns.values())) > 2 and (rows := table.rows[at + 1 :]):
            letters = _letters(table, [header] * len(columns), list(columns.values()), spelling)
            values = [table.numbers(rows, column) for column in columns]
            return [dict(zip(letters, row, strict=True)) for row in zip(*values, strict=True)]
    return []


def _in_rows(table: Table, spelling: Spelling) -> list[Weights]:
    """A row for each letter, with its weight in a column beside it."""

    def count(column: int, test: Any) -> int:
        return sum(bool(test(row.cell(column))) for row in table.rows[:1000])

    at = max(range(4), key=lambda c: count(c, lambda cell: len(cell) == 1 and not cell.isdigit()))
    beside = max(
        [at + 1, *range(at)], key=lambda column: 2 * count(column, is_number) > count(at, len)
    )
    rows = [row for row in table.rows if _is_letter(row.cell(at), spelling)]
    if not rows:
        raise FileError(f"{table.name} holds no letter weights: give each letter and its number")
    letters = _letters(table, rows, [row.cell(at) for row in rows], spelling)
    for letter, row in zip(letters, rows, strict=True):
        if not is_number(cell := row.cell(beside)):
            raise table.error(
                row, f"the weight of {quoted(letter)} is not a number: {quoted(cell)}"
            )
    return [dict(zip(letters, table.numbers(rows, beside), strict=True))]


def _is_letter(cell: str, spelling: Spelling) -> bool:
    return len(spelling.normalise(cell)) == 1


def _letters(table: Table, rows: Sequence[Row], cells: list[str], spelling: Spelling) -> list[str]:
    letters: dict[str, None] = {}
    for row, letter in zip(rows, map(spelling.normalise, cells), strict=True):
        if letter in letters:
            raise table.error(row, f"the letter {quoted(letter)} is given twice")
        letters[letter] = None
    return list(letters)
