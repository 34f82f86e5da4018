"""Two words that share no letter, and then luck."""

import random
from collections.abc import Iterator

import numpy as np

from wordsage.game.lexicon import Ids
from wordsage.game.position import Position
from wordsage.strategies.heuristic import Heuristic, distinct_letters


class Disjoint(Heuristic):
    name = "disjoint"
    opener = "raise"

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def rank(self, position: Position) -> Iterator[str]:
        # Drawing from the seed and the clues alone makes the strategy a tree like any other.
        luck = random.Random(" ".join(map(str, [self.seed, *position.clues])))
        pool = _fresh_answers(position) if len(position.clues) <= 1 else position.ids
        words = list(position.lexicon.words(pool if len(pool) else position.ids))
        while words:
            yield words.pop(int(luck.random() * len(words)))


def _fresh_answers(position: Position) -> Ids:
    """The legal answers whose letters all differ, and are none of those played so far."""
    lexicon = position.lexicon
    ids = position.legal_ids[lexicon.weights[position.legal_ids] > 0]
    played = lexicon.letters[[lexicon.id(clue.word) for clue in position.clues]]
    ids = ids[~np.isin(lexicon.letters[ids], played).any(axis=1)]
    fresh: Ids = ids[distinct_letters(position, ids) == lexicon.length]
    return fresh
