"""Word lists and frequency lists: a table with a column of words, or else nothing but words."""

import logging
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordsage.errors import listing, quoted
from wordsage.files.limits import MAX_WORDS, check_count
from wordsage.files.tables.columns import Columns, counts_up, is_value
from wordsage.files.tables.dates import find_date
from wordsage.files.tables.headings import heading_of
from wordsage.files.tables.numbers import is_number, numbers_in
from wordsage.files.tables.split import in_bulk
from wordsage.files.tables.table import HUNSPELL, TYPED, Column, Role, Table, TableFormat, TableRow
from wordsage.game.spelling import Spelling

HEADING, NOT_A_WORD, OTHER_LENGTH = "a title or header", "not a word", "of another length"
DUPLICATE, TOTAL = "a duplicate", "a total"

_LISTED_WORD = re.compile(r"[^\s,;]+")
_QUOTED_WORD = re.compile(r"""[\[(]?["'“‘„](.+?)["'”’“][\])]?|\[?([^\W\d_]+)\]?""")
_DECIMAL = re.compile(r"-?\d*[.,]\d+")
_BULLET = re.compile(r"[-*•\[\]]|\d+[.)]")
_TITLE = re.compile("word|list|answer|guess|solution|dictionary|:$", re.IGNORECASE)
# Counts may fall by one over a few rows, but only numbering keeps that up.
_LONG_RUN = 10

_log = logging.getLogger("wordsage")
_Size = Callable[[str], int]


def _is_lettered(word: str) -> bool:
    """As `str.isalpha`, but with combining accents and vowel signs."""
    return word[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in set(word))


def _as_words(column: Column, columns: Sequence[Column]) -> int:
    """Letters say most, then that the cells differ, and then that they are of one length."""
    lettered, sizes = column.holds(_is_lettered), set(map(len, column.cells))
    varied, even = 2 * len(set(column.cells)) > len(column.cells), len(sizes) == 1 and sizes != {1}
    unfit = column.holds(lambda cell: " " in cell or find_date(cell) or _DECIMAL.fullmatch(cell))
    # The keys of a JSON mapping have no heading.
    keys = not column.heading.text and any(other.heading.text for other in columns)
    full = 2 * len(column.cells) > max(len(other.cells) for other in columns)
    if unfit or not full or not (lettered or even):
        return 0
    return 8 * lettered + 4 * varied + 2 * even + keys


def as_weights(column: Column, columns: Sequence[Column]) -> bool:
    """Whether these are numbers, and do not merely number the rows or the puzzles."""
    first, before = column.cells[:20], [c for c in columns if c.place < column.place and c.cells]
    if not column.holds(is_number) or all(cell.endswith(".") for cell in first):
        return False
    labelled = before and all(heading_of(x).meaning in ("puzzle", "day") for x in before[-1].cells)
    if labelled or any(other.holds(find_date) for other in columns):
        return False
    if len(first) >= _LONG_RUN:
        return not (counts_up(first) or counts_up(first[::-1]))
    # A few numbers that rise by one may be weights, if they follow the words and have no rival.
    rivals = sum(other.holds(is_number) for other in columns) > 1
    return not (len(first) > 2 and counts_up(first) and (rivals or not before))


_ROLES = (
    Role("word", _is_lettered, "word answer words", "guess guesses opener", _as_words),
    Role("weight", is_number, "weight frequency count", "score", as_weights),
)
ANSWER_LIST = TableFormat(_ROLES, ("answers", "solutions", "targets", "words"))
GUESS_LIST = TableFormat(_ROLES, ("guesses", "allowed", "accepted", "valid", "words"))


class ListedWord(NamedTuple):
    """A word as the file has it. No weight means that the row gives none."""

    row: TableRow
    word: str
    weight: float | None = None


@dataclass(frozen=True)
class WordFile:
    """Distinct, normalised words in the file's order, and their weights if it has any.

    `skipped` holds what was left out, by the reason. `notices` say what else a person should know.
    """

    table: Table
    words: dict[str, float | None]
    weighted: bool
    skipped: dict[str, list[ListedWord]]
    notices: Sequence[str]

    @property
    def words_skipped(self) -> int:
        reasons = NOT_A_WORD, OTHER_LENGTH, DUPLICATE
        return sum(len(self.skipped.get(why, ())) for why in reasons)

    def report(self) -> None:
        """Tell the user what was assumed, and what was skipped, a line a reason."""
        for notice in self.notices:
            _log.warning("%s: %s.", self.table.name, notice)
        for reason, entries in self.skipped.items():
            first, more = entries[0], len(entries) - 1
            others = f" and {more:,} more" if more else ""
            where = f"{quoted(first.word)} ({self.table.place(first.row)}){others}"
            _log.warning("%s: skipped %s: %s.", self.table.name, where, reason)


@in_bulk()
def words_in(table: Table, spelling: Spelling, length: int | None = None) -> WordFile:
    """The words of `table`: all of them, or those of one `length`."""
    skipped: dict[str, list[ListedWord]] = defaultdict(list)
    weighted, notices = False, []
    if table.separator == HUNSPELL:
        entries = [ListedWord(row, row.cells[0]) for row in table.rows]
    elif (columns := Columns(table)).bare:
        entries = _from_list(table, spelling.size, skipped)
    else:
        entries = _from_columns(columns, skipped)
        weighted, notices = bool(columns.roles["weight"]), list(_notices(columns))
    words = _gather(_only_words(entries, skipped), spelling, length, skipped)
    if table.separator == HUNSPELL:
        notices = [_stems_notice(entries, words)]
    return WordFile(table, words, weighted, {why: s for why, s in skipped.items() if s}, notices)


def _stems_notice(entries: list[ListedWord], words: Collection[str]) -> str:
    # Capitals cannot rule a stem out: German gives one to every noun.
    stems = {entry.word for entry in entries}
    names = sorted(s for s in stems if s.lower() in words and s.lower() not in stems)
    kept = f"; those with capitals, such as {quoted(names[0])}, are kept" if names else ""
    return f"read as a Hunspell dictionary, so the words are its stems, with no affixes{kept}"


def _notices(columns: Columns) -> Iterator[str]:
    if columns.left_out:
        yield f"did not use column {listing(columns.left_out)}"
    if "weight" in columns.guessed and (weights := columns.roles["weight"]):
        yield f"took column {weights[0]} for weights: if it is not, give --columns weight="


def _whole(row: TableRow) -> ListedWord:
    return ListedWord(row, " ".join(row.cells).strip())


def _from_columns(columns: Columns, skipped: dict[str, list[ListedWord]]) -> list[ListedWord]:
    columns.name(_ROLES)
    table, rows, word = columns.table, list(columns.rows()), columns.roles["word"][0].place
    skipped[HEADING] = [_whole(row) for row in columns.titles]
    for row in rows:
        if "\n" in row.cell(word):
            raise table.error(row, "a quotation mark is never closed")
    weighted = columns.roles["weight"]
    # In JSON, numbers before the words are their keys.
    if table.unit == "item" and "weight" in columns.guessed and weighted[0].place == 0:
        weighted.clear()
    if not weighted:
        return [ListedWord(row, row.cell(word)) for row in rows]
    place, heading, _ = weighted[0]
    given = [row for row in rows if row.cell(place)]
    for row in given:
        if not is_number(cell := row.cell(place)) or cell.startswith(("-", "−")):
            problem = "is negative" if is_number(cell) else "is not a number"
            problem = f"{quoted(cell)} {problem}, so {quoted(row.cell(word))} has no weight"
            raise table.error(row, f"{problem}: give it one, or 0 to make it only a guess")
        if columns.header and is_value(row.cell(len(columns.header.cells)) or "none"):
            cure = "put quotes round a number with a comma or a space in it"
            raise table.error(row, f"there are more cells than headings: {cure}")
    numbers = numbers_in(table, given, place, counts=heading.meaning == "count")
    weights = iter(numbers)
    entries = [ListedWord(r, r.cell(word), next(weights) if r.cell(place) else None) for r in rows]
    if len(numbers) > 2 and _is_total(entries[-1], sum(numbers[:-1])):
        skipped[TOTAL].append(entries.pop())
    return entries


def _is_total(last: ListedWord, others: float) -> bool:
    named = last.word.lower().rstrip(":") in ("", "total", "totals", "grand total", "sum")
    return named and math.isclose(last.weight or 0, others, rel_tol=1e-3)


def _from_list(table: Table, size: _Size, skipped: dict[str, list[ListedWord]]) -> list[ListedWord]:
    """Every word of a file that has no columns."""
    check_count(sum(len(row.cells) for row in table.rows), MAX_WORDS, "words", table.name)
    lines = [(row, words) for row in table.rows if (words := _words_of(row, table.separator))]
    check_count(sum(len(words) for _, words in lines), MAX_WORDS, "words", table.name)
    titles = _count_titles([words for _, words in lines], size)
    skipped[HEADING] = [_whole(row) for row, _ in lines[:titles]]
    lines = lines[titles:]
    if 2 * sum(len(words) > 1 for _, words in lines) < len(lines):
        # Where words come one a line, `ice cream` is a phrase and not two of them.
        sizes = {size(words[0]) for _, words in lines if len(words) == 1}
        lines = [(row, _phrase_or_words(row, words, size, sizes)) for row, words in lines]
    return [ListedWord(row, word) for row, words in lines for word in words]


def _words_of(row: TableRow, separator: str) -> Sequence[str]:
    """The words in a row, less bullets, quotation marks and a closing comment."""
    if all(map(str.isalnum, row.cells)):
        return row.cells
    if separator == TYPED:
        return [cell for cell in row.cells if cell]
    parts = _LISTED_WORD.findall(" ".join(row.cells).partition(" # ")[0])
    found = ((part, _QUOTED_WORD.fullmatch(part)) for part in parts if not _BULLET.fullmatch(part))
    return [(bare[1] or bare[2]) if bare else part for part, bare in found]


def _phrase_or_words(
    row: TableRow, words: Sequence[str], size: _Size, sizes: set[int]
) -> Sequence[str]:
    if len(words) == 1 or (len(sizes) == 1 and set(map(size, words)) == sizes):
        return words
    return words if "," in "".join(row.cells) else [" ".join(words)]


def _count_titles(lines: Sequence[Sequence[str]], size: _Size) -> int:
    """How many lines at the top are not part of the list."""
    count = 0
    while count < min(len(lines) - 1, 20) and _is_title(lines[count], lines[count + 1 :], size):
        count += 1
    return count


def _is_title(line: Sequence[str], below: Sequence[Sequence[str]], size: _Size) -> bool:
    # The lower half of the file shows what the list is like, whatever else is above it.
    typical = below[len(below) // 2 :][:1000]
    words = [word for each in typical for word in each]
    sizes = {size(word) for word in words}
    fits = all(size(word) in sizes for word in line)
    titled = bool(_TITLE.search(" ".join(line)))
    if len(line) > 1:
        if all(len(each) == 1 for each in typical):
            return titled or not fits
        return not fits and (titled or (len(sizes) == 1 and len(set(map(size, line))) > 1))
    if line[0].isalpha() and not any(c.isalpha() for each in below for c in "".join(each)):
        return True
    cased_apart = _case(line[0]) not in set(map(_case, words))
    heading = heading_of(line[0])
    if heading.plainly and heading.meaning in ("word", "words", "answer", "guess"):
        # `words` may be a word of the list. It is, where it stands in alphabetical order.
        every = [word.lower() for each in [line, *below] for word in each]
        return not fits or cased_apart or every != sorted(every)
    return not fits and (titled or (len(sizes) == 1 and cased_apart and not line[0].islower()))


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def _only_words(
    entries: list[ListedWord], skipped: dict[str, list[ListedWord]]
) -> list[ListedWord]:
    """In a list of mostly letters, `don't` and `42` are strays. Other lists allow any symbol."""
    lettered = [entry.word.isalpha() or _is_lettered(entry.word) for entry in entries]
    if 2 * sum(lettered) <= len(entries):
        lettered = [w.isprintable() and " " not in w and w != "" for _, w, _ in entries]
    strays = (entry for entry, ok in zip(entries, lettered, strict=True) if not ok)
    skipped[NOT_A_WORD] = [entry if entry.word else _whole(entry.row) for entry in strays]
    return [entry for entry, ok in zip(entries, lettered, strict=True) if ok]


def _gather(
    entries: list[ListedWord],
    spelling: Spelling,
    length: int | None,
    skipped: dict[str, list[ListedWord]],
) -> dict[str, float | None]:
    """Each word once. A repeated row counts once, but `The 5` and `the 70` add up."""
    normalised = spelling.normalise("\n".join(entry.word for entry in entries)).split("\n")
    words: dict[str, float | None] = {}
    seen = set()
    for entry, word in zip(entries, normalised, strict=False):
        if length is not None and len(spelling.split(word)) != length:
            skipped[OTHER_LENGTH].append(entry)
        elif word not in words:
            words[word] = entry.weight
        elif entry.weight is None or (word, entry.weight) in seen:
            skipped[DUPLICATE].append(entry)
        else:
            words[word] = (words[word] or 0) + entry.weight
        if entry.weight is not None:
            seen.add((word, entry.weight))
    return words
