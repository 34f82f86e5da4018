"""The reader as a routine, for a browser to call."""

import numpy as np

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Bytes, Indices, Pointer, Record, Shorts, pointer_at, record_at
from wordsage.engine.screenshot.entry import read_board


class Shot(Record):
    """The arguments of `read_board`, after the address where its stack starts."""

    top: int
    pixels: Bytes
    width: int
    height: int
    model: Pointer[np.int8]
    letters: Shorts
    words: int
    shapes: Bytes
    length: int
    out: Indices


@bare
def read_screenshot(address: int) -> int:
    s, top = record_at(address, Shot, np.uint8), pointer_at(address, np.int64)
    return read_board(
        s.pixels, s.width, s.height, s.model, s.letters, s.words, s.shapes, s.length, top, s.out
    )
