"""Cut each tile's letter out at the model's size, and ask the model."""

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, shifted
from wordsage.engine.screenshot.board import Board
from wordsage.engine.screenshot.model import CAPITAL, HIDDEN, LETTERS, TALL, WIDE, letter_costs
from wordsage.engine.screenshot.pixels import OUTSIDE, floats, median, sample
from wordsage.engine.screenshot.tiles import (
    EMPTY,
    INK,
    INK_BOX,
    LEFT,
    LOWER,
    LUMA,
    RIGHT,
    STATE,
    TILE,
    UPPER,
    WHOLE,
    X,
    Y,
    covered,
)

# A capital's height as a share of its tile's, where no whole letter shows it.
_USUAL_CAPITAL = 0.37


@bare
def read_letters(board: Board, model: AnyPointer, top: AnyPointer, costs: AnyPointer) -> int:
    """Write the cost of each letter on each tile, and return how many tiles hold a letter.

    The window is sized and placed by all the letters, so that a toast cannot move it.
    """
    capital = _typical(board, LOWER, UPPER, -1.0, _USUAL_CAPITAL * board.scene.tall, top)
    middle = _typical(board, LOWER, UPPER, 1.0, 0.0, top) / 2
    centre = _typical(board, RIGHT, LEFT, 1.0, 0.0, top) / 2
    cell, glyph, lettered = capital / CAPITAL, floats(top, WIDE * TALL, 0.0), 0
    for i in range(board.rows * board.columns):
        start, tile = top[0], shifted(board.tiles, i * TILE)
        if tile[STATE] == EMPTY or not tile[INK]:
            continue
        x, y = centre, middle
        if tile[STATE] == WHOLE:
            x = _near(x, tile[INK_BOX + LEFT] + tile[INK_BOX + RIGHT], 0.1 * capital)
            y = _near(y, tile[INK_BOX + UPPER] + tile[INK_BOX + LOWER], 0.1 * capital)
        for at in range(WIDE * TALL):
            dx = x + (at % WIDE + 0.5 - WIDE / 2) * cell
            dy = y + (at // WIDE + 0.5 - TALL / 2) * cell
            luma = sample(board.scene.picture, tile[X] + dx, tile[Y] + dy, cell)[0]
            hidden = luma == OUTSIDE or covered(tile, dx, dy)
            glyph[at] = HIDDEN if hidden else min(max((luma - tile[LUMA]) / tile[INK], 0.0), 1.0)
        lettered += letter_costs(model, glyph, top, shifted(costs, i * LETTERS)) < 0.5
        top[0] = start
    return lettered


@bare
def _near(usual: float, sides: float, slack: float) -> float:
    """The usual centre, unless the letter's own, midway between its sides, is far from it."""
    return min(max(usual, sides / 2 - slack), sides / 2 + slack)


@bare
def _typical(
    board: Board, one: int, other: int, sign: float, usual: float, top: AnyPointer
) -> float:
    """The median sum or difference of two sides of the whole letters' boxes."""
    values, count = floats(top, board.rows * board.columns, 0.0), 0
    for i in range(board.rows * board.columns):
        tile = shifted(board.tiles, i * TILE)
        values[count] = tile[INK_BOX + one] + sign * tile[INK_BOX + other]
        count += tile[STATE] == WHOLE and tile[INK] != 0
    return median(values, count) if count else usual
