"""Words from known letters."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from wordsage.errors import InputError, quoted
from wordsage.game.lexicon import Ids, Lexicon
from wordsage.game.shared import SHARED

_BLANKS: str = SHARED["BLANKS"]
_MAX_CHARACTERS: int = SHARED["MAX_CHARACTERS"]


def fitting(lexicon: Lexicon, pattern: str, has: str, without: str, not_at: Iterable[str]) -> Ids:
    """The accepted words that fit, likeliest first."""
    placed = _letters(lexicon, pattern, _BLANKS) if pattern else _BLANKS[0] * lexicon.length
    if len(placed) != lexicon.length:
        raise InputError(
            f"the pattern {quoted(pattern)} has {len(placed)} places, and words have "
            f"{lexicon.length} letters: write . for each unknown one"
        )
    greens = [(letter, place) for place, letter in enumerate(placed) if letter not in _BLANKS]
    yellows = [found for text in not_at for found in _misplaced(lexicon, text)]
    least = Counter(letter for letter, _ in greens) | Counter(_letters(lexicon, has))
    least |= Counter({letter for letter, _ in yellows})

    def holding(letter: str) -> NDArray[np.bool_]:
        held: NDArray[np.bool_] = lexicon.letters == lexicon.alphabet.index(letter)
        return held

    fits = np.ones(len(lexicon.guesses), np.bool_)
    for letter, place in greens:
        fits &= holding(letter)[:, place]
    for letter, place in yellows:
        fits &= ~holding(letter)[:, place]
    for letter, copies in least.items():
        fits &= holding(letter).sum(axis=1) >= copies
    # A yellow and a green of one letter are one copy if two rows showed them, and two if one did.
    most = least | Counter(letter for letter, _ in {*greens, *yellows})
    for letter in _letters(lexicon, without):
        fits &= holding(letter).sum(axis=1) <= most[letter]
    ids = np.flatnonzero(fits).astype(np.int32)
    return ids[np.argsort(-lexicon.weights[ids], kind="stable")]


def _letters(lexicon: Lexicon, text: str, blanks: str = "") -> Sequence[str]:
    if len(text) > _MAX_CHARACTERS:
        raise InputError(f"{quoted(text)} is too long: the limit is {_MAX_CHARACTERS} characters")
    spelling = lexicon.spelling
    # A phone's keyboard turns three full stops into an ellipsis.
    found = spelling.split(spelling.key(spelling.normalise(text.replace("…", "..."))))
    letters = [c for c in found if c in lexicon.alphabet or not (c.isspace() or c == ",")]
    if strange := [c for c in letters if c not in lexicon.alphabet and c not in blanks]:
        raise InputError(f"{quoted(strange[0])} in {quoted(text)} is no letter of {lexicon.label}")
    return letters


def _misplaced(lexicon: Lexicon, text: str) -> list[tuple[str, int]]:
    """The letters and places, from 0, of text such as `r2` or `r2,e5`."""
    found = []
    for entry in text.replace(",", " ").split():
        letter, *digits = lexicon.spelling.split(lexicon.spelling.normalise(entry))
        place = "".join(digits)
        if not (place.isdecimal() and len(place) < 3 and 1 <= int(place) <= lexicon.length):
            raise InputError(
                f"{quoted(entry)} is not a letter and a place from 1 to {lexicon.length}, as in r2"
            )
        found.append((_letters(lexicon, letter)[0], int(place) - 1))
    return found
