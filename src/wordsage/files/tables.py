"""Tables as people save them, and CSV that is safe to open in a spreadsheet."""

import csv
import gc
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final, NamedTuple

from wordsage.errors import FileError, quoted
from wordsage.files.json_rows import json_rows
from wordsage.files.limits import MAX_CELLS, MAX_ROWS, MAX_WORDS, check_count
from wordsage.files.numbers import decimal_mark, is_number, parse_number
from wordsage.files.text import WESTERN

JSON, SPACES = "json", " "

_SEPARATORS = "\t;|,"
_JSON_START = re.compile(
    r"""(?:\s*+//.*+)*+\s*+(?:\{\s*+(?:["}]|//|'?[^\s']++'\s*:|\w++\s*:)|\[\s*+(?:["{\[\]]|//|\d+\s*,))"""
)
_DECLARED = re.compile(r'\s*+"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_COMMENT = re.compile(r"^ *+(?:#++ |#$|// |#[^\W\d][^\n ,;]*+ ).*", re.MULTILINE)
# What a program has round its list: `WORDS = [`, `const words: string[] = new Set([` and so on.
_CODE_BEFORE = re.compile(
    r"""(?:\s*+(?:(?://|# ).*+|/\*[\s\S]*?\*/|["']use strict["'];?))*+\s*+"""
    r"(?:(?:(?:\w[\w\[\]]*+ ++){0,4}[\w.$]++ *+(?::[^=\n]{1,60}+)?=|export default)\s*+)?"
    r"""(?:(?:new )?[\w.]++\(\s*+)?(?=[\[{]|\(\s*+["'])"""
)
_CODE_AFTER = re.compile(
    r"(?: as const)?(?:[\s);]|(?://|# ).*+|(?:export default|module\.exports =) \w++)*+"
)
_NEXT_LIST = re.compile(r"[\]}][\s);,]{1,20}+(?:\w++ ){0,3}[\w$]++ *+= *+[\[{]")
_PYTHON_COMMENT = re.compile(r"""(?<=[\s,\[{])# [^\n"]*+$""", re.MULTILINE)
# `crane: 12`, `crane=12` and `crane (12)`.
_PAIR = re.compile(
    r" *+([^\W\d_]++) *+(?:[:=][ \t]*+([-+.,]?\d[\d.,eE%+-]*?)[,;]?|\((\d[\d.,%]*+)\)) *+"
)
_SPACED_CELL = re.compile(r'"([^"]*)"(?![^ \t])|([^ \t]+)')
_RULE = re.compile(r":?-{3,}:?")
_RISKY = re.compile(r"[\x00-\x1f\x85\u2028\u2029;|]|^#|^//")
# Leading apostrophes count too, so that adding one can always be undone.
_FORMULA = re.compile(r"'*+[\s\x00-\x1f]*+[-=+@＝＋－＠]")


class Row(NamedTuple):
    """Cells without their padding, and their line in the file (in JSON, their item), from 1."""

    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    """Every row that says something: titles and headers are kept, blanks and comments are not."""

    name: str
    rows: Sequence[Row]
    separator: str
    code_page: str = WESTERN

    def place(self, row: Row) -> str:
        return f"{'item' if self.separator == JSON else 'line'} {row.line}"

    def error(self, row: Row, problem: str) -> FileError:
        return FileError(f"{self.name}, {self.place(row)}: {problem}")

    def numbers(self, rows: Sequence[Row], column: int, *, counts: bool = False) -> list[float]:
        """One column of `rows` as finite numbers. In `counts`, 1.200 is twelve hundred."""
        texts = [row.cell(column) for row in rows]
        if all(text.isdecimal() and len(text) < 20 for text in texts):
            return list(map(float, texts))
        mark = decimal_mark(texts, self.separator, counts and self.separator != JSON)
        values = []
        for row, text in zip(rows, texts, strict=True):
            if mark is None and ("." in text or "," in text) and is_number(text):
                fix = "drop the thousands separator, or give a decimal fewer or more digits"
                raise self.error(row, f"{quoted(text)} could be a decimal or thousands: {fix}")
            if (value := parse_number(text, mark or ".")) is None:
                raise self.error(row, _no_number(text))
            values.append(value)
        return values


@contextmanager
def in_bulk() -> Iterator[None]:
    """Pause the cycle collector. Rows hold no cycles, and rescanning them doubles the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@in_bulk()
def parse_table(text: str, name: str, *, keys: Collection[str] = ()) -> Table:
    """Rows from JSON, or from text split at tabs, semicolons, pipes, commas or else spaces.

    `name` stands for the text in messages. `keys` say where a JSON object may hold the table.
    """
    check_count(text.count("\n"), MAX_ROWS, "rows", name)
    check_count(sum(map(text.count, _SEPARATORS)), MAX_CELLS, "cells", name)
    text = _without_code(text, name)
    if _JSON_START.match(text):
        return Table(name, _tidy(enumerate(json_rows(text, name, keys), 1)), JSON)
    if declared := _DECLARED.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    lines = (_COMMENT.sub("", text) if "#" in text or "//" in text else text).split("\n")
    lines = lines if declared else _with_pairs_split(lines)
    separator = declared[1] if declared and declared[1] != '"' else _separator(lines)
    _check_cells(lines, separator, name)
    split = _spaced(lines) if separator == SPACES else _delimited(lines, separator, name)
    return Table(name, _tidy(split), separator)


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """`rows`, header included, as CSV. Text that a spreadsheet would run gets an apostrophe."""
    table = [[_as_text(cell) for cell in row] for row in rows]
    # Quotes keep line ends, other countries' separators and comment marks inside their cells.
    risky = any(isinstance(cell, str) and _RISKY.search(cell) for row in table for cell in row)
    text = io.StringIO()
    quoting: Final = csv.QUOTE_NONNUMERIC if risky else csv.QUOTE_MINIMAL
    csv.writer(text, lineterminator="\n", quoting=quoting).writerows(table)
    return text.getvalue()


def _without_code(text: str, name: str) -> str:
    """The list or object that `text` assigns, if it is pasted code. Lines keep their numbers."""
    if not (before := _CODE_BEFORE.match(text)):
        return text
    if "=" in before[0]:
        if _NEXT_LIST.search(text, before.end()):
            raise FileError(f"{name} holds several lists: keep one in a file")
        text = before[0] + _PYTHON_COMMENT.sub("", text[before.end() :])
    if text[before.end()] == "(":
        if "=" not in before[0]:
            return text
        # A tuple is a list in round brackets.
        text = f"{before[0]}[{']'.join(text[before.end() + 1 :].rsplit(')', 1))}"
    end = max(text.rfind("]"), text.rfind("}")) + 1
    value = text[before.end() : end if _CODE_AFTER.fullmatch(text, end) else None]
    if re.match(r"""\{\s*+["']""", value) and value.endswith("}") and ":" not in value:
        # Python writes a set in braces, and Java an array.
        value = f"[{value[1:-1]}]"
    return "\n" * before[0].count("\n") + value


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _no_number(text: str) -> str:
    if not is_number(text):
        return f"{quoted(text)} is not a number" if text else "a number is missing"
    return f"{quoted(text)} has another decimal mark than the rest: use one throughout"


def _with_pairs_split(lines: list[str]) -> list[str]:
    """Where most lines give a word its number with no usual separator, put a tab between them."""
    sample = _sample(lines)
    if 2 * sum(bool(_PAIR.fullmatch(line)) for line in sample) <= len(sample):
        return lines
    pairs = map(_PAIR.fullmatch, lines)
    return [
        f"{pair[1]}\t{pair[2] or pair[3]}" if pair else re.sub("[:=]", "\t", line, count=1)
        for line, pair in zip(lines, pairs, strict=True)
    ]


def _sample(lines: Sequence[str]) -> list[str]:
    filled = [line for line in lines if line.strip()]
    return [line[:2000] for line in filled[:: len(filled) // 200 + 1]]


def _separator(lines: Sequence[str]) -> str:
    """The separator of the table's body, which is the lines that are punctuated like most."""
    sample = [_without_own_marks(line) for line in _sample(lines)]
    marks = [[m for m in _SEPARATORS if m in line] or [SPACES] * (" " in line) for line in sample]
    # Titles come first, so they lose a tie.
    usual = Counter(map(tuple, filter(None, reversed(marks)))).most_common(1)
    if not usual or (present := list(usual[0][0])) == [SPACES]:
        return SPACES
    from clevercsv import Detector

    body = (line for line, own in zip(sample, marks, strict=True) if own in (present, []))
    dialect = Detector().detect("\n".join(body), delimiters=present)
    return dialect.delimiter if dialect and dialect.delimiter else SPACES


def _without_own_marks(line: str) -> str:
    """`line` less what is quoted, and the commas of `crane 0,5` or `March 3, 2024 | crane`."""
    line = re.sub(r'"[^"\t]*"', "text", line).strip(" ")
    if re.search("[\t;|].", line):
        line = line.replace(", ", " ")
    return re.sub(r"(?<=\d),(?=\d)", "", line) if re.search("[ \t;|].", line) else line


def _check_cells(lines: Sequence[str], separator: str, name: str) -> None:
    """Count the cells before making them, which is slower by far."""
    if separator == SPACES:
        widths = [len(line.split(None, MAX_WORDS)) for line in lines]
    else:
        widths = [line.count(separator) for line in lines]
    check_count(max(widths), MAX_WORDS, "words on one line", name)
    check_count(sum(widths), MAX_CELLS, "cells", name)


def _spaced(lines: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(lines, 1):
        if " " in line or "\t" in line or '"' in line:
            yield number, [inside or bare for inside, bare in _SPACED_CELL.findall(line)]
        else:
            yield number, [line]


def _delimited(lines: list[str], separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    # Counts from a corpus come unquoted, and the quotation mark is one of their words.
    bare = separator == "\t" and any('"' in line.split("\t") for line in lines if '"' in line)
    reader = csv.reader(
        (f"{line}\n" for line in [*lines, ""]),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if bare else csv.QUOTE_MINIMAL,
    )
    number = 1
    try:
        for cells in reader:
            # An open quote swallows the last, empty line, or else whole rows up to the next quote.
            spanned = reader.line_num - number
            swallowed = spanned > 1 and any(cell.count(separator) >= spanned for cell in cells)
            if swallowed or (cells and reader.line_num > len(lines)):
                raise FileError(f"{name}, line {number}: a quotation mark is never closed")
            yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        problem = "a cell is too long, or a quotation mark is never closed"
        raise FileError(f"{name}, line {number}: {problem}") from None


def _tidy(split: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows = []
    for number, cells in split:
        if "".join(cells).isalnum() and all(cells):
            rows.append(Row(number, tuple(cells)))
            continue
        tidy = [cell if cell.isalnum() else _plain(cell.strip()) for cell in cells]
        while tidy and not tidy[-1]:
            tidy.pop()
        # A Markdown table has a rule under its header.
        if tidy and not (len(tidy) > 1 and all(_RULE.fullmatch(c) for c in tidy if c)):
            rows.append(Row(number, tuple(tidy)))
    return rows


def _plain(cell: str) -> str:
    """`cell` without the guards that keep it text in a spreadsheet: `'=1+2` and `="007"`."""
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell
