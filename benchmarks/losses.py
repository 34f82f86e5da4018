"""Bounds on the answers that hard mode must lose after the opener of its book.

Usage: python benchmarks/losses.py LEXICON WORK

Each group in which the book loses gets WORK to prove that more and more must be lost there. Where
that does not settle it, the group is cut by the letter in one place, and each part gets a tenth as
much. A play for the group is one for each part, so the parts' losses add up.
"""

import sys
from collections import Counter
from functools import partial

import numpy as np
from numpy.typing import NDArray

import wordsage
from wordsage.engine.search.host.arena import Arena, Batch, trials_for
from wordsage.engine.search.host.puzzle import Puzzle
from wordsage.engine.search.root.layout import DECISIVE

TABLE_BYTES = 2**31


def least_lost(
    arena: Arena, opener: int, price: int, rows: NDArray[np.int32], most: int, work: int
) -> tuple[int, int]:
    """Bounds on the least loss among `rows`, given a play that loses no more than `most`."""
    arena.caller.allow(work)
    guess, least = np.array([opener]), 0
    while least < most:
        beta = (least + 1) * price
        costs = arena.attempt(Batch(trials_for(guess, beta), rows=rows))["cost"]
        if not len(costs):
            break
        least = int(costs[0]) // price
        if costs[0] < beta:
            return least, least
    return least, most


if __name__ == "__main__":
    lexicon, work = sys.argv[1], int(float(sys.argv[2]))
    start = wordsage.start(lexicon=lexicon, mode="hard")
    plays = wordsage.simulate(lexicon=lexicon, mode="hard").plays
    opener = plays[0].guesses[0]
    lost = Counter(start.marks(opener, p.answer) for p in plays if p.turns > start.turns_left)
    puzzle = Puzzle.of(start, lenient=True)
    arena, price = Arena(puzzle, TABLE_BYTES), DECISIVE * puzzle.weight
    bounds = partial(least_lost, arena, start.legal_guesses.index(opener), price)
    lower = upper = 0
    for marks, by_book in reversed(lost.most_common()):
        group = start.play(opener, marks).ids
        rows = np.flatnonzero(np.isin(puzzle.answers, group)).astype(np.int32)
        least, most = bounds(rows, by_book, work)
        for letters in puzzle.letters[puzzle.answers[rows]].T:
            if least < most:
                parts = (rows[letters == letter] for letter in np.unique(letters))
                least = max(least, sum(bounds(part, most, work // 10)[0] for part in parts))
        lower, upper = lower + least, upper + most
        print(f"{marks}: the book loses {by_book}, and the least is {least} to {most}", flush=True)
    print(f"After {opener} the book loses {lost.total()}, and the least is {lower} to {upper}")
