"""From the tiles' colours to their marks, in any theme, dimmed or tinted."""

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, shifted
from wordsage.engine.screenshot.board import Board
from wordsage.engine.screenshot.tiles import (
    BLUE,
    EMPTY,
    GREEN,
    INK,
    INK_BLUE,
    INK_RED,
    LUMA,
    RED,
    STATE,
    TILE,
    WHOLE,
)

ABSENT, ELSEWHERE, IN_PLACE, UNKNOWN = range(4)

# The first four are the marks that they stand for.
_GREY, _YELLOW, _GREEN, _ODD, _BLUE, _ORANGE = range(6)
# Chroma as a share of the board's contrast, which dimming leaves alone. Real tiles are above 0.25.
_VIVID = 0.13


@bare
def read_marks(board: Board, marks: AnyPointer) -> None:
    count, page, warmth = board.rows * board.columns, board.scene.page, _warmth(board)
    contrast, classic, grey = 0.0, False, 255.0
    for i in range(count):
        tile = shifted(board.tiles, i * TILE)
        if tile[STATE] != EMPTY and tile[INK] > 0:
            contrast = max(contrast, abs(tile[LUMA] + tile[INK] - page))
    for i in range(count):
        tile = shifted(board.tiles, i * TILE)
        scale = max(contrast, 2 * abs(tile[LUMA] - page))
        vivid = (_VIVID + 0.12 * warmth) * scale
        marks[i] = _hue(board, tile, warmth, vivid) if tile[STATE] != EMPTY else _ODD
        classic |= marks[i] == _GREEN or marks[i] == _YELLOW
        if marks[i] == _GREY and tile[STATE] == WHOLE:
            grey = min(grey, tile[LUMA])
    for i in range(count):
        luma = board.tiles[i * TILE + LUMA]
        if marks[i] == _BLUE:
            # Beside green or yellow it is no high contrast, but some other game's slate grey.
            marks[i] = ABSENT if classic else ELSEWHERE
        elif marks[i] == _ORANGE:
            marks[i] = ELSEWHERE if classic else IN_PLACE
        elif marks[i] == _GREY and grey < 255 and abs(luma - grey) > 3 + 0.25 * abs(luma - page):
            # A board has one grey, so this is a toast or has lost its colour.
            marks[i] = UNKNOWN


@bare
def _warmth(board: Board) -> float:
    """The share of blue that a night light took from the white ink of the greyest tile."""
    warmth, least = 0.0, 1e9
    for i in range(board.rows * board.columns):
        tile = shifted(board.tiles, i * TILE)
        if tile[STATE] != EMPTY and tile[INK] > 0:
            taken = min(max(1 - tile[INK_BLUE] / (tile[INK_RED] + 1), 0.0), 0.7)
            # A filter that adds its own colour leaves grey as far from the page in each channel.
            if _against_page(board, tile, 0.0)[0] < 0.13 * abs(tile[LUMA] - board.scene.page):
                taken = 0.0
            chroma = _against_page(board, tile, taken)[0]
            if chroma < least:
                warmth, least = taken, chroma
    return warmth


@bare
def _against_page(
    board: Board, tile: AnyPointer, warmth: float
) -> tuple[float, float, float, float]:
    """The chroma, red, green and blue of a tile less the page, without the night light."""
    page = board.scene.page_colour
    red = tile[RED] - page[0]
    green = (tile[GREEN] - page[1]) / (1 - 0.5 * warmth)
    blue = (tile[BLUE] - page[2]) / (1 - warmth)
    return max(red, green, blue) - min(red, green, blue), red, green, blue


@bare
def _hue(board: Board, tile: AnyPointer, warmth: float, vivid: float) -> int:
    chroma, red, green, blue = _against_page(board, tile, warmth)
    if chroma < 1.15 * vivid:
        return _GREY if chroma < 0.85 * vivid else _ODD
    if blue > green and green > red:
        return _BLUE
    if green - red > 0.3 * chroma:
        return _GREEN
    if green - blue > 0.57 * chroma:
        return _YELLOW
    return _ORANGE if green - blue > 0.1 * chroma else _ODD
