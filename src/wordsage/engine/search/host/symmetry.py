"""Guesses that are the same but for the names of letters or the order of places."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.search.host.puzzle import Puzzle
from wordsage.game.marks import Letters

_MOST_LETTERS = 16


def first_twins(puzzle: Puzzle) -> NDArray[np.intp]:
    """For each guess, the first that a symmetry of the puzzle turns it into, which costs the same.

    Only count marking is blind to the order of places, and only lists of codes have symmetries.
    """
    words, twins = puzzle.letters[puzzle.guesses], np.arange(len(puzzle.guesses))
    if puzzle.rules.marking != "count" or len(np.unique(words)) > _MOST_LETTERS:
        return twins
    weights = np.zeros(len(words), np.int64)
    weights[np.searchsorted(puzzle.guesses, puzzle.answers)] = puzzle.weights
    index = {word.tobytes(): guess for guess, word in enumerate(words)}
    images = (np.array([index.get(word.tobytes(), -1) for word in each]) for each in _swaps(words))
    symmetries = [to for to in images if to.min() >= 0 and np.array_equal(weights[to], weights)]
    while any((twins[to] < twins).any() for to in symmetries):
        for to in symmetries:
            twins = np.minimum(twins, twins[to])
    return twins


def _swaps(words: Letters) -> Iterator[Letters]:
    for a, b in combinations(range(words.shape[1]), 2):
        swapped = words.copy()
        swapped[:, [a, b]] = words[:, [b, a]]
        yield swapped
    for a, b in combinations(np.unique(words), 2):
        yield np.where(words == a, b, np.where(words == b, a, words))
