"""Strategies that know the language: the lexicon's own, or else English."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import islice

import numpy as np

from wordsage.errors import InputError, quoted
from wordsage.files.tables.numbers import parse_number
from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position
from wordsage.game.spelling import Spelling
from wordsage.strategies.heuristic import CandidateScorer, Scores, distinct_letters
from wordsage.words.alphabets import language_code
from wordsage.words.builtin import LEXICON_NAMES
from wordsage.words.languages import frequencies_of

# The commonest words make up nearly all of running text, and so settle its letter frequencies.
_SAMPLE_WORDS = 20_000
# Letter shares are whole millionths, so that anagrams tie exactly.
_MILLION = 10**6


class Commonest(CandidateScorer):
    name = "commonest"

    def scores(self, position: Position) -> Scores:
        return _word_frequencies(position.lexicon)[position.ids]


class CommonLetters(CandidateScorer):
    name = "english-letters"

    def scores(self, position: Position) -> Scores:
        return _letter_scores(position.lexicon)[position.ids]


class DistinctCommonLetters(CandidateScorer):
    name = "distinct-english"

    def scores(self, position: Position) -> Scores:
        distinct = distinct_letters(position, position.ids)
        return distinct * position.lexicon.length * _MILLION + CommonLetters().scores(position)


class Blend(CandidateScorer):
    """`share` of a candidate's standing under `commonest`, the rest under `distinct-english`."""

    name = "blend"

    def __init__(self, share: float | str = 0.5) -> None:
        number = parse_number(str(share).replace(",", "."))
        self.share = math.nan if number is None else number
        if not 0 <= self.share <= 1:
            raise InputError(f"the share of blend must be 0 to 1, not {quoted(share)}")

    def scores(self, position: Position) -> Scores:
        frequency = _standing(Commonest().scores(position))
        letters = _standing(DistinctCommonLetters().scores(position))
        return self.share * frequency + (1 - self.share) * letters


def _standing(scores: Scores) -> Scores:
    """How many of the scores are lower than each."""
    return np.searchsorted(np.sort(scores), scores)


@lru_cache(maxsize=4)
def _word_frequencies(lexicon: Lexicon) -> Scores:
    # The weights of a built-in or widened lexicon are chances of being the answer, in broad tiers.
    built_in = lexicon.name.partition("+")[0] in LEXICON_NAMES
    if lexicon.weights_given and not lexicon.widened and not built_in:
        return lexicon.weights
    return np.array(frequencies_of(lexicon.guesses, lexicon.spelling.language or "en"))


@lru_cache(maxsize=4)
def _letter_scores(lexicon: Lexicon) -> Scores:
    shares = _letter_shares(lexicon.spelling)
    millionths = np.array([round(shares.get(letter, 0) * _MILLION) for letter in lexicon.alphabet])
    scores: Scores = millionths[lexicon.letters].sum(axis=1)
    return scores


@lru_cache(maxsize=4)
def _letter_shares(spelling: Spelling) -> dict[str, float]:
    """Each letter's share of running text."""
    from wordfreq import get_frequency_dict

    words = get_frequency_dict(language_code(spelling.language or "en"))
    totals: defaultdict[str, float] = defaultdict(float)
    for word, frequency in islice(words.items(), _SAMPLE_WORDS):
        for letter in spelling.split(spelling.key(word)):
            totals[letter] += frequency
    whole = sum(totals.values())
    return {letter: total / whole for letter, total in totals.items()}
