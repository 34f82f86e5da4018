"""Fit a regular grid to the squares."""

from typing import NamedTuple

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, shifted
from wordsage.engine.screenshot.pixels import floats
from wordsage.engine.screenshot.squares import SQUARE, TAKEN, TALL, WIDE, X, Y

# How far a tile may be from its place and from its fellows' size, as a share of each.
_ASTRAY, _UNLIKE = 0.13, 0.16
_ROUNDS = 6
# The sums for a line of least squares through the tiles' places, and the range of those places.
_N, _I, _II, _AT, _I_AT, _SIZE, _FIRST, _LAST, _SUMS = range(9)


class Axis(NamedTuple):
    """Tile i is centred on `origin + i * pitch`. Squares were seen from `first` to `last`."""

    origin: float
    pitch: float
    size: float
    first: int
    last: int


@bare
def grid_about(
    seed: AnyPointer, squares: AnyPointer, count: int, top: AnyPointer
) -> tuple[Axis, Axis]:
    """The columns and rows that grow from a square and its right neighbour. It takes its squares.

    With no such neighbour there is one column.
    """
    pitch = 1.5 * seed[WIDE]
    for i in range(count):
        other = shifted(squares, i * SQUARE)
        level = abs(other[Y] - seed[Y]) + abs(other[WIDE] - seed[WIDE]) < _UNLIKE * seed[WIDE]
        if level and other[X] - seed[X] > 0.9 * seed[WIDE]:
            pitch = min(pitch, other[X] - seed[X])
    across = Axis(seed[X], pitch, seed[WIDE], 0, 0)
    down = Axis(seed[Y], pitch + seed[TALL] - seed[WIDE], seed[TALL], 0, 0)
    for _ in range(_ROUNDS if pitch < 1.5 * seed[WIDE] else 0):
        columns, rows = floats(top, _SUMS, 0.0), floats(top, _SUMS, 0.0)
        for i in range(count):
            other = shifted(squares, i * SQUARE)
            column, fits_across = _place(across, other[X], other[WIDE])
            row, fits_down = _place(down, other[Y], other[TALL])
            if fits_across and fits_down:
                other[TAKEN] = 1
                _add(columns, column, other[X], other[WIDE])
                _add(rows, row, other[Y], other[TALL])
        across, down = _fitted(across, columns), _fitted(down, rows)
    return across, down


@bare
def _place(axis: Axis, at: float, size: float) -> tuple[int, bool]:
    """The nearest place, and whether a square fits it. A grid may skip one hidden tile."""
    exact = (at - axis.origin) / axis.pitch
    place = int(exact + (0.5 if exact > 0 else -0.5))
    fits = abs(exact - place) < _ASTRAY and abs(size - axis.size) < _UNLIKE * axis.size
    return place, fits and axis.first - 2 <= place <= axis.last + 2


@bare
def _add(sums: AnyPointer, place: int, at: float, size: float) -> None:
    sums[_N] += 1
    sums[_I] += place
    sums[_II] += place * place
    sums[_AT] += at
    sums[_I_AT] += place * at
    sums[_SIZE] += size
    sums[_FIRST], sums[_LAST] = min(sums[_FIRST], place), max(sums[_LAST], place)


@bare
def _fitted(axis: Axis, sums: AnyPointer) -> Axis:
    count, pitch = sums[_N], axis.pitch
    if not count:
        return axis
    spread = count * sums[_II] - sums[_I] * sums[_I]
    if spread:
        pitch = (count * sums[_I_AT] - sums[_I] * sums[_AT]) / spread
    origin = (sums[_AT] - pitch * sums[_I]) / count
    return Axis(origin, pitch, sums[_SIZE] / count, int(sums[_FIRST]), int(sums[_LAST]))
