"""Notice played tiles that the picture's edge has left too little of to read."""

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, shifted
from wordsage.engine.screenshot.board import Board
from wordsage.engine.screenshot.colours import IN_PLACE
from wordsage.engine.screenshot.pixels import OUTSIDE, sample
from wordsage.engine.screenshot.tiles import TILE, Scene, X, Y

_USUAL_ROWS = 6
# Depths into a tile, as shares of it: past an unplayed tile's outline, and short of any letter.
_OUTLINE, _MARGIN = 0.075, 0.13
# A careless crop shaves this much off a row. One that takes more may have taken other rows too.
_SHAVED = 0.22


@bare
def is_cut_off(board: Board, marks: AnyPointer) -> bool:
    won = True
    for column in range(board.columns):
        won &= marks[(board.rows - 1) * board.columns + column] == IN_PLACE
    last, tall = board.tiles[Y] + (board.rows - 1) * board.pitch[1], board.scene.tall
    below = (board.scene.picture.height - last) / tall - 0.5
    cut = _lacks_its_top(board) or (below < -_SHAVED and not won and board.rows < _USUAL_ROWS)
    for side in (-1, 1):
        cut |= _stubs(board, side, 0) >= min(board.rows, 2)
        cut |= _stubs(board, 0, side) >= 2 and not (won and side > 0)
    return cut


@bare
def _lacks_its_top(board: Board) -> bool:
    """Whether whole rows lie past the top: the board starts at the edge, and is too short."""
    scene, pitch, rows = board.scene, board.pitch[1], board.rows
    above, ends = board.tiles[Y] - scene.tall / 2, False
    # Count the blank rows by their upper outlines, until only the page or the edge is found.
    while rows < _USUAL_ROWS and above + rows * pitch < scene.picture.height:
        ends = _has_no_tile(scene, board.tiles[X], above + rows * pitch)
        if ends:
            break
        rows += 1
    at_edge = above < pitch - (1 - _OUTLINE) * scene.tall
    # Without blank rows, a few played ones may have been pasted on a larger sheet.
    short = ends and (rows > board.rows or rows == _USUAL_ROWS - 1)
    lacking: bool = (at_edge and short) or (rows < _USUAL_ROWS and above < -_SHAVED * scene.tall)
    return lacking


@bare
def _has_no_tile(scene: Scene, x: float, upper: float) -> bool:
    """Whether no tile starts near `upper`. The grid drifts, so the tile above may show."""
    in_gap = False
    for i in range(-3, 5):
        y = upper + i * _OUTLINE / 4 * scene.tall
        on_page = abs(sample(scene.picture, x, y, 1.0)[0] - scene.page) < 5
        if not on_page and (in_gap or i >= 0):
            return False
        in_gap |= on_page
    return True


@bare
def _stubs(board: Board, dx: int, dy: int) -> int:
    """How many filled tiles the picture's edge cuts, one step this way from the played rows."""
    scene, stubs = board.scene, 0
    size, extent = (scene.tall, scene.picture.height) if dy else (scene.wide, scene.picture.width)
    for i in range(board.columns if dy else board.rows):
        row = (board.rows - 1) * (dy > 0) if dy else i
        column = i if dy else (board.columns - 1) * (dx > 0)
        tile = shifted(board.tiles, (row * board.columns + column) * TILE)
        x, y = tile[X] + dx * board.pitch[0], tile[Y] + dy * board.pitch[1]
        centre = y if dy else x
        shown = size / 2 + (centre if dx + dy < 0 else extent - centre)
        depth = min(shown - 0.5, _MARGIN * size)
        # Some games fill their blank rows. With most of it in view, a played one shows letters.
        if depth > 0 and shown < (0.6 if dy > 0 else 1.0) * size:
            x, y = x + dx * (depth - size / 2), y + dy * (depth - size / 2)
            if _is_filled(board, x, y, dy != 0):
                # A thin grey stub may be a blank tile's outline. One in colour settles the matter.
                thin = dy > 0 and depth < _OUTLINE * size
                stubs += 2 * _is_coloured(board, x, y) if thin else 1
    return stubs


@bare
def _is_filled(board: Board, x: float, y: float, level: bool) -> bool:
    """Whether a line through a cell, level or upright, has one shade, with the page at its ends."""
    scene = board.scene
    shade, filled = sample(scene.picture, x, y, 1.0)[0], True
    if shade == OUTSIDE or abs(shade - scene.page) < 8:
        return False
    for i in range(-3, 4):
        along = (0.5 * i / 3 if abs(i) == 3 else 0.17 * i) * board.pitch[0 if level else 1]
        luma = sample(scene.picture, x + along * level, y + along * (not level), 1.0)[0]
        paled = (luma - shade) / (scene.page - shade)
        filled &= luma == OUTSIDE or (0.25 < paled < 1.7 if abs(i) == 3 else abs(paled) < 0.4)
    return filled


@bare
def _is_coloured(board: Board, x: float, y: float) -> bool:
    _, red, green, blue = sample(board.scene.picture, x, y, 1.0)
    page = board.scene.page_colour
    red, green, blue = red - page[0], green - page[1], blue - page[2]
    coloured: bool = max(red, green, blue) - min(red, green, blue) > 30
    return coloured
