"""Break words into atoms: a letter with the places where the word has it."""

import weakref
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.game.marks import Letters


class Atoms(NamedTuple):
    """`of_word` has a row of atom numbers for each word, padded with 0. `records` is as
    `dominance` describes it, and is sorted by letter."""

    of_word: NDArray[np.int32]
    records: NDArray[np.int32]


_known: dict[int, Atoms] = {}


def atoms_of(letters: Letters) -> Atoms:
    """The atoms of a lexicon's letters, remembered for as long as that array lives."""
    if (atoms := _known.get(id(letters))) is None:
        atoms = _known[id(letters)] = _split(letters)
        weakref.finalize(letters, _known.pop, id(letters), None)
    return atoms


def _split(letters: Letters) -> Atoms:
    length = letters.shape[1]
    columns = np.ascontiguousarray(letters.T, np.int32)
    names = np.zeros_like(columns)
    for place, column in enumerate(columns):
        places = (1 << np.arange(length, dtype=np.int32)) @ (columns == column)
        is_first_copy = places & ((1 << place) - 1) == 0
        names[place] = np.where(is_first_copy, (column + 1) << length | places, 0)
    present = np.zeros(names.max() + 1, np.bool_)
    present[names] = present[0] = True
    distinct = np.flatnonzero(present)
    letter = distinct >> length
    ends = np.searchsorted(letter, letter, "right")
    records = np.column_stack([distinct & ((1 << length) - 1), ends])
    numbers = (np.cumsum(present, dtype=np.int32) - 1)[names.T]
    return Atoms(np.ascontiguousarray(numbers), np.ascontiguousarray(records, np.int32))
