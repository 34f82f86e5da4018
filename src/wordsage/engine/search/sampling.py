"""Stand-ins for puzzles whose marks table would be too large to build."""

from dataclasses import replace

import numpy as np

from wordsage.engine.search.puzzle import Puzzle

_SAMPLE = 2400
# The guesses that a nat of uncertainty costs, times the length of a word. It is the slope from
# the optimum of `original` to that of `course`.
_GUESSES_PER_NAT = 1.6


def sampled(puzzle: Puzzle, cells: int, threads: int | None) -> tuple[Puzzle, float]:
    """A puzzle of about `cells` that plays like this one, and how many guesses easier it is.

    Heavy answers stay. A run of light ones is merged into one, which takes their weight.
    """
    small = puzzle
    if len(puzzle.answers) > _SAMPLE:
        before = np.cumsum(puzzle.weights) - puzzle.weights
        heavy = _SAMPLE // 2 if puzzle.weights[0] > puzzle.weights[_SAMPLE] else 0
        steps = (
            (before[heavy:] - before[heavy]) * (_SAMPLE - heavy) // (puzzle.weight - before[heavy])
        )
        firsts = np.concatenate([np.arange(heavy), heavy + np.unique(steps, return_index=True)[1]])
        weights = np.add.reduceat(puzzle.weights, firsts)
        if puzzle.weights[0] == 1:
            weights = np.ones_like(weights)
        order = np.argsort(-weights, kind="stable")
        small = replace(puzzle, answers=puzzle.answers[firsts[order]], weights=weights[order])
    if small.cells > cells:
        small = _with_best_guesses(small, cells // len(small.answers), threads)
    lost_information = max(_entropy(puzzle) - _entropy(small), 0.0)
    return small, lost_information * _GUESSES_PER_NAT / puzzle.letters.shape[1]


def _with_best_guesses(puzzle: Puzzle, count: int, threads: int | None) -> Puzzle:
    from wordsage.engine.scores.splits import measure_splits

    letters, naive = puzzle.letters, puzzle.rules.marking == "naive"
    bits = measure_splits(
        "entropy", letters[puzzle.answers], puzzle.weights, letters[puzzle.guesses], naive, threads
    )
    return puzzle.guessing_only(puzzle.guesses[np.argsort(-bits, kind="stable")[: count // 4]])


def _entropy(puzzle: Puzzle) -> float:
    shares = puzzle.weights / puzzle.weight
    return float(-(shares * np.log(shares)).sum())
