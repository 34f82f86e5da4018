"""Look into one cell of a grid: its colour, its ink, and what covers it."""

from typing import NamedTuple

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, shifted
from wordsage.engine.screenshot.pixels import OUTSIDE, Picture, floats, median, sample

# A tile's fields. `X` and `Y` are its centre, from which the boxes are measured in pixels.
X, Y, STATE, LUMA, RED, GREEN, BLUE = range(7)
# The ink's luma less the tile's, or 0 if it has none; its colour; its box; and the cover's box.
INK, INK_RED, INK_BLUE, INK_BOX, COVER, TILE = 7, 8, 9, 10, 14, 18
LEFT, RIGHT, UPPER, LOWER = range(4)
# A cell has no tile, a patchy one, one that is cut off or covered in part, or a whole one.
EMPTY, PATCHY, PARTIAL, WHOLE = range(4)

# The rim runs between the letter and the edge, this share of a tile from its centre.
_RIM, _SIDE, _FINE = 0.37, 14, 36
# The colour is taken from one in so many of the points inside.
_THINNING = 13


class Scene(NamedTuple):
    """The picture, the size of its tiles, and the luma and colour of the page behind them."""

    picture: Picture
    wide: float
    tall: float
    page: float
    page_colour: AnyPointer


@bare
def inspect(scene: Scene, x: float, y: float, top: AnyPointer, tile: AnyPointer) -> None:
    start = top[0]
    for field in range(TILE):
        tile[field] = 0
    tile[X], tile[Y] = x, y
    for side in range(4):
        tile[INK_BOX + side] = tile[COVER + side] = OUTSIDE if side & 1 else -OUTSIDE
    rim = floats(top, 4 * _SIDE, 0.0)
    for i in range(4 * _SIDE):
        dx, dy = _on_rim(scene, i)
        rim[i] = sample(scene.picture, x + dx, y + dy, 0.06 * scene.wide)[0]
    shade, votes = _commonest(rim, scene.page)
    if votes >= 8:
        strays = unseen = 0
        for i in range(4 * _SIDE):
            if rim[i] == OUTSIDE:
                unseen += 1
            elif _strays(rim[i], shade, scene.page):
                strays += 1
                dx, dy = _on_rim(scene, i)
                _stretch(tile, COVER, dx, dy, 0.04 * scene.wide)
        _look_inside(scene, shade, top, tile)
        # A letter that is only typed stands on the page's colour, give or take some noise.
        filled = abs(shade - scene.page) > 0.08 * abs(shade + tile[INK] - scene.page)
        if filled and unseen < 0.7 * 4 * _SIDE and tile[LUMA] != OUTSIDE:
            split = tile[COVER + RIGHT] != OUTSIDE and strays > 1
            if votes > 0.8 * 4 * _SIDE and strays + unseen < 4 and not split:
                tile[STATE] = WHOLE
            else:
                tile[STATE] = PARTIAL if strays < 4 or tile[COVER + RIGHT] != OUTSIDE else PATCHY
    top[0] = start


@bare
def follow_bounce(scene: Scene, top: AnyPointer, tile: AnyPointer) -> None:
    """The tiles of a winning row jump. Take a whole green or orange one from higher up."""
    lifted = floats(top, TILE, 0.0)
    for step in range(1, 6):
        inspect(scene, tile[X], tile[Y] - 0.1 * step * scene.tall, top, lifted)
        upper, lower = lifted[INK_BOX + UPPER], lifted[INK_BOX + LOWER]
        centred = lifted[INK] != 0 and max(-upper, lower) < 0.32 * scene.tall
        if lifted[STATE] == WHOLE and centred and lifted[GREEN] - lifted[BLUE] > 30:
            for field in range(TILE):
                tile[field] = lifted[field]
            return


@bare
def covered(tile: AnyPointer, dx: float, dy: float) -> bool:
    within: bool = tile[COVER + LEFT] < dx < tile[COVER + RIGHT]
    return within and tile[COVER + UPPER] < dy < tile[COVER + LOWER]


@bare
def _on_rim(scene: Scene, i: int) -> tuple[float, float]:
    side, along = i & 3, 2 * (i >> 2) / _SIDE - 1
    dx, dy = (along, -1.0) if side & 1 else (1.0, along)
    reach = _RIM if side & 2 else -_RIM
    return dx * reach * scene.wide, dy * reach * scene.tall


@bare
def _commonest(rim: AnyPointer, page: float) -> tuple[float, int]:
    """The shade that most of the rim has, apart from the page's and a toast's, and its count."""
    shade, most, blank = 0.0, 0, 0
    for i in range(4 * _SIDE):
        toast = rim[i] > 205 if page < 100 else rim[i] < 0.19 * page
        if abs(rim[i] - page) < 8:
            blank += 1
        elif rim[i] != OUTSIDE and not toast:
            total, votes = 0.0, 0
            for j in range(4 * _SIDE):
                if abs(rim[j] - rim[i]) < _leeway(rim[i], page):
                    total, votes = total + rim[j], votes + 1
            if votes > most:
                shade, most = total / votes, votes
    return shade, most if 2 * most > blank else 0


@bare
def _leeway(shade: float, page: float) -> float:
    """How far noise may move a tile's luma."""
    return min(3 + 0.22 * abs(shade - page), 20.0)


@bare
def _strays(luma: float, shade: float, page: float) -> bool:
    return abs(luma - shade) > 2.2 * _leeway(shade, page)


@bare
def _stretch(tile: AnyPointer, box: int, dx: float, dy: float, margin: float) -> None:
    tile[box + LEFT] = min(tile[box + LEFT], dx - margin)
    tile[box + RIGHT] = max(tile[box + RIGHT], dx + margin)
    tile[box + UPPER] = min(tile[box + UPPER], dy - margin)
    tile[box + LOWER] = max(tile[box + LOWER], dy + margin)


@bare
def _inside(scene: Scene, i: int) -> tuple[float, float]:
    step = 2 * _RIM / _FINE
    across, down = i % _FINE + 0.5 - _FINE / 2, i // _FINE + 0.5 - _FINE / 2
    return across * step * scene.wide, down * step * scene.tall


@bare
def _look_inside(scene: Scene, shade: float, top: AnyPointer, tile: AnyPointer) -> None:
    """Measure the colour and the ink within the rim."""
    step, lumas = 2 * _RIM / _FINE * scene.tall, floats(top, _FINE * _FINE, 0.0)
    room, plain, hidden, strays = _FINE * _FINE // _THINNING + 1, 0, 0, 0
    colours = floats(top, 3 * room, 0.0)
    for i in range(_FINE * _FINE):
        dx, dy = _inside(scene, i)
        luma, red, green, blue = sample(scene.picture, tile[X] + dx, tile[Y] + dy, 1.5 * step)
        lumas[i] = luma
        if covered(tile, dx, dy):
            hidden += 1
            strays += _strays(luma, shade, scene.page)
        if abs(luma - shade) < _leeway(shade, scene.page):
            at = plain // _THINNING
            colours[at], colours[room + at], colours[2 * room + at] = red, green, blue
            plain += 1
    tile[LUMA] = shade if plain > 0.05 * _FINE * _FINE else OUTSIDE
    # Medians, since a tile that overlaps this one may differ only in hue.
    for channel in range(3):
        tile[RED + channel] = median(shifted(colours, channel * room), plain // _THINNING)
    # Specks on two sides of the rim span a box too, but most of that is still tile.
    if 2 * strays < hidden:
        tile[COVER + RIGHT], hidden = OUTSIDE, 0
    light = dark = 0.0
    for i in range(_FINE * _FINE):
        dx, dy = _inside(scene, i)
        if lumas[i] == OUTSIDE or covered(tile, dx, dy):
            lumas[i] = shade
        elif max(abs(dx), abs(dy)) < 0.3 * scene.tall:
            light, dark = max(light, lumas[i] - shade), min(dark, lumas[i] - shade)
    # Ink is seldom dark, and sharpening puts a dark halo about white.
    ink = dark if -dark > max(2 * light, 0.28 * shade) else light
    if abs(ink) < max((2.5 if hidden else 1.2) * _leeway(shade, scene.page), 13.0):
        return
    tile[INK] = ink
    for i in range(_FINE * _FINE):
        dx, dy = _inside(scene, i)
        share = (lumas[i] - shade) / ink
        if share > 0.5:
            _stretch(tile, INK_BOX, dx, dy, step / 2)
        if share > 0.8:
            _, red, _, blue = sample(scene.picture, tile[X] + dx, tile[Y] + dy, step)
            tile[INK_RED] += red
            tile[INK_BLUE] += blue
