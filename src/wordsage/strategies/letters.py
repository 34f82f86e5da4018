"""Strategies that look only at the letters of the candidates."""

from collections.abc import Iterator, Mapping

import numpy as np

from wordsage.files.weights import read_weights
from wordsage.game.lexicon import Ids
from wordsage.game.position import Position
from wordsage.game.spelling import Spelling
from wordsage.strategies.heuristic import CandidateScorer, Heuristic, Scores, distinct_letters
from wordsage.strategies.weights import EVOLVED


class First(Heuristic):
    name = "first"
    opener = "crane"

    def rank(self, position: Position) -> Iterator[str]:
        return (position.lexicon.guesses[i] for i in position.ids)


class Distinct(CandidateScorer):
    name = "distinct"

    def scores(self, position: Position) -> Scores:
        return distinct_letters(position, position.ids)


class LetterFrequency(CandidateScorer):
    name = "letter-frequency"
    opener = "salet"

    def scores(self, position: Position) -> Scores:
        if position.remaining <= 2:
            return np.zeros(position.remaining)
        letters = np.sort(position.lexicon.letters[position.ids], axis=1)
        first_copy = np.ones(letters.shape, np.bool_)
        first_copy[:, 1:] = letters[:, 1:] != letters[:, :-1]
        containing = np.bincount(letters[first_copy])
        scores: Scores = (containing[letters] * first_copy).sum(axis=1)
        return scores


class Intersections(CandidateScorer):
    """`weights` maps letters to their weights. A letter that it leaves out weighs 1."""

    name = "intersections"
    opener = "slate"

    def __init__(self, weights: Mapping[str, float] | None = None) -> None:
        self.weights = weights or {}

    def scores(self, position: Position) -> Scores:
        weights = np.array([self.weights.get(letter, 1.0) for letter in position.lexicon.alphabet])
        return intersections(position, position.ids, weights)


class Evolved(Intersections):
    name = "evolved"

    def __init__(self) -> None:
        super().__init__(read_weights(EVOLVED, Spelling()))


def intersections(position: Position, ids: Ids, weights: Scores) -> Scores:
    """For each word, the candidates that have its letter at each place, weighted and summed."""
    letters = position.lexicon.letters
    total = np.zeros(len(ids), weights.dtype)
    # Left to right, as the rule is published: another order would round some ties otherwise.
    for own, others in zip(letters[ids].T, letters[position.ids].T, strict=True):
        total += (weights * np.bincount(others, minlength=len(weights)))[own]
    return total
