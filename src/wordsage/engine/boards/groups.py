"""How each guess splits one board, as the opponent that dodges sees it."""

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.jit import kernel
from wordsage.engine.marks import CodeTable


@kernel
def count_groups(table: CodeTable, codes: int) -> NDArray[np.int32]:
    """For each guess, a column: the size of its largest group, and how many groups it makes."""
    answers, guesses = table.shape
    found = np.empty((2, guesses), np.int32)
    sizes = np.zeros(codes, np.int32)
    for g in range(guesses):
        largest, groups = 0, 0
        for a in range(answers):
            size = sizes[table[a, g]] + 1
            sizes[table[a, g]] = size
            largest = max(largest, size)
            groups += size == 1
        for a in range(answers):
            sizes[table[a, g]] = 0
        found[0, g], found[1, g] = largest, groups
    return found
