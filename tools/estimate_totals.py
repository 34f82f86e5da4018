"""Write the table of openers for `nyt` without its past answers, in one mode.

    python tools/estimate_totals.py MODE [THREADS]

Proving all 14,855 would take days. So each gets a narrow search, on the words that hold 99% of the
weight. The leaders and two seeded samples are then proven on those words. The first sample corrects
the others for what a narrow search misses. The second is of familiar words, and the most by which
one of those was out is the table's tolerance.
A run that is stopped resumes from its file in `build`.
"""

import random
import sys
from functools import partial
from pathlib import Path

import msgspec
import numpy as np

from wordsage.api.start import empty_board
from wordsage.engine.search.core.state import INFINITE
from wordsage.engine.search.host.arena import Arena, Batch, trials_for
from wordsage.engine.search.host.puzzle import Puzzle
from wordsage.engine.threads import parallel_map
from wordsage.files.atomic import write_atomically
from wordsage.files.trees import _zipped
from wordsage.strategies.books.totals import Totals, totals_path

BEAMS = {"normal": 2, "hard": 12}
LIGHT, GAMES, TABLE_BYTES = 0.01, 20_000, 2**29
LEADERS, SAMPLE, HELD_OUT = 60, 30, 60


def outlook(arena: Arena, guess: int) -> tuple[float, float]:
    """The cost of a game, with the penalty, and the chance of losing it."""
    (trial,) = arena.attempt(Batch(trials_for([guess], INFINITE)))
    return trial["cost"] / arena.puzzle.weight, trial["lost"] / arena.puzzle.weight


def estimates(puzzle: Puzzle, mode: str, fingerprint: str, threads: int | None) -> np.ndarray:
    (journal := Path("build", f"totals-{mode}-{BEAMS[mode]}-{fingerprint[:8]}.txt")).parent.mkdir(
        exist_ok=True
    )
    with journal.open("a+", buffering=1) as file:
        file.seek(0)
        left = range(len(file.readlines()), len(puzzle.guesses))
        search = partial(outlook, Arena(puzzle, TABLE_BYTES, beam=BEAMS[mode]))
        file.writelines(f"{cost} {lost}\n" for cost, lost in parallel_map(search, left, threads))
    return np.loadtxt(journal)


def write(mode: str, threads: int | None) -> None:
    board = empty_board("nyt", {"mode": mode}, with_history=False)
    whole, penalty = Puzzle.of(board), board.lexicon.loss_penalty
    puzzle = whole.heavy_part(LIGHT)
    rough = estimates(puzzle, mode, board.lexicon.fingerprint, threads)
    order = np.argsort(rough[:, 0]).tolist()
    sample = random.Random(1).sample(order, SAMPLE)
    checked = sample + order[:LEADERS]
    search = partial(outlook, Arena(puzzle, TABLE_BYTES))
    proven = np.array(list(parallel_map(search, checked, threads)))

    # The leaders count for as much as a few of the sample, to hold the line's end in place.
    weights = [1.0] * SAMPLE + [0.3] * LEADERS
    costs = np.polyval(np.polyfit(rough[checked, 0], proven[:, 0], 1, w=weights), rough[:, 0])
    losses = rough[:, 1] * proven[:, 1].sum() / max(rough[checked, 1].sum(), 1e-12)
    familiar = sorted(set(puzzle.answers.tolist()) - set(checked))
    held_out = random.Random(2).sample(familiar, HELD_OUT)
    unseen = np.array(list(parallel_map(search, held_out, threads)))
    tolerance = np.ceil(1000 * np.abs(costs[held_out] - unseen[:, 0]).max()) / 1000
    costs[checked + held_out], losses[checked + held_out] = np.concatenate([proven, unseen]).T
    # A light word takes about a guess more than the others.
    means = costs - penalty * losses + (1 - puzzle.weight / whole.weight)
    totals, lost = (np.rint(GAMES * each).astype(int).tolist() for each in (means, losses))
    table = Totals(
        fingerprint=board.lexicon.fingerprint,
        games=GAMES,
        penalty=penalty,
        tolerance=float(tolerance),
        totals=totals,
        losses=lost,
    )
    write_atomically(totals_path("nyt", mode), _zipped(msgspec.json.encode(table)))
    print(f"Wrote {totals_path('nyt', mode)}, with a tolerance of {tolerance}")


if __name__ == "__main__":
    write(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else None)
