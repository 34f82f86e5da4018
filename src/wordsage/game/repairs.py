"""What to do when the clues fit no listed answer: widen the list, or find the slip."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from typing import NamedTuple

import numpy as np

from wordsage.errors import ContradictionError, Repair
from wordsage.game.lexicon import accented_otherwise
from wordsage.game.marks import GREEN, GREY, YELLOW, encode
from wordsage.game.position import Position
from wordsage.game.shared import SHARED

_OBSCURE_SHARE: float = SHARED["OBSCURE_SHARE"]
_FAR_LIKELIER: int = SHARED["FAR_LIKELIER"]
_MOST_OFFERED = 5
_ACCENT_HINTS: list[str] = SHARED["ACCENT_HINTS"]


class Offer(NamedTuple):
    """A repair of one board, counted from 0."""

    board: int
    repair: Repair


def offers_of(repairs_by_board: Iterable[Sequence[Repair]]) -> tuple[Offer, ...]:
    """As many repairs as a person would look through."""
    offers = (Offer(n, repair) for n, found in enumerate(repairs_by_board) for repair in found)
    return tuple(islice(offers, _MOST_OFFERED))


def playable(position: Position) -> Position:
    """`position` with at least one candidate, widened to all accepted words if need be."""
    if position.remaining:
        return position
    wide = position.using(position.lexicon.wide)
    if wide.remaining:
        return wide
    found, accents = repairs(position), accent_hint(position)
    causes = [accents] if accents else []
    if found:
        options = (f"row {r.row} as {position.clues[r.row - 1].word}:{r.marks}" for r in found[:3])
        causes.append(f"Did the game show {', or '.join(options)}?")
    message = f"no accepted word fits these clues. {' '.join(causes)}".removesuffix(". ")
    raise ContradictionError(message, found, accents)


def accent_hint(position: Position) -> str | None:
    """What to say if no listed answer fits, but one does when accents are marked the other way."""
    lexicon = position.lexicon
    if (position.remaining and not lexicon.widened) or "".join(lexicon.guesses).isascii():
        return None
    fits = position.using(accented_otherwise(lexicon)).remaining
    return _ACCENT_HINTS[lexicon.spelling.fold_accents] if fits else None


def repairs(position: Position) -> list[Repair]:
    """Every single slip whose mending lets an accepted word fit, likeliest first."""
    return [repair for _, repair in _weighed_repairs(position)]


def repairs_of_breach(position: Position) -> list[Repair]:
    """The slips whose mending makes the last guess legal, which the real game took after all."""
    key, (*earlier, last) = position.lexicon.key, position.clues
    objects = partial(position.rules.objection, key(last.word))
    at_odds = [row for row, (word, marks) in enumerate(earlier, 1) if objects(key(word), marks)]
    return [repair for repair in repairs(position) if [repair.row] == at_odds]


def suspected_slips(position: Position, boards: int = 1) -> list[Repair]:
    """Repairs worth offering although words do fit, because those words are all obscure."""
    if not position.clues or position.won:
        return []
    heaviest = position.id_weights.max(initial=0)
    if not position.lexicon.widened and heaviest > _obscure(position, boards):
        return []
    weight = int(position.using(position.lexicon.wide).id_weights.sum())
    return [repair for odds, repair in _weighed_repairs(position) if odds >= _FAR_LIKELIER * weight]


def _obscure(position: Position, boards: int) -> int:
    """The greatest weight that an obscure word has."""
    weights = np.sort(position.lexicon.weights)
    ordinary = np.searchsorted(np.cumsum(weights), _OBSCURE_SHARE / boards * weights.sum())
    return int(weights[ordinary]) - 1


def _weighed_repairs(position: Position) -> list[tuple[int, Repair]]:
    everything = Position(position.lexicon.wide, position.rules)
    clues, weights = position.clues, everything.id_weights
    codes = [everything.id_codes(clue.word) for clue in clues]
    misfits = [shown != encode(clue.marks) for shown, clue in zip(codes, clues, strict=True)]
    misfit_rows = np.sum(misfits, axis=0)
    found = []
    for row, (word, marks) in enumerate(clues):
        fits_other_rows = misfit_rows == misfits[row]
        for mended in _slips(position.lexicon.key(word), marks):
            fits = fits_other_rows & (codes[row] == encode(mended))
            if fits.any() and _allows_later_guesses(position, row, mended):
                found.append((int(weights[fits].sum()), Repair(row + 1, mended, int(fits.sum()))))
    return sorted(found, key=lambda entry: (-entry[0], entry[1]))


def _allows_later_guesses(position: Position, row: int, marks: str) -> bool:
    """Whether the game would have taken the rows below, had this row shown `marks`."""
    word, *later = (position.lexicon.key(clue.word) for clue in position.clues[row:])
    won = not marks.strip(GREEN)
    return not any(won or position.rules.objection(guess, word, marks) for guess in later)


def _slips(word: Sequence[str], marks: str) -> Iterator[str]:
    """The marks with one tile changed, or with a yellow moved to another copy of its letter."""
    for i, shown in enumerate(marks):
        yield from (marks[:i] + other + marks[i + 1 :] for other in "012" if other != shown)
    for i, j in combinations(range(len(marks)), 2):
        if word[i] == word[j] and {marks[i], marks[j]} == {GREY, YELLOW}:
            yield marks[:i] + marks[j] + marks[i + 1 : j] + marks[i] + marks[j + 1 :]
