"""Letters as tiles: a row, a board and the keyboard.

Without colour a tile shows its mark by its shape: [x] in place, (x) elsewhere, and bare if absent.
"""

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from wordsage.cli.terminal.console import can_print, has_colour
from wordsage.game.lexicon import Lexicon
from wordsage.game.marks import GREEN, GREY, YELLOW
from wordsage.game.position import Position

BLANK = "?"
_STYLES = {GREY: "tile.grey", YELLOW: "tile.yellow", GREEN: "tile.green", BLANK: "tile.blank"}
_SHAPES = {GREY: " {} ", YELLOW: "({})", GREEN: "[{}]", BLANK: " {} "}


def tiles(console: Console, lexicon: Lexicon, word: str, marks: str | None = None) -> Text:
    """`word` as a row of tiles, which are blank if it has no marks yet."""
    width = max(map(cell_len, lexicon.alphabet))
    row = Text(no_wrap=True)
    for letter, mark in zip(word, marks or BLANK * len(word), strict=True):
        padding = " " * (width - cell_len(letter))
        if has_colour(console):
            row.append(f" {_capital(console, lexicon, letter)}{padding} ", _STYLES[mark])
        else:
            row.append(_SHAPES[mark].format(letter + padding))
    return row


def board(console: Console, position: Position) -> Text:
    """The numbered rows of a game, each with its marks in digits."""
    digits = len(str(len(position.clues)))
    return Text("\n").join(
        Text.assemble(
            (f" {number:>{digits}} ", "quiet"),
            tiles(console, position.lexicon, word, marks),
            (f" {marks}", "quiet"),
        )
        for number, (word, marks) in enumerate(position.clues, 1)
    )


def _capital(console: Console, lexicon: Lexicon, letter: str) -> str:
    """The capital that reads back as `letter`, if it has one: ß has none, and Turkish i has İ."""
    for capital in (letter.upper(), "İ"):
        if lexicon.spelling.normalise(capital) == letter and can_print(console, capital):
            return capital
    return letter
