"""Marks and clues as people write them."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from wordsage.errors import MarksError, quoted
from wordsage.game.arguments import described
from wordsage.game.marks import GREEN, GREY, YELLOW, Clue
from wordsage.game.shared import SHARED

MarksLike = str | Sequence[int]

MAX_CLUE_CHARACTERS: int = SHARED["MAX_CLUE_CHARACTERS"]
BLACK = "⬛"

_SPELLINGS = {GREY: "0bBxX-._⬜⬛◻◼□■", YELLOW: "1yY🟨🟦🟪", GREEN: "2gG🟩🟧"}
MARK_OF = {symbol: mark for mark, symbols in _SPELLINGS.items() for symbol in symbols}
_SHORT_CODE = re.compile(
    r":(?:large_)?(white|black|yellow|blue|purple|green|orange)_(?:large_)?square:",
    re.IGNORECASE | re.ASCII,
)
_SQUARE_OF: dict[str, str] = SHARED["SQUARE_OF"]
_RUN = re.compile(r"\[[^\[\]]{0,99}\]|[^\s\[\]]+")
# No marks are this much shorter than their word, so this `=` is one of Nerdle's tiles.
_EQUATION = re.compile(r"(?![0-9]+=)[-+*/0-9]{4,8}=-?[0-9]{1,3}")
_FILLER = re.compile(r"[\s,\[\]\ufe0e\ufe0f\u200b]")


def expand_short_codes(text: str) -> str:
    """Turn chat short codes such as `:green_square:` back into squares."""
    return _SHORT_CODE.sub(lambda found: _SQUARE_OF[found[1].lower()], text)


def parse_marks(marks: MarksLike, length: int | None = None) -> str:
    """Digits for marks in any notation: `00210`, `bbgyb`, `--gy-`, squares, `[0, 0, 2, 1, 0]`."""
    if not isinstance(marks, Iterable):
        raise MarksError(f"{described(marks)} is not marks: write them as text, such as '00210'")
    text = marks if isinstance(marks, str) else " ".join(map(str, marks))
    if len(text) == length and not text.strip(GREY + YELLOW + GREEN):
        return text
    if len(text) > MAX_CLUE_CHARACTERS:
        raise MarksError(f"{quoted(text)} is too long to be marks")
    symbols = _FILLER.sub("", expand_short_codes(text))
    for symbol in symbols:
        if symbol not in MARK_OF:
            raise MarksError(
                f"{quoted(symbol)} in {quoted(text)} is not a mark: "
                "use 0 or B for grey, 1 or Y for yellow, 2 or G for green"
            )
    if not symbols or (length is not None and len(symbols) != length):
        wanted = length or "one a letter"
        raise MarksError(f"{quoted(text)} has {len(symbols)} marks, and the game needs {wanted}")
    return "".join(MARK_OF[symbol] for symbol in symbols)


def is_blacked_out(marks: str) -> bool:
    """Whether unread marks are all black squares, with which Quordle fills a solved board."""
    return set(_FILLER.sub("", marks)) == {BLACK}


def split_row(text: str, length: int) -> list[str]:
    """Each board's unread marks. Commas or spaces part them, or else they are cut every `length`.

    What has too few marks or too many is kept, for `parse_marks` to refuse.
    """
    # A comma within brackets belongs to one board's marks: [0,0,2,1,0].
    slots = re.split(r",(?![^\[\]]{0,99}\])", text)
    return [board for slot in slots for board in _cut(slot.strip(), length)]


def _cut(slot: str, length: int) -> list[str]:
    runs = [_FILLER.sub("", run) for run in _RUN.findall(expand_short_codes(slot))]
    symbols = "".join(runs)
    if len(symbols) <= length:
        return [slot]
    # Spaces may stand between single marks, and then they say nothing of the boards.
    runs = [symbols] if all(len(run) <= 1 for run in runs) else runs
    boards: list[str] = []
    for run in filter(None, runs):
        step = len(run) if len(run) % length else length
        boards += (run[first : first + step] for first in range(0, len(run), step))
    return boards


def split_clue(text: str) -> tuple[str, str]:
    """The word and the unread marks of `word:marks` or `word=marks`. An equation alone has none."""
    if len(text) > 32 * MAX_CLUE_CHARACTERS:
        raise MarksError(f"{quoted(text)} is too long to be a clue")
    if _EQUATION.fullmatch(text.strip()):
        return text.strip(), ""
    # The last separator counts, because a list of sums has '=' and ':' among its letters.
    found = re.fullmatch(r"(.+)[:=]([^:=]*)", expand_short_codes(text).strip(), re.DOTALL)
    if not found:
        raise MarksError(f"{quoted(text)} is not a clue: write word:marks, as in raise:00210")
    return found[1].strip(), found[2]


def as_pair(clue: object) -> tuple[str, Any]:
    """The word and the unread marks of a clue, which is text or a pair already."""
    if isinstance(clue, str):
        return split_clue(clue)
    if isinstance(clue, tuple) and len(clue) == 2 and isinstance(clue[0], str):
        return clue
    raise MarksError(
        f"{described(clue)} is not one clue: give each as an argument of its own, "
        "written word:marks as in raise:00210"
    )


def parse_clue(text: str) -> Clue:
    word, marks = split_clue(text)
    return Clue(word, parse_marks(marks))
