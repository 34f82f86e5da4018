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
    [0.180, 0.441, 0.166, 0.162, 0.180, 0.175, 0.163, 0.140, 0.124, 0.050],
    [0.159, 0.152, 0.174, 0.163, 0.146, 0.137, 0.128, 0.109, 0.101, 0.044],
    [0.445, 0.356, 0.245, 0.167, 0.104, 0.064, 0.047, 0.042, 0.041, 0.025],
    [0.555, 0.461, 0.208, 0.135, 0.086, 0.052, 0.036, 0.029, 0.027, 0.019],
    [0.000, 0.104, 0.384, 0.743, 1.249, 1.943, 2.048, 1.883, 2.592, 3.292],
    [0.000, 0.028, 0.044, 0.060, 0.096, 0.208, 0.635, 1.249, 2.253, 3.040],
    [0.000, 0.054, 0.074, 0.090, 0.104, 0.123, 0.141, 0.196, 0.344, 0.721],
    [0.000, 0.105, 0.162, 0.201, 0.184, 0.161, 0.121, 0.113, 0.134, 0.269],
])  # fmt: skip


def factor_curves() -> Floats:
    """A row of factors for each size, in `STEPS_PER_WORD`. Row 0 is a solved board's: all ones."""
    sizes = np.log(np.maximum(np.arange(SIZES[-1] * STEPS_PER_WORD) / STEPS_PER_WORD, 1))
    spares, needs = np.split(np.array([np.interp(sizes, np.log(SIZES), r) for r in RATES]), 2)
    curves: Floats = np.exp(-np.concatenate([spares, spares + needs]).T).astype(
        np.float32, order="C"
    )
    curves[0] = 1
    return curves


def wasted(factors: Floats) -> Floats:
    """The wasted guesses to expect, given rows of factors multiplied over the boards."""
    # Added up in a fixed order: a matrix product's rounding would depend on the machine.
    total = np.zeros(len(factors), np.float32)
    for j in range(WASTES):
        total += factors[:, j] - factors[:, WASTES + j]
    return total
