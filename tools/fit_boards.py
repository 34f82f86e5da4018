"""Fit the rates in engine/boards/estimate.py to games that the estimate itself plays.

Usage: python tools/fit_boards.py [GAMES]. It prints the table to paste. Each run starts from the
rates in the source, so a second run refines the first.
"""

import random
import sys

import numpy as np

from wordsage import start
from wordsage.engine.boards.estimate import RATES, SIZES, WASTES
from wordsage.game.boards import Boards
from wordsage.strategies.outlooks import Outlooks

LEXICONS = ("original", "nyt")
BOARD_COUNTS = (1, 2, 2, 2, 3, 4, 4, 6, 8, 16)
STEPS = 1500
SMOOTHING = 1e-4


def census(boards):
    """How many boards have each of SIZES. A size between two counts in part for each."""
    sizes = [
        at.id_weights.sum() ** 2 / (at.id_weights.astype(float) ** 2).sum()
        for at in boards.unsolved
    ]
    return [np.interp(np.log(sizes), np.log(SIZES), row).sum() for row in np.eye(len(SIZES))]


def play(boards, outlooks, answers):
    """The census before each turn, and the waste from there on with luck taken out."""
    censuses, wastes = [], []
    while not boards.won:
        known = [at.candidates[0] for at in boards.unsolved if at.remaining == 1]
        guess = known[0] if known else boards.lexicon.guesses[outlooks.waste(boards).argmin()]
        possible = [at for at in boards.unsolved if at.is_candidate(guess)]
        censuses.append(census(boards))
        wastes.append(1 - sum(at.lexicon.weight(guess) / at.id_weights.sum() for at in possible))
        boards = boards.against(guess, answers)
    return zip(censuses, np.cumsum(wastes[::-1])[::-1], strict=True)


def examples(games):
    luck = random.Random(0)
    for name in LEXICONS:
        board = start(lexicon=name)
        outlooks, weights = Outlooks(board.lexicon, None), board.id_weights.tolist()
        for _ in range(games // len(LEXICONS)):
            answers = luck.choices(board.lexicon.answers, weights, k=luck.choice(BOARD_COUNTS))
            yield from play(Boards.of(board, len(answers)), outlooks, answers)


def fit(censuses, wastes):
    """Least squares by Adam, on the logarithms of the rates so that these stay positive."""
    logs = np.log(np.maximum(RATES, 0.003))
    momentum, scale = np.zeros_like(logs), np.zeros_like(logs)
    for step in range(1, STEPS + 1):
        rates = np.exp(logs)
        rates[WASTES:, 0] = 0  # A known answer needs no wasted guess.
        unspared, unneeded = np.split(np.exp(-rates @ censuses.T), 2)
        errors = (unspared * (1 - unneeded)).sum(axis=0) - wastes
        slopes = np.concatenate([-unspared * (1 - unneeded), unspared * unneeded]) * errors
        bends = np.diff(np.diff(logs), prepend=0, append=0)
        gradient = slopes @ censuses / len(wastes) * rates - SMOOTHING * np.tanh(bends)
        momentum, scale = 0.9 * momentum + 0.1 * gradient, 0.99 * scale + 0.01 * gradient**2
        logs -= 0.05 * (1 - step / STEPS) * momentum / (np.sqrt(scale) + 1e-9)
    return rates, np.sqrt(np.mean(errors**2))


def main(games=3000):
    censuses, wastes = map(np.array, zip(*examples(games), strict=True))
    rates, error = fit(censuses, wastes)
    for row in rates:
        print(f"    [{', '.join(f'{rate:.3f}' for rate in row)}],")
    print(f"{len(wastes):,} positions, root mean square error {error:.3f}", file=sys.stderr)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
