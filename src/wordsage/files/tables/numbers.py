"""Numbers as spreadsheets write them: 1200, 1,200.5, 1.200,5, 1 200, 12%, 1.2E+03."""

import math
import re
from collections.abc import Sequence

from wordsage.errors import quoted
from wordsage.files.tables.table import TYPED, Table, TableRow

_SPACES = " \xa0\u2009\u202f'’_"
_NUMBER = re.compile(
    rf"(?P<sign>[-+−]?)(?P<digits>[.,]?[0-9](?:[0-9]|[.,{_SPACES}](?=[0-9])){{0,400}}[.,]?)"
    r"(?P<exponent>[eE][-+]?[0-9]{1,4})?\s?(?P<percent>%?)"
)
# Western groups of three, or Indian groups of two before the last three.
_GROUPED = re.compile(rf"[1-9][0-9]{{0,2}}([.,{_SPACES}])(?:[0-9]{{2,3}}\1)*[0-9]{{3}}")
_NARROW = str.maketrans("０１２３４５６７８９．，％－", "0123456789.,%-")
_OTHER_MARK = {".": ",", ",": "."}


def is_number(text: str) -> bool:
    """Whether `text` is a number under either decimal mark."""
    return text.isdecimal() or any(parse_number(text, mark) is not None for mark in ".,")


def parse_number(text: str, decimal_mark: str = ".") -> float | None:
    """The finite value of `text`, or None if it has none under this decimal mark."""
    if not (found := _NUMBER.fullmatch(text if text.isascii() else text.translate(_NARROW))):
        return None
    whole, _, fraction = found["digits"].partition(decimal_mark)
    if whole and not whole.isdecimal():
        if not (grouped := _GROUPED.fullmatch(whole)):
            return None
        whole = whole.replace(grouped[1], "")
    if fraction and not fraction.isdecimal():
        return None
    value = float(f"{whole}.{fraction}{found['exponent'] or ''}")
    value *= -1 if found["sign"] in ("-", "−") else 1
    return (value / 100 if found["percent"] else value) if math.isfinite(value) else None


def numbers_in(
    table: Table, rows: Sequence[TableRow], column: int, counts: bool = False
) -> list[float]:
    """One column of `rows` as finite numbers. In `counts`, 1.200 is twelve hundred."""
    texts = [row.cell(column) for row in rows]
    if all(text.isdecimal() and len(text) < 20 for text in texts):
        return list(map(float, texts))
    mark = _decimal_mark(texts, table.separator, counts and table.separator != TYPED)
    values = []
    for row, text in zip(rows, texts, strict=True):
        if not is_number(text):
            raise table.error(row, f"{quoted(text)} is not a number")
        if mark is None and ("." in text or "," in text):
            cure = "drop the thousands separator, or give a decimal fewer or more digits"
            raise table.error(row, f"{quoted(text)} could be a decimal or thousands: {cure}")
        if (value := parse_number(text, mark or ".")) is None:
            raise table.error(row, f"{quoted(text)} has another decimal mark than the rest")
        values.append(value)
    return values


def _decimal_mark(texts: Sequence[str], separator: str, counts: bool) -> str | None:
    """The decimal mark of a column, or None if its values could mean two things, as 1,200 can.

    `separator` is the file's, which hints at its country. `counts` are known to be whole.
    """
    marked = [text for text in texts if ("." in text or "," in text) and is_number(text)]
    for text in marked:
        readable = [mark for mark in ".," if parse_number(text, mark) is not None]
        if len(readable) == 1:
            return readable[0]
    if not marked:
        return "."
    # Every marked value now has the shape 1,200 or 1.200.
    mark = "," if "," in marked[0] else "."
    if counts or (mark == "," and separator == ","):
        return _OTHER_MARK[mark]
    if len(marked) == len(texts) or (mark == "." and separator != ";"):
        return mark
    # A spreadsheet that shows 700 with no decimals would not pad 1.2 to 1.200.
    return _OTHER_MARK[mark] if any(text.endswith("0") for text in marked) else None
