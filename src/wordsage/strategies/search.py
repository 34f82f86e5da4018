"""The search's verdict on a position, in words."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordsage.game.advice import Advice, Choice
from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position
from wordsage.game.shared import SHARED

_FEW: int = SHARED["FEW"]


def search(
    position: Position,
    top: int,
    effort: int = 1,
    only: str | None = None,
    among: frozenset[str] | None = None,
) -> Advice:
    """The `top` best guesses, of all or `among` some; or the outlook of the guess `only`."""
    lexicon, restricted = position.lexicon, only is not None or among is not None
    if position.remaining <= 2:
        wanted = {only} if only else among
        choices = [c for c in _endgame(position) if wanted is None or c.guess in wanted]
        if choices and (among is None or choices[0].guess == position.candidates[0]):
            return Advice(position, "best", tuple(choices[:top]), proven=not restricted)
    elif among is None and (plain := _at_sight(position, top, only)):
        return Advice(position, "best", (plain,), proven=not restricted)

    from wordsage.engine.search.host.advice import rate
    from wordsage.engine.search.host.puzzle import Puzzle

    word_id = None if only is None else lexicon.id(only)
    mask = None if among is None else _mask(lexicon, among)
    ratings, proven, _ = rate(Puzzle.of(position).trying(word_id), top, effort, word_id, mask)
    choices = [_choice(position, *rating) for rating in ratings]
    return Advice(position, "best", tuple(choices), proven and not restricted)


@lru_cache(maxsize=8)
def _mask(lexicon: Lexicon, words: frozenset[str]) -> NDArray[np.bool_]:
    return np.fromiter(map(words.__contains__, lexicon.guesses), np.bool_)


def _choice(
    position: Position, word_id: int, expected: float, win_chance: float, exact: bool
) -> Choice:
    guess = position.lexicon.guesses[word_id]
    return Choice(guess, expected, win_chance, position.is_candidate(guess), exact)


def _endgame(position: Position) -> list[Choice]:
    """With two words left, nothing beats trying the likelier. This spares loading the search."""
    total, turns = int(position.id_weights.sum()), position.turns_left
    choices = []
    for word in position.candidates:
        share = position.lexicon.weight(word) / total
        win_chance = share if turns == 1 else float(turns > 1)
        choices.append(Choice(word, 2 - share, win_chance, candidate=True, exact=True))
    return choices


def _at_sight(position: Position, top: int, only: str | None) -> Choice | None:
    """What needs no search: a guess that leaves pairs at most, or a likeliest that leaves none."""
    if top > 1 or position.remaining > _FEW or position.turns_left < 3:
        return None
    weights = position.id_weights.tolist()
    likeliest = position.lexicon.words(position.ids[position.id_weights == max(weights)])
    for guess in [only] if only else likeliest:
        groups: dict[int, list[int]] = {}
        for code, weight in zip(position.id_codes(guess).tolist(), weights, strict=True):
            groups.setdefault(code, []).append(weight)
        if max(map(len, groups.values())) <= (2 if only else 1):
            candidate = position.is_candidate(guess)
            third = sum(sum(group) - max(group) for group in groups.values())
            total = 2 * sum(weights) + third - candidate * position.lexicon.weight(guess)
            return Choice(guess, total / sum(weights), 1.0, candidate, exact=True)
    return None
