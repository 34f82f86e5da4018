"""Ask the budgeted search, and read its findings."""

import threading
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.search.advice.findings import Findings
from wordsage.engine.search.host.caller import ADVICE, Caller, new_records
from wordsage.engine.search.host.puzzle import Puzzle
from wordsage.engine.search.root.leaders import Leader
from wordsage.engine.search.root.question import NOBODY

# Fresh memory costs a small search most of its time, so each thread keeps its room, up to this.
_KEPT_BYTES = 2**27
_kept = threading.local()


class Rating(NamedTuple):
    """A word id with its outlook, which is `exact` or else that of a good way to play on."""

    word_id: int
    expected: float
    win_chance: float
    exact: bool


class Ratings(NamedTuple):
    """Guesses, best first, whether the first is proven the best of them, and the work it took."""

    ratings: list[Rating]
    proven: bool
    work: int


def rate(
    puzzle: Puzzle,
    top: int,
    effort: int = 1,
    only: int | None = None,
    among: NDArray[np.bool_] | None = None,
) -> Ratings:
    """Rank the `top` best guesses, of all or `among` some ids, or rate the word `only`.

    `effort` multiplies the budget.
    """
    caller, _kept.room = Caller(ADVICE, getattr(_kept, "room", None)), None
    findings, leaders = new_records(Findings, 1), new_records(Leader, top)
    only, mask = NOBODY if only is None else only, 0 if among is None else among
    caller.ask(
        puzzle.question,
        out=findings,
        leaders=leaders,
        top=top,
        effort=effort,
        only=only,
        among=mask,
    )
    if len(caller.room) <= _KEPT_BYTES:
        _kept.room = caller.room
    count, proven, weight, millionths_easier = findings.item()
    ratings = [
        Rating(
            word,
            cost / weight + millionths_easier / 1e6,
            1 - lost / weight if puzzle.turns > 0 else 0.0,
            bool(exact),
        )
        for word, cost, lost, exact in leaders[:count].tolist()
    ]
    return Ratings(ratings, bool(proven), caller.work)


def warm_up(length: int = 5) -> None:
    """Compile or load the solver for words of this length. Safe on a background thread."""
    ADVICE[length > 5].load()
