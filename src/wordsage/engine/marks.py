"""The marks of many guesses against many answers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Codes, Record, Shorts, address_of, pointer_at, record_at, shifted
from wordsage.engine.native.routines import Routine
from wordsage.engine.threads import in_slices
from wordsage.game.marks import MARKINGS, Letters, Marking

# One byte a cell holds the 243 codes of five letters; longer words take two.
CodeTable = NDArray[Any]

_CELLS_PER_SLICE = 4_000_000
_BLOCK, _KEPT = 512, 863
NAIVE, COUNT = MARKINGS.index("naive"), MARKINGS.index("count")
# Count marking first counts a green as this, and a yellow as 1.
_GREEN_COUNTS = 16
MARKING_ROOM = (2 + _KEPT) * _BLOCK + _GREEN_COUNTS**2 + 2 * _KEPT
_CACHE_LINE = 64
MARKER = Routine("marks", "fill_table", "the marking of words")


def code_type(length: int) -> type[np.uint8] | type[np.uint16]:
    return np.uint8 if length <= 5 else np.uint16


def on_cache_line(array: NDArray[Any]) -> NDArray[Any]:
    """`array` from its first cache line on. A vector that straddles two lines loads slowly."""
    return array[-array.ctypes.data % _CACHE_LINE // array.itemsize :]


def marks_table(
    answers: Letters, guesses: Letters, marking: Marking, threads: int | None = None
) -> CodeTable:
    """`table[a, g]` is the code that guess `g` gets from answer `a`. Words are rows of letters."""
    cells = len(answers) * len(guesses)
    room = np.empty(cells + _CACHE_LINE, code_type(guesses.shape[1]))
    table = on_cache_line(room)[:cells].reshape(len(answers), len(guesses))
    rows, places = (np.ascontiguousarray(words, np.uint16) for words in (answers, guesses.T))

    def fill(part: slice) -> None:
        arrays = rows[part], places, np.empty(MARKING_ROOM, np.uint16), table[part]
        sizes = len(arrays[0]), *places.shape, MARKINGS.index(marking)
        order = np.array([*(array.ctypes.data for array in arrays), *sizes], np.int64)
        MARKER(order.ctypes.data)

    in_slices(fill, len(rows), 1 + _CELLS_PER_SLICE // (len(guesses) + 1), threads)
    return table


class _Order(Record):
    """The arguments of `mark_rows`."""

    answers: Shorts
    places: Shorts
    room: Shorts
    codes: Codes
    count: int
    length: int
    width: int
    marking: int


@bare
def fill_table(address: int) -> int:
    if record_at(address, _Order, np.uint8).length <= 5:
        return _fill(record_at(address, _Order, np.uint8))
    return _fill(record_at(address, _Order, np.uint16))


@bare
def _fill(o: _Order) -> int:
    mark_rows(o.answers, o.count, o.places, o.length, o.width, o.marking, o.room, o.codes)
    return 0


@bare
def mark_rows(
    answers: Shorts,
    count: int,
    places: Shorts,
    length: int,
    width: int,
    marking: int,
    room: Shorts,
    cells: Codes | Shorts,
) -> None:
    """Write a row of codes for each answer. `places` has a row of letters for each place.

    Each letter of an answer adds to a code whatever the others are. Few letters with their places
    make up all the answers, so what each adds is kept for the next answer that has it.
    """
    codes, spare, written = room, shifted(room, _BLOCK), shifted(room, 2 * _BLOCK)
    kept = shifted(written, _GREEN_COUNTS**2)
    names = pointer_at(address_of(shifted(kept, _KEPT * _BLOCK)), np.int32)
    for greens in range(length + 1 if marking == COUNT else 0):
        for rest in range(length - greens + 1):
            code = (2 * 3**length - 3 ** (length - greens) - 3 ** (length - greens - rest)) // 2
            written[greens * _GREEN_COUNTS + rest] = code
    for first in range(0, width, _BLOCK):
        size, guesses = min(_BLOCK, width - first), shifted(places, first)
        for slot in range(_KEPT):
            names[slot] = 0
        for row in range(count):
            answer, target = shifted(answers, row * length), shifted(cells, row * width + first)
            for g in range(size):
                codes[g] = 0
            for place in range(length):
                letter, held = answer[place], 0
                for i in range(length):
                    held |= (answer[i] == letter) << i
                if held & ((1 << place) - 1):
                    continue
                name = letter << length | held
                adds = shifted(kept, name % _KEPT * _BLOCK)
                if names[name % _KEPT] != name:
                    names[name % _KEPT] = name
                    _mark_letter(letter, held, guesses, length, width, size, marking, spare, adds)
                for g in range(size):
                    codes[g] += adds[g]
            for g in range(size if marking == COUNT else 0):
                codes[g] = written[codes[g]]
            for g in range(size):
                target[g] = codes[g]


@bare
def _mark_letter(
    letter: int,
    held: int,
    places: Shorts,
    length: int,
    width: int,
    size: int,
    marking: int,
    spare: Shorts,
    adds: Shorts,
) -> None:
    """What `size` guesses get for a letter that the answer has at the places `held`."""
    copies = 0
    for i in range(length):
        copies += held >> i & 1
    # Greens first: each uses up a copy of the letter. Naive marking never runs out.
    for g in range(size):
        adds[g], spare[g] = 0, 2 * length if marking == NAIVE else copies
    for shown in range(2, 0, -1):
        for i in range(length):
            if held >> i & 1 == shown - 1:
                counted = _GREEN_COUNTS if shown == 2 else 1
                value = np.uint16(counted if marking == COUNT else shown * 3 ** (length - 1 - i))
                column = shifted(places, i * width)
                for g in range(size):
                    hit = (column[g] == letter) & (spare[g] > 0)
                    adds[g] += value if hit else np.uint16(0)  # type: ignore[assignment]
                    spare[g] -= hit
