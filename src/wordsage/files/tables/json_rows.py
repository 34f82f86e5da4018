"""JSON, JSON Lines and lists pasted from a program, as rows. A cell holds any list as JSON."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from wordsage.errors import FileError, listing, quoted
from wordsage.files.documents import DoubledKeyError, parse_json
from wordsage.files.limits import MAX_COLUMNS, MAX_ROWS, check_count
from wordsage.files.tables.headings import heading_of
from wordsage.files.tables.table import TableFormat, TableRow
from wordsage.files.tables.text_rows import COMMENT, Lines, tidy

JsonRow = dict[str, Any]

_JSON_START = re.compile(
    r"""(?:\s*+(?://|# ).*+)*+\s*+"""
    r"""(?:\{\s*+(?:["}]|//|'?[^\s']++'\s*:|\w++\s*:)|\[\s*+(?:["'{\[\]]|//|\d+\s*,))"""
)
# What a program has round its list: `WORDS = [`, `const words: string[] = new Set([` and so on.
_CODE_BEFORE = re.compile(
    r"""(?:\s*+(?:(?://|# ).*+|/\*[\s\S]*?\*/|["']use strict["'];?))*+\s*+"""
    r"(?:(?:\w[\w\[\]]*+ ++){0,4}[\w.$]++ *+(?::[^=\n]{1,60}+)?=|export default)\s*+"
    r"""(?:(?:new )?[\w.]++\(\s*+)?(?=[\[{]|\(\s*+["'])"""
)
_NEXT_LIST = re.compile(r"[\]}][\s);,]{1,20}+(?:\w++ ){0,3}[\w$]++ *+= *+[\[{]")
_PYTHON_COMMENT = re.compile(r"""(?<![^\s,\[{])# [^\n"]*+$""", re.MULTILINE)
_PYTHON_CONSTANT = re.compile(r"(?<=[:,\[] )(?:True|False|None)(?=\s*+[,}\]])")

_log = logging.getLogger("wordsage")


def is_json(text: str) -> bool:
    return bool(_JSON_START.match(text))


def is_json_lines(text: str) -> bool:
    """Whether lines each open a value, and the first is not the start of a longer one."""
    lines = [line for line in text.split("\n", 20)[:20] if line.strip() and not COMMENT.match(line)]
    first = re.sub(r'//[^"]*$', "", "".join(lines[:1])).rstrip()
    opens = first.endswith((*"[{,",)) and sum(map(first.count, "[{")) > sum(map(first.count, "]}"))
    return 1 < len(lines) <= 2 * sum(is_json(x) and x[0] in "[{" for x in lines) and not opens


def without_code(text: str, name: str) -> str:
    """The list or object that `text` assigns, if it is pasted code. Lines keep their numbers."""
    if not (before := _CODE_BEFORE.match(text)):
        return text
    if _NEXT_LIST.search(text, before.end()):
        raise FileError(f"{name} holds several lists: keep one in a file")
    value = _PYTHON_COMMENT.sub("", text[before.end() :])
    value = value[: value.rfind("]})"["[{(".index(value[0])]) + 1] or value
    # Python writes a tuple in round brackets and a set in braces, as Java does an array.
    if value[0] == "(" or (value[0] == "{" and ":" not in value):
        value = f"[{value[1:-1]}]"
    return "\n" * before[0].count("\n") + value


def parsed(text: str, name: str = "") -> Any:
    """The value of JSON, or of what Python prints."""
    plain = _PYTHON_CONSTANT.sub(lambda found: found[0].lower().replace("none", "null"), text)
    return parse_json(_PYTHON_COMMENT.sub("", plain) if text[:1] == "#" else plain, name)


def list_in(cell: str) -> list[Any] | None:
    """The list that a cell holds as JSON or as Python prints it, if it does."""
    try:
        return parsed(cell) if cell[:1] == "[" and cell[-1] == "]" else None
    except FileError:
        return None


class JsonRows:
    """Makes rows, and gathers the `keys` of any records among them."""

    def __init__(self, name: str, wanted: TableFormat) -> None:
        self.name, self.wanted = name, wanted
        self.keys: dict[str, int] = {}
        self._reported: list[str] = []

    def of_lines(self, lines: Lines) -> Iterator[TableRow]:
        for number, line in lines:
            if not line.strip() or COMMENT.match(line):
                continue
            try:
                value = parsed(line.strip().removesuffix(","))
            except DoubledKeyError as error:
                yield TableRow(number, [], str(error).removeprefix(": "))
            except FileError:
                yield TableRow(number, [], f"{quoted(line.strip())} is not valid JSON")
            else:
                wraps = isinstance(value, dict) and self._holder(value)
                for item in self._items(value) if wraps else [value]:
                    yield self._row(number, item)

    def of_document(self, document: Any) -> Iterator[TableRow]:
        return (self._row(number, item) for number, item in enumerate(self._items(document), 1))

    def _row(self, number: int, item: Any) -> TableRow:
        if not isinstance(item, dict):
            if self.keys and not self.wanted.limit:
                return TableRow(number, [], f"{quoted(item)} is no record, as those before it are")
            return tidy(number, list(map(_cell, item if isinstance(item, list) else [item])))
        fields = {self.keys.setdefault(key, len(self.keys)): v for key, v in _flattened(item)}
        check_count(len(self.keys), MAX_COLUMNS, "different keys", self.name)
        return TableRow(number, [_cell(fields.get(place)) for place in range(len(self.keys))])

    def _items(self, value: Any) -> Iterable[Any]:
        """What the rows are: a list's items, one record, what a wrapper holds, or a mapping."""
        check_count(len(value), MAX_ROWS, "items", self.name)
        if isinstance(value, list):
            # [{"holly": "2025-10-28"}, {"spasm": "2025-10-03"}] is a mapping too.
            single = all(isinstance(item, dict) and len(item) == 1 for item in value)
            if not single or any(map(self._is_record, value[:20])):
                return value
            return [row for item in value for row in self._mapped(item)]
        if self._is_record(value) and not self._holder(value):
            return [value]
        lists = [key for key, item in value.items() if isinstance(item, list | dict) and item]
        lone = len(lists) == 1 and _is_table(value[lists[0]])
        tables = lists if lone else [key for key in lists if self._has_records(value[key])]
        named = len(tables) == 1 and not re.search(r"\d", tables[0])
        if not (holder := self._holder(value) or (named and tables[0])):
            return self._mapped(value)
        shared = {k: v for k, v in value.items() if heading_of(k).meaning in self.wanted.shares}
        others = [key for key in (value if lone else lists) if key != holder and key not in shared]
        self._report(others, f"only {quoted(holder)} is read")
        return (shared | x if isinstance(x, dict) else x for x in self._items(value[holder]))

    def _mapped(self, mapping: JsonRow) -> Iterator[Any]:
        """Each key beside its value, or beside each of its values. In a set, it stands alone."""
        if all(isinstance(item, bool) or item in (None, "", {}) for item in mapping.values()):
            self._report([key for key, item in mapping.items() if item is False], "marked false")
            yield from ([] if item is False else [key] for key, item in mapping.items())
            return
        for key, item in mapping.items():
            if isinstance(item, list) and all(str(each).isalpha() for each in item):
                if item and not self.wanted.roles[0].kind(_cell(item)):
                    raise FileError(f"{self.name} holds several lists: keep one in a file")
                item = _cell(item or None)
            for each in item if isinstance(item, list) else [item]:
                if isinstance(each, dict):
                    yield {"": key, **each}
                else:
                    yield [key, *(each if isinstance(each, list) else [each])]

    def _holder(self, value: JsonRow) -> str | None:
        tables = {key.lower(): key for key, item in value.items() if isinstance(item, list | dict)}
        found = next((tables[key] for key in self.wanted.holders if key in tables), None)
        # A word of a list may be called `words`, and a record may have `data` of its own.
        alike = len(tables) == len(value) > 1 and all(isinstance(v, dict) for v in value.values())
        own = found and heading_of(found).meaning == "" and self._is_record(value)
        return None if alike or own else found

    def _has_records(self, value: Any) -> bool:
        return isinstance(value, list) and isinstance(value[0], dict) and self._is_record(value[0])

    def _is_record(self, value: JsonRow) -> bool:
        role = self.wanted.roles[0]
        meanings = role.meanings + role.series.split()
        return len(value) <= MAX_COLUMNS and any(
            heading_of(key).meaning in meanings
            and isinstance(x, str | list)
            and (x == [] or role.kind(_cell(x)))
            for key, x in _flattened(value)
        )

    def _report(self, keys: list[str], reason: str) -> None:
        # Every line of a log may skip the same keys.
        if keys and keys != self._reported:
            self._reported = keys
            _log.warning("%s: skipped %s: %s.", self.name, listing([*map(quoted, keys)], 3), reason)


def _is_table(value: object) -> bool:
    """Whether this may be a whole table, rather than the days or fields of one word."""
    if isinstance(value, dict):
        return not any(heading_of(key).plainly for key in value) or len(value) > 10
    return isinstance(value, list) and (len(value) > 3 or not re.match(r"\W*\d", _cell(value)))


def _flattened(record: JsonRow, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        # A browser stores each record as text.
        if isinstance(value, str) and value.startswith('{"'):
            with suppress(FileError):
                value = parsed(value)
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else json.dumps(value, ensure_ascii=False)
