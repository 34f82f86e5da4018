"""Find which of a grid's rows and columns hold played tiles."""

from typing import NamedTuple

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, shifted
from wordsage.engine.screenshot.grid import Axis
from wordsage.engine.screenshot.pixels import OUTSIDE, Picture, floats, median, sample
from wordsage.engine.screenshot.tiles import (
    EMPTY,
    INK,
    INK_BOX,
    LEFT,
    LUMA,
    PARTIAL,
    PATCHY,
    RIGHT,
    STATE,
    TILE,
    WHOLE,
    Scene,
    X,
    Y,
    inspect,
)

MAX_ROWS, MAX_COLUMNS = 16, 11
# The numbers that a board needs: its tiles, and then its page's luma and colour.
ROOM = MAX_ROWS * (MAX_COLUMNS + 4) * TILE + 4
_FEWEST_KEYS = 7


class Board(NamedTuple):
    """`tiles` are those of the played rows. `worth` grows with their number and size.

    `pitch` is from one tile to the next, across and down.
    """

    scene: Scene
    tiles: AnyPointer
    rows: int
    columns: int
    worth: float
    pitch: tuple[float, float]


@bare
def played_rows(
    picture: Picture, across: Axis, down: Axis, length: int, top: AnyPointer, tiles: AnyPointer
) -> Board:
    """From the first played row to the last, which may lie past the squares that were seen.

    A row that is mostly hidden stays in, so that it is doubted rather than lost.
    """
    wide, tall = min(across.size, 0.96 * across.pitch), min(down.size, 0.96 * down.pitch)
    page = shifted(tiles, ROOM - 4)
    for channel in range(4):
        page[channel] = _page(picture, across, down, channel, top)
    scene = Scene(picture, wide, tall, page[0], shifted(page, 1))
    first, last = _columns(scene, across, down, length, top)
    columns, rows, slot, worth = last - first + 1, 0, 0, 0.0
    for row in range(down.first - 3, down.last + 4):
        if slot == MAX_ROWS or (row > down.last and slot > rows):
            break
        filled = inked = whole = parted = 0
        for column in range(columns):
            tile = shifted(tiles, (slot * columns + column) * TILE)
            x, y = across.origin + (first + column) * across.pitch, down.origin + row * down.pitch
            inspect(scene, x, y, top, tile)
            if tile[STATE] != EMPTY:
                filled += 1
                whole += tile[STATE] == WHOLE and tile[INK] != 0
                gap = across.pitch * (-0.5 if column else 0.5)
                # Two keys can be as wide as one tile, but their letters lie far apart.
                narrow = 0 < tile[INK_BOX + RIGHT] - tile[INK_BOX + LEFT] < 0.6 * wide
                inked += narrow
                sound = tile[STATE] >= PARTIAL and (narrow or not slot)
                parted += sound and _has_gap(scene, tile, gap)
        seen = down.first <= row <= down.last
        # After a row with no tiles, only a plain one is believed: the keyboard comes next.
        needed = columns - 1 if slot > rows else 1 if 2 * filled > columns else 2
        if (inked > 1 and 2 * parted > columns and slot == rows) or (seen and whole >= needed):
            rows, worth = slot + 1, worth + (whole + inked / 4) * wide
        elif row < down.first:
            rows, slot, worth = 0, 0, 0.0
        slot += rows > 0
    keys = tall > 1.18 * wide and (rows == 1 or columns >= _FEWEST_KEYS)
    rows = 0 if keys or columns < 2 else rows
    return Board(scene, tiles, rows, columns, worth, (across.pitch, down.pitch))


@bare
def _columns(
    scene: Scene, across: Axis, down: Axis, length: int, top: AnyPointer
) -> tuple[int, int]:
    """The first and last columns of lettered tiles. A square may be missed, or be no tile."""
    first, last, tile = across.first, across.last, floats(top, TILE, 0.0)
    for side in (-1, 1):
        for step in range(3):
            column = (first if side < 0 else last) + side * (step > 0)
            x, found = across.origin + column * across.pitch, False
            # A column too many must show a whole tile, which a phone's side tab does not.
            wanted = last - first + (step > 0) < length
            for row in range(down.first, min(down.last + 1, down.first + 6)):
                inspect(scene, x, down.origin + row * down.pitch, top, tile)
                if tile[INK] and tile[STATE] >= (PATCHY if wanted else WHOLE):
                    found = not step or _has_gap(scene, tile, -side * across.pitch / 2)
                if found:
                    break
            if not found:
                column -= side
            first, last = (column, last) if side < 0 else (first, column)
            if not found:
                break
    return first, last


@bare
def _has_gap(scene: Scene, tile: AnyPointer, dx: float) -> bool:
    """Whether the page shows beside a tile, however blurred."""
    showing = 0
    for i in range(-2, 3):
        luma = sample(scene.picture, tile[X] + dx, tile[Y] + 0.17 * i * scene.tall, 1.0)[0]
        showing += luma != OUTSIDE and 0.25 < (luma - tile[LUMA]) / (scene.page - tile[LUMA]) < 1.7
    return showing >= 2


@bare
def _page(picture: Picture, across: Axis, down: Axis, channel: int, top: AnyPointer) -> float:
    """What lies behind the tiles. Gaps blur, so trust the board's surround if it is like them."""
    channel &= 3  # So that no check of the index, with its exception, is compiled in.
    room = (MAX_COLUMNS + 1) * (MAX_ROWS + 1)
    around, between, outer, inner = floats(top, room, 0.0), floats(top, room, 0.0), 0, 0
    for row in range(down.first, min(down.last + 2, down.first + MAX_ROWS)):
        for column in range(across.first, across.last + 2):
            out_x = (column > across.last) - (column == across.first)
            out_y = (row > down.last) - (row == down.first)
            x = across.origin + (column - 0.5) * across.pitch
            y = down.origin + (row - 0.5) * down.pitch
            between[inner] = sample(picture, x, y, 1.0)[channel]
            inner += between[inner] != OUTSIDE
            if out_x or out_y:
                x, y = x + 0.1 * out_x * across.pitch, y + 0.1 * out_y * down.pitch
                around[outer] = sample(picture, x, y, 0.06 * across.pitch)[channel]
                outer += around[outer] != OUTSIDE
    if not inner:
        return sample(picture, across.origin + across.pitch / 2, down.origin, 1.0)[channel]
    far, near = median(around, outer), median(between, inner)
    # Blur draws a gap towards the middle shades, and never away from them.
    return far if abs(far - near) < (70 if abs(far - 128) > abs(near - 128) else 16) else near
