"""CSV that is safe to open in a spreadsheet, and the way back from its guards."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Final

_RISKY = re.compile(r"[\x00-\x1f\x85\u2028\u2029;|]|^#|^//")
# Leading apostrophes count too, so that adding one can always be undone.
_FORMULA = re.compile(r"'*+[\s\x00-\x1f]*+[-=+@＝＋－＠]")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """`rows`, header included, as CSV. Text that a spreadsheet would run gets an apostrophe."""
    table = [[_guarded(cell) for cell in row] for row in rows]
    # Quotes keep line ends, other countries' separators and comment marks inside their cells.
    risky = any(isinstance(cell, str) and _RISKY.search(cell) for row in table for cell in row)
    text = io.StringIO()
    quoting: Final = csv.QUOTE_NONNUMERIC if risky else csv.QUOTE_MINIMAL
    csv.writer(text, lineterminator="\n", quoting=quoting).writerows(table)
    return text.getvalue()


def unguarded(cell: str) -> str:
    """`cell` without what keeps it text in a spreadsheet: `'=1+2` and `="007"`."""
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
