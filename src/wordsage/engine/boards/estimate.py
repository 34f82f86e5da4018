"""How many guesses will be wasted on boards of given sizes.

A game takes a guess for each answer, and some wasted guesses that solve nothing. The first, second,
third and fourth of those each happen if some board needs it, unless some board spares it by being
solved early and so lending the others a free probe. Both chances are products over the boards,
of `exp(-rate)`. Since boards are independent, the expectation of such a product after a guess is
the product of each board's own expectation: no combination of marks is ever listed.

A board's size is the number of equally likely words that would be as hard to tell apart.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WASTES = 4
FACTORS = 2 * WASTES
STEPS_PER_WORD = 16

SIZES = (1, 1.3, 2, 3, 5, 10, 30, 100, 500, 4096)
# The rate at which a board of each size spares each wasted guess, and then needs it.
# tools/fit_boards.py fits them to the solver's own games.
RATES = np.array([
    [1.0, 0.6, 0.1, 0.1, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    [2.0, 1.5, 1.0, 0.7, 0.4, 0.2, 0.1, 0.0, 0.0, 0.0],
    [3.0, 2.5, 2.0, 1.5, 1.0, 0.8, 0.5, 0.2, 0.0, 0.0],
    [3.0, 3.0, 3.0, 2.0, 2.0, 1.0, 1.0, 0.5, 0.2, 0.0],
    [0.0, 0.2, 0.5, 0.8, 1.2, 2.0, 3.0, 4.0, 5.0, 5.0],
    [0.0, 0.0, 0.0, 0.1, 0.1, 0.2, 0.5, 1.0, 2.0, 3.0],
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.1, 0.3, 1.0],
    [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.1],
])  # fmt: skip


def factor_curves() -> Floats:
    """A row of factors for each size, in `STEPS_PER_WORD`. Row 0 is a solved board's: all ones."""
    sizes = np.log(np.maximum(np.arange(SIZES[-1] * STEPS_PER_WORD) / STEPS_PER_WORD, 1))
    spares, needs = np.split(np.array([np.interp(sizes, np.log(SIZES), r) for r in RATES]), 2)
    curves = np.exp(-np.concatenate([spares, spares + needs]).T).astype(np.float32, order="C")
    curves[0] = 1
    return curves


def wasted(factors: Floats) -> Floats:
    """The wasted guesses to expect, given rows of factors multiplied over the boards."""
    # Added up in a fixed order: a matrix product's rounding would depend on the machine.
    total = np.zeros(len(factors), np.float32)
    for j in range(WASTES):
        total += factors[:, j] - factors[:, WASTES + j]
    return total
