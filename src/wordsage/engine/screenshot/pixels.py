"""The picture, and the little arithmetic that every step needs."""

from typing import Any, NamedTuple

from numba import types

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, allocate
from wordsage.engine.native.primitives import intrinsic

OUTSIDE = -1000.0


class Picture(NamedTuple):
    """Rows of RGBA bytes. What is transparent lies on black, where tiles of every theme show."""

    pixels: AnyPointer
    width: int
    height: int


@intrinsic
def _float_pointer(context: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return context.get_constant_null(signature.return_type)

    return types.CPointer(types.float64)(), emit


@bare
def floats(top: AnyPointer, count: int, value: float) -> AnyPointer:
    """Room for `count` numbers, each set to `value`."""
    room: AnyPointer = allocate(top, count, _float_pointer())
    for i in range(count):
        room[i] = value
    return room


@bare
def median(values: AnyPointer, count: int) -> float:
    """Sorts the `values`, of which there are few."""
    for i in range(1, count):
        while i and values[i - 1] > values[i]:
            values[i - 1], values[i] = values[i], values[i - 1]
            i -= 1
    middle: float = (values[(count - 1) >> 1] + values[count >> 1]) / 2 if count else OUTSIDE
    return middle


@bare
def sample(picture: Picture, x: float, y: float, size: float) -> tuple[float, float, float, float]:
    """The mean luma, red, green and blue of a square about (x, y). Off the picture, `OUTSIDE`."""
    if not (0 <= x < picture.width and 0 <= y < picture.height):
        return OUTSIDE, OUTSIDE, OUTSIDE, OUTSIDE
    # A square of one pixel interpolates. A large one is thinned, so that its cost is bounded.
    half, stride = max(size, 1.0) / 2, 1 + int(size / 4)
    red = green = blue = total = 0.0
    row = int(max(y - half, 0.0))
    while row < y + half and row < picture.height:
        tall = min(y + half, row + 1.0) - max(y - half, row + 0.0)
        column = int(max(x - half, 0.0))
        while column < x + half and column < picture.width:
            area = tall * (min(x + half, column + 1.0) - max(x - half, column + 0.0))
            at = 4 * (row * picture.width + column)
            weight = area * picture.pixels[at + 3]
            red += weight * picture.pixels[at]
            green += weight * picture.pixels[at + 1]
            blue += weight * picture.pixels[at + 2]
            total += 255 * area
            column += stride
        row += stride
    red, green, blue = red / total, green / total, blue / total
    return 0.299 * red + 0.587 * green + 0.114 * blue, red, green, blue
