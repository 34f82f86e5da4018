"""The search under a budget: exact if that is affordable, and otherwise a widening beam.

The budget is counted in work and spent on one thread from an empty table, so a verdict is the
same on every machine.
"""

from typing import NamedTuple

import numpy as np

from wordsage.engine.search.layout import Layout
from wordsage.engine.search.puzzle import Puzzle, Rating
from wordsage.engine.search.ranking import Ranking, promising_first
from wordsage.engine.search.sampling import sampled
from wordsage.engine.search.worker import Numbers, Outcome, Worker

# Work for the proof of the best guess, for proving its runners-up, and for the beam.
_PROOF_WORK, _RUNNER_UP_WORK, _BEAM_WORK = 240_000_000, 60_000_000, 80_000_000
# Past this many marks a sample stands in, or past the second figure if it would be a poor one.
_MAX_CELLS, _MAX_FAITHFUL_CELLS = 48_000_000, 256_000_000
# No proof fits the budget with more answers than this, in all or among those that weigh much.
_MAX_PROVABLE, _MAX_PROVABLE_HEAVY = 1200, 500
# A beam ranks this many guesses however few are wanted, so that its choice is always the same.
_RANKED = 5
_MAX_BEAM = 32


class Verdict(NamedTuple):
    """Guesses, best first, and whether the first is proven the best of all."""

    ratings: list[Rating]
    proven: bool


def judge(
    puzzle: Puzzle, top: int, threads: int | None = None, effort: int = 1, only: int | None = None
) -> Verdict:
    """Rank the `top` best guesses, or rate the word `only`. `effort` multiplies the budget."""
    even = puzzle.heavy_answers > len(puzzle.answers) // 2 and puzzle.letters.shape[1] <= 5
    if puzzle.cells <= (_MAX_FAITHFUL_CELLS if even else _MAX_CELLS) * effort:
        return _search(puzzle, top, threads, effort, only, provable=True)
    small, easier_by = sampled(puzzle, _MAX_CELLS, threads)
    if only is not None:
        small = small.guessing_only(np.append(small.guesses, np.int32(only)))
    ratings = _search(small, top, threads, effort, only, provable=False).ratings
    return Verdict([r._replace(expected=r.expected + easier_by) for r in ratings], proven=False)


def _search(
    puzzle: Puzzle, top: int, threads: int | None, effort: int, only: int | None, provable: bool
) -> Verdict:
    table_bytes = min(2**18 + 256 * len(puzzle.answers) ** 2, 2**24) * min(effort, 32)
    layout = Layout(puzzle, table_bytes, threads)
    worker = Worker(layout)
    guesses = promising_first(worker) if only is None else np.array([layout.index(only)])
    exact: list[Outcome] = []
    proven = False
    if provable and (only is not None or _worth_a_proof(puzzle, effort)):
        worker.allow(_PROOF_WORK * effort)
        contest = Ranking(layout, guesses, 1)
        proven = contest.run(worker)
        exact = contest.leaders
    if proven and top > 1:
        worker.allow(_RUNNER_UP_WORK * effort * (1 + top // 10))
        contest = Ranking(layout, guesses, top)
        contest.record(exact)
        settled = contest.run(worker)
        exact = contest.leaders
    else:
        settled = proven

    # Every cost is that of a real way to play, so the least one known for each guess stands.
    found = [] if settled else _widening_beam(worker, guesses, max(top, _RANKED), effort)
    best = {o.guess: o for o in [*sorted(found, key=lambda o: -o.cost), *exact]}
    ranked = sorted(best.values(), key=lambda o: (o.cost, layout.tie_rank[o.guess]))[:top]
    ratings = [layout.rating(o.guess, o.cost, o.lost, o in exact) for o in ranked]
    return Verdict(ratings, proven and only is None)


def _worth_a_proof(puzzle: Puzzle, effort: int) -> bool:
    small = len(puzzle.answers) <= _MAX_PROVABLE and puzzle.heavy_answers <= _MAX_PROVABLE_HEAVY
    return small or effort > 1


def _widening_beam(worker: Worker, guesses: Numbers, top: int, effort: int) -> list[Outcome]:
    """Search with ever wider beams. The narrowest always finishes, whatever it costs."""
    found: list[Outcome] = []
    beam = 1
    worker.allow()
    while beam <= _MAX_BEAM * effort:
        leaders = np.array([outcome.guess for outcome in found[-top:]], np.int64)
        # Estimates are less sure further down, so a long ranking looks well past its own length.
        shortlist = guesses[: top + 4 * beam - 2 + min(7 * (top - _RANKED), 40)]
        shortlist = np.concatenate([leaders, shortlist[~np.isin(shortlist, leaders)]])
        contest = Ranking(worker.layout, shortlist, top)
        finished = contest.run(worker, beam)
        found += contest.leaders
        if not finished:
            break
        if beam == 1:
            worker.allow(_BEAM_WORK * effort)
        beam *= 2
    return found
