"""How a caller, in Python or a browser, talks to the search: a `Meter`, and then a `Question`."""

from wordsage.engine.memory import Bytes, Indices, Ints, Record, Records, Shorts
from wordsage.engine.search.bounds.sieve import Trial
from wordsage.engine.search.core.state import Meter, Slot
from wordsage.engine.search.root.leaders import Leader

NOBODY = -1
MODES = ("normal", "hard", "strict")
USUAL_PATIENCE = 100
# The operations of a proof. All but the first work on a `root` that was laid out before.
LAY_OUT = 1  # Make a `Root`, and write its address to `out`.
OPEN = 2  # Start a `Contest` of the `top` best among `guess_list`, and write its address.
TAKE = 3  # Write up to `count` `trials` that the `contest` still needs.
RUN = 4  # Search or sift the `trials`.
RECORD = 5  # Give the `trials` back to the `contest`, with the results of those that are `done`.
PAIR = 6  # Write the `top` best second words for the first trial to `leaders`.
EVALUATE = 7  # Give the first trial the cost of its guess, or of the best, after the `path`.
CLAIM = 8  # Write up to `top` claims that prove the `tasks`.


class Question(Record):
    """A position, and what is wanted of it."""

    # A row of letters for each word id. Each is less than `alphabet`.
    letters: Shorts
    length: int
    alphabet: int
    # The legal ids in order, and the possible ones, heaviest first.
    guesses: Indices
    guess_count: int
    answers: Indices
    weights: Ints
    answer_count: int
    mode: int
    marking: int
    turns: int
    # The cost of a loss in guesses, or -1 for fewest losses first. `must_win` allows none.
    penalty: int
    must_win: int

    operation: int
    out: int
    # Room for the `top` best.
    leaders: Records[Leader]
    top: int
    # As in `Search`.
    lenient: int
    beam: int
    patience: int
    small_vectors: int

    # Advice ranks all guesses, those whose id is set in `among`, or `only` one id.
    among: Bytes
    only: int
    # This multiplies its budget.
    effort: int

    # A proof's threads share these.
    root: int
    contest: int
    table: Records[Slot]
    buckets: int
    # How many there are of whichever of these the operation takes.
    count: int
    guess_list: Ints
    trials: Records[Trial]
    tasks: int
    to_sift: int
    done: int
    # If there are any, only these answers count.
    rows: Indices
    row_count: int
    # The clues between the root and each claim, or the node to evaluate.
    depth: int
    path: int
    # What the leaders of a contest must cost less than.
    beta: int


# Any other field is 0 unless it is given.
DEFAULTS = {"top": 1, "patience": USUAL_PATIENCE, "only": NOBODY, "effort": 1}
METER_BYTES = Meter.layout().itemsize
