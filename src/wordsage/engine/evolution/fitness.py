"""Play `intersections` against every answer, with no marks table and no sorting.

A group of answers is a linked list: `following[a]` is the answer after `a`, or NONE.
"""

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.jit import kernel, subkernel
from wordsage.game.marks import Letters

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

NONE = -1


@kernel
def count_turns(
    answers: Letters, opener: Letters, weights: Floats, naive: bool, turns: Integers
) -> None:
    """Set `turns[a]` to the guesses that answer `a` takes. An empty `opener` stands for none."""
    count, length = answers.shape
    following, waiting = np.empty(count, np.int64), np.empty(count, np.int64)
    tallies = np.zeros((len(weights), length), np.int64)
    spare = np.zeros(len(weights), np.int64)
    heads = np.full(3**length, NONE, np.int64)
    seen = np.empty(len(heads), np.int64)
    for a in range(count):
        following[a], turns[a] = a - 1, 0
    waiting[0], pending = count - 1, 1
    while pending:
        pending -= 1
        a = waiting[pending]
        if len(opener) and not turns[a]:
            guess = opener
        else:
            guess = answers[_choose(answers, following, a, weights, tallies)]
        groups = 0
        while a != NONE:
            code, after = _code(guess, answers[a], naive, spare), following[a]
            turns[a] += 1
            if code != len(heads) - 1:
                if heads[code] == NONE:
                    seen[groups] = code
                    groups += 1
                following[a], heads[code] = heads[code], a
            a = after
        for code in seen[:groups]:
            waiting[pending], heads[code] = heads[code], NONE
            pending += 1


@subkernel
def _choose(
    answers: Letters, following: Integers, head: int, weights: Floats, tallies: Integers
) -> int:
    """The group's answer of the highest score, and of those the first. `tallies` stays zeroed."""
    if following[head] == NONE:
        return head
    _tally(answers, following, head, tallies, np.int64(1))
    best, highest, a = head, -np.inf, head
    while a != NONE:
        score = 0.0
        for place in range(answers.shape[1]):
            score += weights[answers[a, place]] * tallies[answers[a, place], place]
        if score > highest or (score == highest and a < best):
            best, highest = a, score
        a = following[a]
    _tally(answers, following, head, tallies, np.int64(-1))
    return best


@subkernel
def _tally(
    answers: Letters, following: Integers, a: int, tallies: Integers, step: np.int64
) -> None:
    while a != NONE:
        for place in range(answers.shape[1]):
            tallies[answers[a, place], place] += step
        a = following[a]


@subkernel
def _code(guess: Letters, answer: Letters, naive: bool, spare: Integers) -> int:
    """The marks of one guess against one answer. `spare` stays zeroed."""
    length, code = len(guess), 0
    for i in range(length):
        spare[answer[i]] += length if naive else guess[i] != answer[i]
    for i in range(length):
        green = guess[i] == answer[i]
        yellow = (spare[guess[i]] > 0) & (not green)
        spare[guess[i]] -= yellow
        code = 3 * code + 2 * green + yellow
    for i in range(length):
        spare[answer[i]] = 0
    return code
