"""The kernel: weigh the groups that each guess makes, and fold them into one integer.

Integer sums do not depend on the order of their terms, so equal splits score exactly equal.
"""

import math

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.jit import kernel, subkernel
from wordsage.engine.marks import CodeTable

Integers = NDArray[np.int64]

ENTROPY, EXPECTED_SIZE, GROUPS, LARGEST = range(4)
# Shares of the weight are fixed-point numbers. The lightest answer, at 2**-48, still registers.
ONE = 2**56
# Guesses are tallied side by side: their cells are adjacent, and their additions independent.
LANES = 16


@kernel
def tally(
    table: CodeTable,
    weights: Integers,
    measure: int,
    terms: Integers,
    bins: Integers,
    out: Integers,
) -> None:
    """Set `out[g]` to the sum (for LARGEST, the maximum) of a term for each group of guess `g`.

    `terms[w]` is the term of a group that weighs `w`; past its end, terms are worked out.
    `bins` is zeroed scratch with a row for each code and a column for each lane.
    """
    answers, guesses = table.shape
    whole = 0
    for weight in weights:
        whole += weight
    for first in range(0, guesses, LANES):
        lanes = min(LANES, guesses - first)
        scores = out[first : first + lanes]
        for a in range(answers):
            codes = table[a, first : first + lanes]
            for lane in range(lanes):
                bins[codes[lane], lane] += weights[a]
        # Visit every bin, or only those that an answer fell into, whichever are fewer.
        sweep = len(bins) <= answers
        for row in range(len(bins) if sweep else answers):
            codes = table[row, first : first + lanes]
            for lane in range(lanes):
                code = np.uint16(row) if sweep else np.uint16(codes[lane])
                weight, bins[code, lane] = bins[code, lane], 0
                if measure == LARGEST:
                    scores[lane] = max(scores[lane], weight)
                elif weight < len(terms):
                    scores[lane] += terms[np.uint64(weight)]
                else:
                    scores[lane] += _term(measure, weight / whole)


@subkernel
def _term(measure: int, share: float) -> int:
    if measure == GROUPS:
        return 1
    return int(ONE * share * (-math.log2(share) if measure == ENTROPY else share))
