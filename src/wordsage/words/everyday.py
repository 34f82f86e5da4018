"""Which words a player knows, and which they would not want to be told to play."""

from functools import lru_cache

import numpy as np

from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position
from wordsage.game.shared import SHARED
from wordsage.words.builtin import DATA, ENGLISH_LEXICONS, shipped_words

_FAMILIAR_SHARE: float = SHARED["FAMILIAR_SHARE"]


@lru_cache(maxsize=8)
def familiar_words(lexicon: Lexicon) -> frozenset[str]:
    """It may hold words that the lexicon lacks."""
    if lexicon.name in ENGLISH_LEXICONS:
        return _shipped("everyday")
    weights = np.sort(lexicon.weights)[::-1]
    least = weights[np.searchsorted(np.cumsum(weights), _FAMILIAR_SHARE * weights.sum())]
    heaviest = lexicon.words(np.flatnonzero(lexicon.weights >= least))
    return frozenset(heaviest) - offensive_words(lexicon)


def offensive_words(lexicon: Lexicon) -> frozenset[str]:
    """Slurs and obscenities, for the daily game or a language. The other lexicons are for study."""
    if lexicon.name == "nyt":
        return _shipped("offensive")
    return _offensive_in(lexicon.spelling.base_language)


def unfit_to_advise(word: str, positions: tuple[Position, ...]) -> bool:
    """Whether `word` is offensive, or in no dictionary, and the clues do not call for it."""
    if word in positions[0].lexicon.unadvised:
        return not any(at.is_candidate(word) for at in positions)
    offensive = offensive_words(positions[0].lexicon)
    return word in offensive and not any(
        word in at.candidates and offensive.issuperset(at.candidates) for at in positions
    )


@lru_cache
def _offensive_in(language: str) -> frozenset[str]:
    """Each line of the file has a language's code, and then its words."""
    lines = (DATA / "offensive-by-language.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(w for code, *words in map(str.split, lines) if code == language for w in words)


@lru_cache
def _shipped(name: str) -> frozenset[str]:
    return frozenset(shipped_words(name))
