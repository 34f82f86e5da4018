"""The block of integers through which a caller, in Python or in a browser, talks to the search.

It holds the counters of `state`, then a `Question`.
"""

from typing import NamedTuple

# Where the question starts, after the counters.
QUESTION = 16
NOBODY = -1
MODES = ("normal", "hard", "strict")
# What the kernel can do, and what it writes to `out`:
ADVISE = 0  # As `budgeted.advise` says.
LAY_OUT = 1  # The number of telling guesses, and the addresses of a sheet's arrays.
SIFT = 2  # A lower bound for each of `batch`, raised towards its beta.
SOLVE = 3  # The cost of each of `batch` against its beta, then the weight that each loses.
PAIR = 4  # The `top` best second words for the first of `batch` under its beta, as leaders.
BREAK = 5  # The claims that the tasks of `batch` need, as `claims.py` says.


class Question(NamedTuple):
    """A position, and what is wanted of it. A field that names an array holds its address.

    `letters` (uint16) has a row for each word id, and each is less than `alphabet`. `guesses`
    (int32) are the legal ids in order. `answers` (int32) are ids, heaviest first, with `weights`
    (int64). `penalty` is the cost of a loss in guesses, or -1 for fewest losses first. With
    `must_win`, no loss is allowed at all.
    """

    letters: int
    length: int
    alphabet: int
    guesses: int
    guess_count: int
    answers: int
    weights: int
    answer_count: int
    mode: int
    marking: int
    turns: int
    penalty: int
    must_win: int
    lenient: int = 0
    task: int = ADVISE
    out: int = 0
    patience: int = 100
    narrow: int = 0
    # Advice ranks the `top` best guesses: of all, of those whose byte in `among` is set, or
    # `only` one id. `effort` multiplies its budget.
    top: int = 1
    among: int = 0
    only: int = NOBODY
    effort: int = 1
    # A proof's threads share a sheet and a table. Each searches a `batch` (int64) of guesses
    # against their `betas` (int64), on some `rows` (int32) or on all.
    sheet: int = 0
    table: int = 0
    buckets: int = 0
    batch: int = 0
    betas: int = 0
    batch_size: int = 0
    rows: int = 0
    row_count: int = 0
    beam: int = 0
    # The clues between the root and each claim that is to be broken up.
    depth: int = 0
