"""From a file of any format to rows of cells."""

import gc
import io
import logging
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Any

from wordsage.errors import FileError, listing, printable, quoted
from wordsage.files.atomic import PathLike
from wordsage.files.limits import MAX_CELLS, MAX_FILE_BYTES, MAX_ROWS, check_count, check_size
from wordsage.files.spool import Spool
from wordsage.files.tables.headings import heading_of
from wordsage.files.tables.json_rows import JsonRows, is_json, is_json_lines, parsed, without_code
from wordsage.files.tables.table import TYPED, Table, TableFile, TableFormat, TableRow
from wordsage.files.tables.text_rows import text_rows, tidy
from wordsage.files.text import WESTERN, file_name, opened, text_blocks

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A workbook's XML is about this many times as long as its cells.
_XML = 8
_FAR_CELL = "a cell lies very far from the rest. Ctrl+End goes to it: delete it, or save as CSV"

_log = logging.getLogger("wordsage")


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
def read_table(
    path: PathLike, wanted: TableFormat, code_pages: Sequence[str] = (WESTERN,)
) -> Table:
    """The rows of a file, whose contents tell its format."""
    name = file_name(path)
    with opened(path, wanted.limit) as file:
        if file.peek().startswith((_ZIP, _OLD_EXCEL)):
            table = _workbook(file.read(MAX_FILE_BYTES + 1), name, wanted)
        else:
            table = split(text_blocks(file, name, wanted.limit, code_pages), name, wanted)
    return replace(table, chosen=path.chosen) if isinstance(path, TableFile) else table


def split(blocks: Iterator[str], name: str, wanted: TableFormat) -> Table:
    """The rows of text that comes in blocks of whole lines. The first block tells how."""
    start, records = without_code(next(blocks, ""), name), JsonRows(name, wanted)
    lines = enumerate(_lines(chain([start], blocks), name, wanted), 1)
    if is_json_lines(start):
        rows = _kept(records.of_lines(lines), name, wanted)
        return Table(name, rows, TYPED, keys=list(records.keys))
    if not is_json(start):
        separator, split_rows = text_rows(start, lines, name)
        return Table(name, _kept(split_rows, name, wanted), separator)
    for block in blocks:
        check_size(len(start := start + block), MAX_FILE_BYTES, name)
    document = parsed(start, name)
    if wanted.stored and isinstance(document, dict) and wanted.stored <= document.keys():
        return Table(name, [], TYPED, document=document)
    rows = _kept(records.of_document(document), name, wanted)
    return Table(name, rows, TYPED, "item", list(records.keys))


def _lines(blocks: Iterable[str], name: str, wanted: TableFormat) -> Iterator[str]:
    """Rows and cells are counted before they are made, which is slower by far."""
    for block in blocks:
        if wanted.limit:
            check_count(block.count("\n"), MAX_ROWS, "rows", name)
            check_count(sum(map(block.count, "\t;|,")), MAX_CELLS, "cells", name)
        yield from block.removesuffix("\n").split("\n")


def _kept(rows: Iterable[TableRow], name: str, wanted: TableFormat) -> Sequence[TableRow]:
    """In memory, where a broken row is an error, or else on disk, where it fails alone."""

    def counted() -> Iterator[TableRow]:
        for count, row in enumerate((row for row in rows if row.cells or row.fault), 1):
            if count > MAX_ROWS:
                check_count(count, MAX_ROWS, "rows", name)
            if row.fault and wanted.limit:
                raise FileError(f"{name}, line {row.line}: {row.fault}")
            yield row

    return list(counted()) if wanted.limit else Spool(counted(), TableRow._make)


def _workbook(data: bytes, name: str, wanted: TableFormat) -> Table:
    """The first sheet that has the wanted heading, or else the first that holds anything."""
    from python_calamine import CalamineError, CalamineWorkbook

    check_size(len(data), MAX_FILE_BYTES, name)
    try:
        if data.startswith(_ZIP):
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
            check_size(sum(part.file_size for part in parts) // _XML, MAX_FILE_BYTES, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in map(book.get_sheet_by_name, book.sheet_names) if sheet.height]
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, UnicodeError) as error:
        far = "Cell limit" in str(error)
        problem = _FAR_CELL if far else printable(str(error))
        raise FileError(f"{name} is no workbook that can be read: {problem}") from None
    if not sheets:
        return Table(name, [], TYPED)
    tops = [map(str, chain(*sheet.to_python(nrows=10))) for sheet in sheets]
    headed = [any(heading_of(x).meaning in wanted.roles[0].meanings for x in top) for top in tops]
    sheet = sheets.pop(headed.index(max(headed)))
    if sheets:
        others = listing([quoted(other.name) for other in sheets])
        _log.warning("%s: read the sheet %s, and not %s.", name, quoted(sheet.name), others)
    return Table(name, _kept(_sheet_rows(sheet, name), name, wanted), TYPED, "row")


def _sheet_rows(sheet: Any, name: str) -> Iterator[TableRow]:
    """Blank rows cost nothing, however far below them a stray cell lies."""
    margin, cells = [""] * sheet.start[1], 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        if row.count("") < len(row):
            check_count(cells := cells + len(row), MAX_CELLS, "cells", name)
            yield tidy(number, margin + [str(cell).removesuffix(".0") for cell in row])
