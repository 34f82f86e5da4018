"""Many games in one file: JSON Lines, a JSON list or CSV. A row that is broken fails alone."""

import csv
import logging
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from wordsage.errors import FileError, InputError, MarksError, listing, quoted
from wordsage.files.atomic import PathLike
from wordsage.files.dates import find_date
from wordsage.files.documents import DoubledKeyError, parse_json
from wordsage.files.limits import MAX_ROWS, check_count
from wordsage.files.text import file_name, read_lines, read_text
from wordsage.game.notation import parse_marks

# Each field with its other names, which are compared without spaces, hyphens and underscores.
_NAMES = {
    "guesses": "guesses words moves turns attempts",
    "answer": "answer target targetword secret secretword solution solutionword answerword word",
    "date": "date day",
    "id": "id name player",
    "hard": "hard hardmode",
    "mode": "mode",
    "won": "won win solved success",
}
_FIELD_OF = {name: field for field, names in _NAMES.items() for name in names.split()}
_NUMBERED_GUESS = re.compile(r"guess(\d{1,3})")
_CLUE = re.compile(r"[:=][^:=]+$")
_LINES_BEFORE_HEADINGS, _LONGEST_HEADER, _MOST_NOTED = 5, 100_000, 100
_WORD = re.compile(r"""[^\s,;|\[\]"']+""")
# A quoted cell may run over this many lines. Beyond that, its quote was never closed.
_LINES_IN_A_ROW = 200

_log = logging.getLogger("wordsage")

Line = tuple[int, str]
Game = dict[str, Any]


def read_games(path: PathLike) -> Iterator[Game]:
    """Each game's `row` with its `guesses`, `answer`, `date`, `mode` and `id`, or its `error`."""
    name, ignored = file_name(path), dict[str, None]()
    for count, (number, row) in enumerate(_rows(path, name), 1):
        check_count(count, MAX_ROWS, "games", name)
        fields = _fields(row, ignored) if isinstance(row, dict | list) else {}
        label = fields.get("id") if isinstance(fields.get("id"), int | None) else str(fields["id"])
        try:
            yield {"row": number, "id": label} | _game(row, fields)
        except InputError as error:
            yield {"row": number, "id": label, "error": str(error)}
    if ignored:
        _log.warning("%s: not used: %s.", name, listing([quoted(key) for key in ignored], 8))


def _rows(path: PathLike, name: str) -> Iterator[tuple[int, Any]]:
    lines = (line for line in enumerate(read_lines(path), 1) if line[1].strip())
    if not (first := list(islice(lines, _LINES_BEFORE_HEADINGS))):
        return
    opening = first[0][1].strip()
    if re.match(r"""\[\s*(\{|\[|$)|\{$|\{.*["']games["']\s*:\s*\[""", opening):
        whole = parse_json(read_text(path), name)
        games = whole.get("games", [whole]) if isinstance(whole, dict) else whole
        yield from enumerate(games if isinstance(games, list) else [whole], 1)
    elif any(text.lstrip().startswith(("{", "[")) for _, text in first):
        yield from ((number, _parsed(text)) for number, text in chain(first, lines))
    else:
        yield from _csv_rows(chain(first, lines), name)


def _parsed(text: str) -> object:
    try:
        return parse_json(text.strip().removesuffix(","), "")
    except DoubledKeyError as error:
        return InputError(str(error).removeprefix(": "))
    except FileError:
        return InputError(f"{quoted(text.strip())} is not valid JSON")


def _plain(key: object) -> str:
    return re.sub(r"[\s_-]", "", str(key).lower())


def _fields(row: dict[str, Any] | list[Any], ignored: dict[str, None]) -> dict[str, Any]:
    """A row under our names. Keys that mean nothing to us are added to `ignored`."""
    fields: dict[str, Any] = {}
    numbered = {}
    for key, value in row.items() if isinstance(row, dict) else [("guesses", row)]:
        field, value = _FIELD_OF.get(name := _plain(key)), None if value == "" else value
        if found := _NUMBERED_GUESS.fullmatch(name):
            numbered[int(found[1])] = value
        elif field and (field not in fields or name == field):
            fields[field] = value
        elif len(ignored) < _MOST_NOTED and name:
            ignored[str(key)] = None
    return fields | ({"guesses": [numbered[n] for n in sorted(numbered)]} if numbered else {})


def _game(row: object, fields: dict[str, Any]) -> Game:
    if not isinstance(row, dict | list):
        raise row if isinstance(row, InputError) else InputError(f"{quoted(row)} is no game")
    given, answer = fields.get("guesses"), fields.get("answer")
    moves = _WORD.findall(given) if isinstance(given, str) else given
    words = list(map(_word, moves)) if isinstance(moves, list) else []
    # A table pads a short game with blanks. One in the middle was a turn with no word.
    while words and not words[-1]:
        words.pop()
    if not words:
        raise InputError("it has no list of guesses")
    if not isinstance(answer, str | None):
        raise InputError(f"its answer, {quoted(answer)}, is no word")
    if answer is None and _plain(fields.get("won")) in ("false", "no", "0"):
        raise InputError("it was not won, so it needs its answer")
    hard = _plain(fields.get("hard")) in ("true", "yes", "1")
    mode = "hard" if hard else fields.get("mode") and _plain(fields["mode"])
    return {"guesses": words, "answer": answer, "date": _day(fields.get("date")), "mode": mode}


def _word(move: object) -> str:
    """What a model gave in place of a word is a bad move, not a broken row."""
    if isinstance(move, dict):
        move = move.get("guess", move.get("word", move))
    word = str("" if move is None else move).strip()
    with suppress(MarksError):
        if (marks := _CLUE.search(word)) and len(parse_marks(marks[0][1:])) == marks.start():
            return word[: marks.start()]
    return word


def _day(given: object) -> str | None:
    if given is None:
        return None
    spelled, _ = find_date(str(given).lower())
    if len(days := set(spelled.readings.values()) if spelled else set()) != 1:
        problem = "could be several days" if days else "is not a date"
        raise InputError(f"{quoted(given)} {problem}: write YYYY-MM-DD")
    return str(days.pop())


def _csv_rows(lines: Iterator[Line], name: str) -> Iterator[tuple[int, object]]:
    for _, header in islice(lines, _LINES_BEFORE_HEADINGS):
        separator = max(",;\t", key=header.count)
        headings = next(csv.reader([header.strip()[:_LONGEST_HEADER]], delimiter=separator), [])
        names = list(map(_plain, headings))
        if any(
            _FIELD_OF.get(each) == "guesses" or _NUMBERED_GUESS.fullmatch(each) for each in names
        ):
            break
    else:
        raise FileError(f"{name} is not JSON, and a table of games needs a column headed guesses")
    last = len(headings) - 1
    for number, cells in _records(lines, separator):
        if cells is None:
            yield number, InputError("a quote is not closed")
        elif any(cells[last + 1 :]) and _FIELD_OF.get(names[last]) != "guesses":
            yield number, InputError("it has more cells than headings: put its guesses in quotes")
        elif any(cells):
            yield (
                number,
                dict(zip(headings, [*cells[:last], " ".join(cells[last:]).strip()], strict=False)),
            )


def _records(lines: Iterator[Line], separator: str) -> Iterator[tuple[int, list[str] | None]]:
    ahead: deque[Line] = deque()
    while True:
        ahead.extend(islice(lines, _LINES_IN_A_ROW - len(ahead)))
        if not ahead:
            return
        number, texts = ahead[0][0], (text for _, text in ahead)
        reader = csv.reader(texts, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            cells, used = [cell.strip() for cell in next(reader)], reader.line_num
        except csv.Error:
            cells, used = None, 1
        for _ in range(used):
            ahead.popleft()
        yield number, cells
