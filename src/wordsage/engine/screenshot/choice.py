"""Choose the grid that is the board, looking at the picture ever more finely."""

import math

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, shifted
from wordsage.engine.screenshot.board import MAX_COLUMNS, ROOM, Board, played_rows
from wordsage.engine.screenshot.glyphs import read_letters
from wordsage.engine.screenshot.grid import grid_about
from wordsage.engine.screenshot.model import LETTERS
from wordsage.engine.screenshot.pixels import Picture, floats
from wordsage.engine.screenshot.squares import MAX_SQUARES, SQUARE, TAKEN, find_squares
from wordsage.engine.screenshot.tiles import STATE, TILE, WHOLE, Scene, X, follow_bounce

# The search for squares starts at about the least of these pixels, and stays under the most.
_LEAST_PIXELS, MOST_PIXELS = 30_000, 3_000_000
# A reduction that smooths the dots of a small palette.
_DITHER = 4
# Tiles this wide in the reduced picture were seen well enough.
_AMPLE = 24
_MAX_GRIDS = 40


@bare
def find_board(
    picture: Picture, length: int, model: AnyPointer, top: AnyPointer
) -> tuple[Board, bool]:
    """The best board, of `length` columns if there is one, and whether there is a second."""
    squares, tiles = floats(top, MAX_SQUARES * SQUARE, 0.0), floats(top, ROOM, 0.0)
    nowhere = Scene(picture, 0.0, 0.0, 0.0, tiles)
    best = Board(nowhere, floats(top, ROOM, 0.0), 0, 0, 0.0, (0.0, 0.0))
    pixels, several, most = picture.width * picture.height, False, 0.0
    factor = max(int(math.sqrt(pixels / _LEAST_PIXELS)), _DITHER)
    while factor and pixels < MOST_PIXELS * factor * factor:
        wide_enough = min(picture.width, picture.height) > 8 * factor
        count, tried = find_squares(picture, factor, top, squares) if wide_enough else 0, 0
        for i in range(count):
            start, seed = top[0], shifted(squares, i * SQUARE)
            if seed[TAKEN] or tried == _MAX_GRIDS:
                continue
            across, down = grid_about(seed, squares, count, top)
            if 0 < across.last - across.first < MAX_COLUMNS and down.pitch > 0.9 * down.size:
                tried += 1
                board = played_rows(picture, across, down, length, top, tiles)
                worth = board.worth * _legibility(board, model, top)
                fits, fitted = board.columns == length, best.columns == length
                several |= fits and fitted and worth > 0 and _rivals(board, best)
                if worth and (worth > most if fits == fitted else fits):
                    best, most, tiles = board, worth, best.tiles
            top[0] = start
        if best.columns == length and best.scene.wide >= _AMPLE * factor:
            break
        factor = (factor + 1) // 2 if factor > 1 else 0
    for i in range((best.rows - 1) * best.columns, best.rows * best.columns):
        if best.tiles[i * TILE + STATE] != WHOLE:
            follow_bounce(best.scene, top, shifted(best.tiles, i * TILE))
    return best, several


@bare
def _legibility(board: Board, model: AnyPointer, top: AnyPointer) -> float:
    """The share of tiles that hold a letter, or 0 if it is too small for a board."""
    tiles = board.rows * board.columns
    share = read_letters(board, model, top, floats(top, tiles * LETTERS, 0.0)) / max(tiles, 1)
    return share if share > 0.5 else 0.0


@bare
def _rivals(one: Board, other: Board) -> bool:
    """Whether two boards stand side by side, alike in size."""
    wide = one.scene.wide
    apart: bool = abs(one.tiles[X] - other.tiles[X]) > one.columns * wide * 0.9
    return apart and 0.7 * wide < other.scene.wide < wide / 0.7
