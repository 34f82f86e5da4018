"""Score guesses on several boards: all of them by the estimate, and a few by playing games out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.boards.estimate import FACTORS, STEPS_PER_WORD, WASTES, Floats
from wordsage.engine.inlining import bare
from wordsage.engine.jit import kernel
from wordsage.engine.marks import CodeTable

Ints = NDArray[np.int32]

# A playout weighs this many of the smallest board's likeliest words, and of each other board's.
_FROM_THE_SMALLEST, _FROM_THE_OTHERS = 12, 3
# It plays a word at once that is this many times likelier than all its rivals.
_SURE_ODDS = 20


class Words(NamedTuple):
    """The candidates of all boards, one board after another, likeliest first within each.

    Word `i` gets the code `table[rows[i], g]` from guess `g`, and is itself guess `rows[i]`.
    `squares` is `weights` squared, unless the word stands for several lighter ones.
    `tally` and `groups` are scratch space, with a row for each code and one more.
    """

    table: CodeTable
    rows: Ints
    weights: Floats
    squares: Floats
    curves: Floats
    tally: Floats
    groups: NDArray[np.uint16]


@kernel
def board_factors(words: Words) -> Floats:
    """For each guess, the factors of the estimate that one board expects after it."""
    factors = np.ones((words.table.shape[1], FACTORS), np.float32)
    multiply_factors(words, np.arange(len(words.rows)).astype(np.int32), factors)
    return factors


@kernel
def play_out(
    words: Words, edges: Ints, probes: Ints, guess: int, secrets: Ints
) -> NDArray[np.float64]:
    """Play `guess` and go on by the estimate, in a game for each row of `secrets`.

    Board `b` has the words from `edges[b]` to `edges[b + 1]`. Later guesses are candidates or
    `probes`. Each game gives a column: the turns taken, and the same with the luck of each hit
    replaced by its chance, which has the same mean and far less noise.
    """
    results = np.zeros((2, len(secrets)))
    members, ends = np.empty(len(words.rows), np.int32), np.empty(len(edges) - 1, np.int32)
    factors = np.empty(FACTORS, np.float32)
    play_games(words, edges, probes, guess, secrets, members, ends, factors, results)
    return results


@bare
def multiply_factors(words: Words, members: Ints, factors: Floats) -> None:
    """`board_factors` in arrays that the caller gives, as a browser must."""
    for guess in range(len(factors)):
        _multiply(words, members, 0, len(members), guess, factors[guess])


@bare
def play_games(
    words: Words,
    edges: Ints,
    probes: Ints,
    guess: int,
    secrets: Ints,
    members: Ints,
    ends: Ints,
    factors: Floats,
    results: NDArray[np.float64],
) -> None:
    """`play_out` in arrays that the caller gives. `members`, `ends` and `factors` are scratch."""
    for game in range(len(secrets)):
        for i in range(len(members)):
            members[i] = i
        for b in range(len(ends)):
            ends[b] = edges[b + 1]
        played, turns, hits = guess, 0, 0.0
        while played >= 0:
            turns += 1
            hits += _narrow(words, members, edges, ends, played, secrets[game])
            played = _next_guess(words, members, edges, ends, probes, factors)
        results[0, game], results[1, game] = turns, turns + len(ends) - hits


@bare
def _narrow(
    words: Words, members: Ints, edges: Ints, ends: Ints, guess: int, secret: Ints
) -> float:
    """Keep the words that fit, and none of a solved board. Gives the hits that were to expect."""
    table, rows, weights, hits = words.table, words.rows, words.weights, 0.0
    for b in range(len(ends)):
        shown, kept, total, hit = table[rows[secret[b]], guess], edges[b], 1e-30, 0.0
        for i in range(edges[b], ends[b]):
            word = members[i]
            total += weights[word]
            if rows[word] == guess:
                hit = weights[word]
            else:
                members[kept] = word
                kept += table[rows[word], guess] == shown
        ends[b] = kept
        hits += hit / total
    return hits


@bare
def _next_guess(
    words: Words, members: Ints, edges: Ints, ends: Ints, probes: Ints, factors: Floats
) -> int:
    """A sure answer, or else the guess that the estimate favours. -1 once all are solved."""
    smallest, fewest = -1, len(members) + 1
    for b in range(len(ends)):
        first, count = edges[b], ends[b] - edges[b]
        if count == 0:
            continue
        rivals = (count - 1) * words.weights[members[first + 1]] if count > 1 else 0.0
        if words.weights[members[first]] > _SURE_ODDS * rivals:
            return int(words.rows[members[first]])
        if count < fewest:
            smallest, fewest = b, count
    if smallest < 0:
        return -1
    best, least = int(words.rows[members[edges[smallest]]]), np.inf
    for b in range(len(ends)):
        wanted = _FROM_THE_SMALLEST if b == smallest else _FROM_THE_OTHERS
        for i in range(edges[b], min(ends[b], edges[b] + wanted)):
            guess = words.rows[members[i]]
            waste = _waste(words, members, edges, ends, guess, factors)
            if waste < least:
                best, least = guess, waste
    for guess in probes:
        # A probe wastes a whole guess. The margin keeps out one that tells nothing, and would loop.
        if least > 1:
            waste = _waste(words, members, edges, ends, guess, factors)
            if waste < least - 1e-3:
                best, least = guess, waste
    return best


@bare
def _waste(
    words: Words, members: Ints, edges: Ints, ends: Ints, guess: int, factors: Floats
) -> float:
    """The wasted guesses to expect from `guess`, itself included."""
    waste = 1.0
    for j in range(FACTORS):
        factors[j] = 1
    for b in range(len(ends)):
        if ends[b] > edges[b]:
            waste -= _multiply(words, members, edges[b], ends[b], guess, factors)
    for j in range(WASTES):
        waste += factors[j] - factors[WASTES + j]
    return waste


@bare
def _multiply(
    words: Words, members: Ints, first: int, end: int, guess: int, factors: Floats
) -> float:
    """Multiply `factors` by those that a board expects after `guess`. Gives the chance of a hit."""
    table, rows, weights, squares, curves, tally, groups = words
    total, count = np.float32(0), 0
    for i in range(first, end):
        word = np.uint32(members[i])
        code = table[np.uint32(rows[word]), guess]
        groups[count] = code
        count += tally[code, 0] == 0
        tally[code, 0] += weights[word]
        tally[code, 1] += squares[word]
        total += weights[word]
    # The last two rows are all-green, and the sums. A solved board has size zero.
    green, sums = len(tally) - 2, len(tally) - 1
    hit, tally[green, 0] = tally[green, 0], 0
    for j in range(FACTORS):
        tally[sums, j] = hit
    for i in range(count):
        code = groups[i]
        weight = tally[code, 0]
        size = weight / tally[code, 1] * weight * np.float32(STEPS_PER_WORD) + np.float32(0.5)
        step = np.uint32(min(size, np.float32(len(curves) - 1)))
        for j in range(FACTORS):
            tally[sums, j] += weight * curves[step, j]
        tally[code, 0], tally[code, 1] = 0, 0
    share = np.float32(1) / total
    for j in range(FACTORS):
        factors[j] *= tally[sums, j] * share
    return float(hit * share)
