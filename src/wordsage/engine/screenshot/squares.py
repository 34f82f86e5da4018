"""Find what may be tiles: patches of one shade that are about square."""

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, allocate, shifted
from wordsage.engine.screenshot.pixels import Picture

# A square's fields: its centre and size in the picture's pixels, and whether a grid has it.
X, Y, WIDE, TALL, TAKEN, SQUARE = range(6)
MAX_SQUARES = 600

_SMALLEST, _LONGEST = 7, 1.4
_PENDING = 1 << 16
# Steps in luma that still count as flat: for a dimmed board, a usual one and a noisy one.
_ROUGHNESS = (3, 9, 22)
_VISITED = 255


@bare
def find_squares(picture: Picture, factor: int, top: AnyPointer, squares: AnyPointer) -> int:
    """Look at the picture reduced by `factor`, and return how many squares were written."""
    start, width, height = top[0], picture.width // factor, picture.height // factor
    luma = allocate(top, width * height, picture.pixels)
    steps = allocate(top, width * height, picture.pixels)
    pending, count = allocate(top, _PENDING, top), 0
    _reduce(picture, factor, width, height, luma)
    for roughness in _ROUGHNESS:
        _find_steps(luma, width, height, steps)
        for at in range(width * height):
            if steps[at] <= roughness:
                left, right, upper, lower, area = _flood(steps, width, at, roughness, pending)
                wide, tall = right - left, lower - upper
                if (
                    min(wide, tall) >= _SMALLEST
                    and max(wide, tall) < _LONGEST * min(wide, tall)
                    and area > 0.4 * wide * tall
                    and count < MAX_SQUARES
                ):
                    # A tile that the picture's edge cuts has its centre nearer to that edge.
                    side = max(wide, tall)
                    if (left == 1) != (right == width - 1):
                        left, wide = right - side if left == 1 else left, side
                    if (upper == 1) != (lower == height - 1):
                        upper, tall = lower - side if upper == 1 else upper, side
                    # A step lies between pixels, and an edge's own pixels are never flat.
                    new = shifted(squares, count * SQUARE)
                    new[X] = factor * (left + (wide + 1) / 2)
                    new[Y] = factor * (upper + (tall + 1) / 2)
                    new[WIDE], new[TALL], new[TAKEN] = factor * (wide + 2), factor * (tall + 2), 0
                    count += _is_new(squares, count)
    top[0] = start
    return count


@bare
def _reduce(picture: Picture, factor: int, width: int, height: int, luma: AnyPointer) -> None:
    stride = 1 + factor // 5
    whole = 255 * 256 * ((factor + stride - 1) // stride) * ((factor + stride - 1) // stride)
    for y in range(height):
        for x in range(width):
            total = down = 0
            while down < factor:
                across = 0
                while across < factor:
                    at = (y * factor + down) * picture.width + x * factor + across
                    pixel = shifted(picture.pixels, 4 * at)
                    total += (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) * pixel[3]
                    across += stride
                down += stride
            luma[y * width + x] = int(total * (1 / whole))


@bare
def _find_steps(luma: AnyPointer, width: int, height: int, steps: AnyPointer) -> None:
    """The range of each two by two pixels. The border is closed, so that no flood leaves."""
    for at in range(width * (height - 1) - 1):
        a, b, c, d = luma[at], luma[at + 1], luma[at + width], luma[at + width + 1]
        steps[at] = max(a, b, c, d) - min(a, b, c, d)
    for x in range(width):
        steps[x] = steps[(height - 1) * width + x] = _VISITED
    for y in range(height):
        steps[y * width] = steps[y * width + width - 1] = _VISITED


@bare
def _flood(
    steps: AnyPointer, width: int, seed: int, roughness: int, pending: AnyPointer
) -> tuple[int, int, int, int, int]:
    """Visit the flat patch whose first pixel is `seed`, a run at a time. Give its box and area."""
    left, right, lower, area, count = width, 0, 0, 0, 1
    pending[0] = seed
    while count:
        count -= 1
        first = last = pending[count]
        if steps[first] > roughness:
            continue
        while steps[first - 1] <= roughness:
            first -= 1
        while steps[last] <= roughness:
            steps[last] = _VISITED
            last += 1
        for at in range(first, last):
            steps[at] = _VISITED
        for beside in (-width, width):
            flat = False
            for at in range(first + beside, last + beside):
                was, flat = flat, steps[at] <= roughness
                if flat and not was and count < _PENDING:
                    pending[count] = at
                    count += 1
        y = first // width
        left, right = min(left, first - y * width), max(right, last - y * width)
        lower, area = max(lower, y + 1), area + last - first
    return left, right, seed // width, lower, area


@bare
def _is_new(squares: AnyPointer, count: int) -> bool:
    """Whether the square after these is another. Of two views of one tile, the fuller is kept."""
    new = shifted(squares, count * SQUARE)
    for i in range(count):
        old = shifted(squares, i * SQUARE)
        apart = max(abs(old[X] - new[X]), abs(old[Y] - new[Y]), abs(old[WIDE] - new[WIDE]) / 2)
        if apart < 0.15 * new[WIDE]:
            if new[WIDE] * new[TALL] > old[WIDE] * old[TALL]:
                for field in range(SQUARE):
                    old[field] = new[field]
            return False
    return True
