"""The outlook of guesses on several boards: a quick estimate for all, and playouts for a few."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.boards.estimate import FACTORS, Floats, factor_curves, wasted
from wordsage.engine.boards.playouts import Ints, Words, board_factors, play_out
from wordsage.engine.marks import marks_table
from wordsage.engine.threads import in_slices
from wordsage.game.advice import Choice
from wordsage.game.boards import Boards
from wordsage.game.lexicon import Ids, Lexicon
from wordsage.game.position import Position
from wordsage.game.shared import SHARED

_MARKS_PER_BOARD: int = SHARED["MARKS_PER_BOARD"]
_WORDS_IN_PLAYOUTS: int = SHARED["WORDS_IN_PLAYOUTS"]
_MARKS_PER_SLICE: int = SHARED["MARKS_PER_SLICE"]
_CACHE_BYTES = 200_000_000

_BEST_PROBES: int = SHARED["BEST_PROBES"]
_FRESH_PROBES: int = SHARED["FRESH_PROBES"]
_GOOD_GUESSES: int = SHARED["GOOD_GUESSES"]


class _Sample(NamedTuple):
    ids: Ids
    weights: Floats
    squares: Floats


class Outlooks:
    """Scores for the boards of one lexicon. It remembers boards that recur from game to game."""

    def __init__(self, lexicon: Lexicon, threads: int | None) -> None:
        self._threads = threads
        self._curves = factor_curves()
        kept = _CACHE_BYTES // (4 * FACTORS * len(lexicon.guesses))
        self._remembered_factors = lru_cache(min(kept, 1000))(self._factors)

    def waste(self, boards: Boards) -> Floats:
        """For each of `boards.legal_ids`, the guesses that will solve nothing, itself included."""
        count = len(boards.lexicon.guesses)
        factors, hits = np.ones((count, FACTORS), np.float32), np.zeros(count, np.float32)
        for at in boards.unsolved:
            factors *= self._remembered_factors(at) if len(at.clues) < 2 else self._factors(at)
            hits[at.ids] += at.id_weights / at.id_weights.sum()
        return (1 - hits + wasted(factors))[boards.legal_ids]

    def assess(self, boards: Boards, guesses: Ids, ranked: Ids, games: int) -> list[Choice]:
        """The outlook of each of `guesses`, from the same games. `ranked` lends them probes."""
        limit = _WORDS_IN_PLAYOUTS // len(set(boards.unsolved))
        # A playout tries only a board's first few words, so the best splitters go first.
        samples = [_sample(at, limit, ranked) for at in boards.unsolved]
        probes = [_probes(boards, guess, ranked) for guess in guesses]
        words, column = self._shared_words(boards, samples, np.concatenate([guesses, *probes]))
        edges = np.cumsum([0, *(len(sample.ids) for sample in samples)], dtype=np.int32)
        secrets, shares = _secrets([sample.weights for sample in samples], games)
        secrets += edges[:-1]

        def outlook(guess: int, later: Ids) -> Choice:
            turns, steadied = play_out(words, edges, column[later], int(column[guess]), secrets)
            expected = math.fsum(shares * steadied) / math.fsum(shares)
            won = math.fsum(shares[turns <= boards.turns_left]) / math.fsum(shares)
            word = boards.lexicon.guesses[guess]
            return Choice(word, round(expected, 4), won, boards.is_candidate(word))

        return list(map(outlook, guesses.tolist(), probes))

    def _shared_words(
        self, boards: Boards, samples: Sequence[_Sample], others: Ids
    ) -> tuple[Words, Ints]:
        """One table for all the samples, and the column of each of their ids and of `others`."""
        everyone = _Sample(*map(np.concatenate, zip(*samples, strict=True)))
        answers, rows = np.unique(everyone.ids, return_inverse=True)
        guesses = np.concatenate([answers, np.setdiff1d(others, answers)])
        column = np.zeros(len(boards.lexicon.guesses), np.int32)
        column[guesses] = np.arange(len(guesses))
        return self._words(boards.unsolved[0], everyone, answers, rows, guesses), column

    def _factors(self, position: Position) -> Floats:
        guesses = np.arange(len(position.lexicon.guesses), dtype=np.int32)
        sample = _sample(position, max(100, _MARKS_PER_BOARD // len(guesses)), guesses)
        rows, factors = np.arange(len(sample.ids)), np.empty((len(guesses), FACTORS), np.float32)

        def fill(part: slice) -> None:
            words = self._words(position, sample, sample.ids, rows, guesses[part])
            factors[part] = board_factors(words)

        in_slices(fill, len(guesses), _MARKS_PER_SLICE // len(rows), self._threads)
        return factors

    def _words(
        self, at: Position, sample: _Sample, answers: Ids, rows: NDArray[np.intp], guesses: Ids
    ) -> Words:
        letters, marking = at.lexicon.letters, at.rules.marking
        table = marks_table(letters[answers], letters.take(guesses, axis=0), marking, 1)
        tally = np.zeros((3**at.lexicon.length + 1, FACTORS), np.float32)
        scratch = tally, np.empty(len(tally), np.uint16)
        return Words(table, rows.astype(np.int32), *sample[1:], self._curves, *scratch)


def _probes(boards: Boards, guess: int, ranked: Ids) -> Ids:
    """Words to follow `guess`: the best of all, and the best that try mostly other letters."""
    if boards.rules.mode != "normal":
        return ranked[:0]  # Only a candidate is sure to stay legal.
    letters, good = boards.lexicon.letters, ranked[:_GOOD_GUESSES]
    repeated = (letters[good][:, :, None] == letters[guess]).sum(axis=(1, 2))
    fresh = np.argsort(repeated, kind="stable")[:_FRESH_PROBES]
    return good[np.union1d(np.arange(len(good))[:_BEST_PROBES], fresh)]


def _sample(position: Position, limit: int, ranked: Ids) -> _Sample:
    """At most `limit` candidates, likeliest first and then as `ranked`.

    A light one may stand for its neighbours.
    """
    places = np.zeros(len(position.lexicon.guesses), np.int32)
    places[ranked] = np.arange(len(ranked))
    order = np.lexsort((places[position.ids], -position.id_weights))
    ids, own = position.ids[order], position.id_weights[order] / position.id_weights.sum()
    weights = own
    if len(ids) > limit:
        # Words keep their own weight while it is above an even share of what is left.
        even = np.cumsum(own[::-1])[::-1][:limit] / np.arange(limit, 0, -1)
        heavy = int(np.argmax(own[:limit] <= even))
        marks = (np.arange(limit - heavy) + 0.5) * even[heavy]
        light = heavy + np.searchsorted(np.cumsum(own[heavy:]), marks)
        kept = np.union1d(np.arange(heavy), light)
        ids, own, weights = ids[kept], own[kept], np.maximum(own[kept], even[heavy])
    return _Sample(ids, weights.astype(np.float32), (weights * own).astype(np.float32))


def _secrets(weights: Sequence[Floats], games: int) -> tuple[Ints, NDArray[np.float64]]:
    """A row of answers for each game, and each game's share: all games if they are few."""
    sizes = [len(board) for board in weights]
    if math.prod(sizes) <= games:
        every = np.indices(sizes, np.int32).reshape(len(sizes), -1)
        chances = [board[picks] for board, picks in zip(weights, every, strict=True)]
        return every.T.copy(), np.prod(chances, axis=0, dtype=np.float64)
    # Each board's words come up in proportion, and only their pairing is left to chance.
    secrets = np.empty((games, len(sizes)), np.int32)
    for number, board in enumerate(weights):
        ladder = np.cumsum(board, dtype=np.float64)
        secrets[:, number] = np.searchsorted(ladder, shuffled(games, number) * ladder[-1])
    return secrets, np.ones(games)


@lru_cache(256)
def shuffled(count: int, seed: int) -> NDArray[np.float64]:
    """Evenly spread fractions, in an order that no version of Python or NumPy changes.

    Each seed has its own offset, or boards that are alike would share their answers too often.
    """
    luck = random.Random(seed)
    return (np.argsort([luck.random() for _ in range(count)]) + luck.random()) / count
