"""The grid of squares that people share after a game."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from wordsage.errors import MarksError, quoted
from wordsage.game.boards import Boards
from wordsage.game.marks import Clue
from wordsage.game.notation import expand_short_codes, parse_marks
from wordsage.game.position import Position
from wordsage.game.shared import SHARED

MAX_SHARE_CHARACTERS: int = SHARED["MAX_SHARE_CHARACTERS"]

SQUARES = str.maketrans("012", "⬜🟨🟩")
_HIGH_CONTRAST_SQUARES = str.maketrans("012", "⬜🟦🟧")
# Squares of no theme are matched too, so that they are refused rather than passed over.
_SQUARE = re.compile("[⬜⬛◻◼□■🟥-🟫]")
_HEADER = re.compile(
    r"""
    \b (?: (?P<name> word(?:le|sage) ) | nerdle | primel )
    (?P<label> (?: (?! wordle | nerdle | primel ) [^\d\n] ){0,20}? )
    (?: (?P<number> \d{1,2} [,.'’\s] \d{3} | \d{1,5} ) (?P<aside> [^\d\n]{1,20}? ) )?
    (?: \d{1,4} | x ) / \d{1,4}
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Not part of a date, nor WordleBot's marks out of 99.
_SCORE = re.compile(r"(?<![\w/])(\d\d?\d?|[xX])/(?!99)(\d\d?\d?)(?![\d/])(\\?\*)?")
# Other games borrow the name, and count their own days: Not Wordle 22, Wordle (ES) #22.
_FLAG = "🇦-🇿"
_PLAIN_LABEL = re.compile(rf"(?:[^\w{_FLAG}]|_|\bno\b|\bnumber\b|\bpuzzle\b)+", re.IGNORECASE)
_TITLED_ASIDE = re.compile(rf"[A-Z{_FLAG}]|\(\w")
_WORD_BEFORE = re.compile(rf"([#@]?[\w'’]*[^\W\d_]|[{_FLAG}]+)(?:-|[^\S\n]*)\Z")
_NO_TITLE = re.compile(r"[#@].*|nyt|(?:ny)?times|my|(?:to|yester)day['’]?s", re.IGNORECASE)
_OTHER_SITE = re.compile(r"wordle[\w-]{0,40}(?:\.[a-z]{2,40}){1,3}", re.ASCII)
_LONGEST_WORD: int = SHARED["LONGEST_WORD"]
# Digits of other scripts, their thousands sign, and the marks of direction that come with them.
_LOCAL_DIGIT = re.compile(r"[^\D0-9]|[٬\u200e\u200f\u061c]")
# A line of talk may have a square as an ornament.
_ORNAMENT = 1


@dataclass(frozen=True)
class Share:
    """The marks of each row, and what the header said, if there was one.

    `number` is that of the New York Times's puzzle. `doubt` says so where that was a judgement.
    """

    marks: tuple[str, ...]
    number: int | None = None
    max_guesses: int | None = None
    hard: bool = False
    doubt: str | None = field(default=None, compare=False)


def share_text(
    position: Position, number: int | None = None, *, high_contrast: bool = False, over: bool = True
) -> str:
    """A header and a row of squares for each clue. `number` is that of a daily puzzle.

    A game that is not `over` has no score yet.
    """
    title = "wordsage" if number is None else f"Wordle {number:,}"
    score = len(position.clues) if position.won and position.turns_left >= 0 else "X"
    score = score if over else "?"
    star = "" if position.rules.mode == "normal" else "*"
    squares = _HIGH_CONTRAST_SQUARES if high_contrast else SQUARES
    rows = (clue.marks.translate(squares) for clue in position.clues)
    return "\n".join([f"{title} {score}/{position.rules.max_guesses}{star}", "", *rows])


def boards_share_text(boards: Boards, *, high_contrast: bool = False) -> str:
    """One board's grid. Several are too wide for that, and give the guess that solved each."""
    if len(boards) == 1:
        return share_text(boards.positions[0], high_contrast=high_contrast)
    score = len(boards.guesses) if boards.won and boards.turns_left >= 0 else "X"
    turns = (str(len(position.clues)) if position.won else "X" for position in boards.positions)
    return f"wordsage, {len(boards)} boards {score}/{boards.rules.max_guesses}\n{' '.join(turns)}"


def is_share_text(text: str) -> bool:
    """Whether `text` holds a header or squares, however well or badly formed."""
    text = expand_short_codes(text[:MAX_SHARE_CHARACTERS])
    return bool(_HEADER.search(text) or _SQUARE.search(text))


def parse_share(text: str, length: int = 5) -> Share:
    """Read pasted share text. A header says which rows are the game, and all else is ignored."""
    if len(text) > MAX_SHARE_CHARACTERS:
        raise MarksError(f"share text may have {MAX_SHARE_CHARACTERS:,} characters at most")
    text = _LOCAL_DIGIT.sub(_ascii_digit, expand_short_codes(text))
    grids = list(_grids(text))
    if not grids:
        raise MarksError(f"the share text {quoted(text)} has no rows of squares")
    # Wordle's own grid comes before other games', and theirs before squares with no header.
    named = [grid for grid in grids if _HEADER.search(grid[0])]
    scored = [grid for grid in grids if _SCORE.search(grid[0])]
    fitting = [
        g for g in named or scored if not any(len(_SQUARE.findall(x)) % length for x in g[1])
    ]
    if fitting[1:]:
        raise MarksError(f"the share text holds {len(fitting)} games: paste one")
    if not scored:
        return Share(tuple(row for _, lines in grids for x in lines for row in _rows(x, length)))
    above, lines = (fitting or named or scored)[0]
    rows = tuple(row for line in lines for row in _rows(line, length))
    scores = list(_SCORE.finditer(above))
    # Chatter may hold a date, which is no score if the grid belies it.
    score = next((each for each in reversed(scores) if _agrees(each, rows)), None)
    place = score.start() if score else scores[-1].start() if scores else 0
    header = _HEADER.search(above, above.rfind("\n", 0, place) + 1)
    if not score and not (header and scores):
        return Share(rows)
    if not score:
        ending = "ends in a win" if Clue("", rows[-1]).won else "does not end in a win"
        said = "/".join(scores[-1].groups()[:2]).upper()
        raise MarksError(
            f"the share text says {said}, but its grid has {len(rows)} rows and {ending}"
        )
    # Nerdle and Primel count their own days.
    dated = header and header["name"] and header["number"]
    number, doubt = _puzzle_number(header, above, text) if header and dated else (None, None)
    return Share(rows, number, int(score[2]), bool(score[3]), doubt)


def _ascii_digit(found: re.Match[str]) -> str:
    return "," if found[0] == "٬" else str(unicodedata.digit(found[0], ""))


def _grids(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each run of lines with squares, and the text above it. Blank lines end no run."""
    above, lines = "", list[str]()
    for line in text.splitlines():
        square = _SQUARE.search(line)
        before = line[: square.start()] if square else line
        if lines and (_SCORE.search(before) or (before.strip() and not square)):
            yield above, lines
            above, lines = "", []
        if square and (lines or len(_SQUARE.findall(line)) > _ORNAMENT):
            above += "" if lines else before
            lines.append(line)
        elif not lines:
            above += f"{line}\n"
    if lines:
        yield above, lines


def _puzzle_number(header: re.Match[str], above: str, text: str) -> tuple[int | None, str | None]:
    """The header's number if it counts the real game's days, and a notice if that is in doubt."""
    number = int(re.sub(r"\D", "", header["number"]))
    found = _WORD_BEFORE.search(above, max(header.start() - _LONGEST_WORD, 0), header.start())
    before = found[1] if found and not _NO_TITLE.fullmatch(found[1]) else ""
    title = quoted(f"{before} {header[0]}".strip(), 80)
    # A word in small letters before a capital W is talk. Any other may be part of a game's name.
    talk = before.islower() and header["name"].istitle() and before != "not"
    if site := _OTHER_SITE.search(text):
        title += f" with {quoted(site[0])}"
    plain = _PLAIN_LABEL.fullmatch(header["label"]) and not _TITLED_ASIDE.search(header["aside"])
    if site or not plain or (before and not talk):
        return None, f"{title} may be another game's header, so its number does not set the day"
    return (
        number,
        f"{title} is taken for the New York Times's game, and sets the day" if talk else None,
    )


def _rows(line: str, length: int) -> list[str]:
    """The rows on one line: several, where pasting has lost the line ends."""
    squares = "".join(_SQUARE.findall(line))
    if len(squares) % length:
        raise MarksError(f"{quoted(line)} has {len(squares)} squares, and a row needs {length}")
    return [parse_marks(squares[i : i + length]) for i in range(0, len(squares), length)]


def _agrees(score: re.Match[str], rows: tuple[str, ...]) -> bool:
    """A grid that was cut short in pasting disagrees with its header."""
    won = Clue("", rows[-1]).won
    if score[1] in "xX":
        return not won or len(rows) > int(score[2])
    return won and len(rows) == int(score[1]) <= int(score[2])
