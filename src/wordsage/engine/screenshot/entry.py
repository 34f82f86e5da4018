"""The whole reader, on nothing but pointers and integers, and the kernel that Python calls."""

from typing import Any

from numpy.typing import NDArray

from wordsage.engine.inlining import bare
from wordsage.engine.jit import kernel
from wordsage.engine.memory import AnyPointer, allocate, pointer
from wordsage.engine.screenshot.choice import MOST_PIXELS, find_board
from wordsage.engine.screenshot.colours import read_marks
from wordsage.engine.screenshot.edges import is_cut_off
from wordsage.engine.screenshot.glyphs import read_letters
from wordsage.engine.screenshot.model import LETTERS
from wordsage.engine.screenshot.pixels import Picture, floats
from wordsage.engine.screenshot.words import Rows, Words, settle

Array = NDArray[Any]

NO_BOARD, SEVERAL_BOARDS, CUT_OFF = 0, -1, -100
# The stack needs this, and a byte for each letter of each word.
STACK_BYTES = 2 * MOST_PIXELS + 2**21


@bare
def read_board(
    pixels: AnyPointer,
    width: int,
    height: int,
    model: AnyPointer,
    letters: AnyPointer,
    words: int,
    shapes: AnyPointer,
    length: int,
    top: AnyPointer,
    out: AnyPointer,
) -> int:
    """Read the board in RGBA `pixels`, and return the number of rows written to `out`.

    Else return `NO_BOARD`, `SEVERAL_BOARDS`, `CUT_OFF`, or minus the columns of another length.
    `pixels` and `shapes` are uint8, `model` int8, `letters` uint16, `top` int64 and `out` int32.
    `words.py` describes the lexicon and the rows, of which there are at most `MAX_ROWS`.
    """
    start = top[0]
    board, several = find_board(Picture(pixels, width, height), length, model, top)
    tiles = board.rows * board.columns
    costs, marks = floats(top, tiles * LETTERS, 0.0), allocate(top, tiles, top)
    read_marks(board, marks)
    if not tiles:
        result = NO_BOARD
    elif is_cut_off(board, marks):
        result = CUT_OFF
    elif board.columns != length:
        result = -board.columns
    elif several:
        result = SEVERAL_BOARDS
    else:
        read_letters(board, model, top, costs)
        settle(Rows(board.rows, length, costs, marks), Words(words, letters, shapes), top, out)
        result = board.rows
    top[0] = start
    return result


@kernel
def read_pixels(
    pixels: Array, model: Array, letters: Array, shapes: Array, top: Array, out: Array
) -> int:
    (height, width, _), (words, length) = pixels.shape, letters.shape
    return read_board(
        pointer(pixels),
        width,
        height,
        pointer(model),
        pointer(letters),
        words,
        pointer(shapes),
        length,
        pointer(top),
        pointer(out),
    )
