"""The marks of many guesses against many answers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.jit import kernel, subkernel
from wordsage.engine.threads import in_slices
from wordsage.game.marks import Letters

# One byte a cell holds the 243 codes of five letters; longer words take two.
Codes = NDArray[Any]

_CELLS_PER_SLICE = 4_000_000
_BLOCK = 1024
_CACHE_LINE = 64


def code_type(length: int) -> type[np.uint8] | type[np.uint16]:
    return np.uint8 if length <= 5 else np.uint16


def on_cache_line(array: NDArray[Any]) -> NDArray[Any]:
    """`array` from its first cache line on. A vector that straddles two lines loads slowly."""
    return array[-array.ctypes.data % _CACHE_LINE // array.itemsize :]


def marks_table(
    answers: Letters, guesses: Letters, naive: bool, threads: int | None = None
) -> Codes:
    """`table[a, g]` is the code that guess `g` gets from answer `a`. Words are rows of letters."""
    cells = len(answers) * len(guesses)
    room = np.empty(cells + _CACHE_LINE, code_type(guesses.shape[1]))
    table = on_cache_line(room)[:cells].reshape(len(answers), len(guesses))
    rows, places = np.ascontiguousarray(answers), np.ascontiguousarray(guesses.T)

    def fill(part: slice) -> None:
        _fill_rows(rows[part], places, naive, table[part])

    in_slices(fill, len(rows), 1 + _CELLS_PER_SLICE // (len(guesses) + 1), threads)
    return table


@kernel
def _fill_rows(answers: Letters, places: Letters, naive: bool, table: Codes) -> None:
    """Fill a row for each answer. `places[i]` holds letter i of every guess."""
    width = places.shape[1]
    codes, spare = np.empty(_BLOCK, np.uint16), np.empty(_BLOCK, np.int16)
    for first in range(0, width, _BLOCK):
        size = min(_BLOCK, width - first)
        for a in range(len(answers)):
            _mark_block(answers[a], places, first, naive, codes[:size], spare[:size])
            row = table[a, first : first + size]
            for g in range(size):
                row[g] = codes[g]


@subkernel
def _mark_block(
    answer: Letters, places: Letters, first: int, naive: bool, codes: Codes, spare: Codes
) -> None:
    """Mark a block of guesses, a letter of the answer at a time, in loops with no branches."""
    length, size = len(answer), len(codes)
    for g in range(size):
        codes[g] = 0
    for place in range(length):
        letter = answer[place]
        copies, earlier = 0, False
        for i in range(length):
            copies += answer[i] == letter
            earlier |= answer[i] == letter and i < place
        if earlier:
            continue
        # Greens first: each uses up a copy of the letter. Naive marking never runs out.
        for g in range(size):
            spare[g] = 2 * length if naive else copies
        for greens in (True, False):
            for i in range(length):
                if (answer[i] == letter) == greens:
                    value = np.uint16(3 ** (length - 1 - i) * (2 if greens else 1))
                    column = places[i, first : first + size]
                    for g in range(size):
                        hit = (column[g] == letter) & (spare[g] > 0)
                        codes[g] += value if hit else np.uint16(0)
                        spare[g] -= hit
