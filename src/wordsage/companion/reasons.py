"""Why a guess was good or bad, in a player's words."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from wordsage.companion.scores import nearest
from wordsage.game.appraisal import NOTABLE_RISK, Flaw, Verdict
from wordsage.game.marks import GREY
from wordsage.game.position import Position
from wordsage.game.rules import Rules
from wordsage.words.daily.nyt import past_answers

_OPENINGS: dict[Verdict, str] = {
    "best": "The best guess",
    "excellent": "An excellent guess",
    "good": "A good guess",
    "fair": "A fair guess",
    "weak": "A weak guess",
    "risky": "A risky guess",
    "wasted": "A wasted turn",
}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# A word is likely unless the likeliest is this many times as heavy; or unlikely beside another.
_LIKELY, _UNLIKELY = 100, 3


def likely(position: Position) -> NDArray[np.bool_]:
    """Which of `ids` are no long shots."""
    found: NDArray[np.bool_] = position.id_weights * _LIKELY >= position.id_weights.max()
    return found


@lru_cache(maxsize=256)
def traits_of(position: Position, word: str) -> "Traits":
    """Games that are graded together share their first rows."""
    return Traits(position, word)


class Traits:
    """What can be said of a guess in a position without any search."""

    def __init__(self, position: Position, word: str) -> None:
        self.position, self.word = position, word
        self.candidate = position.is_candidate(word)
        self.weight = position.lexicon.weight(word) * self.candidate

    @cached_property
    def wasted(self) -> bool:
        return not self.candidate and bool(np.ptp(self._codes) == 0)

    @cached_property
    def new_letters(self) -> int:
        key = self.position.lexicon.key
        return len(set(key(self.word)).difference(*(key(word) for word, _ in self.position.clues)))

    @cached_property
    def leaves(self) -> float:
        """The likely words that are left after it, on average."""
        counted = likely(self.position)
        weights = self.position.id_weights * counted
        return float(np.bincount(self._codes, counted)[self._codes] @ weights / weights.sum())

    @cached_property
    def when_used(self) -> str | None:
        lexicon = self.position.lexicon
        if not (lexicon.day and (days := past_answers(lexicon).get(self.word))):
            return None
        ago = (lexicon.day - days[-1]).days
        return (
            "yesterday" if ago == 1 else f"{ago} days ago" if ago < 100 else f"in {days[-1].year}"
        )

    @cached_property
    def dead_letter(self) -> str | None:
        """A letter of it that the clues had ruled out."""
        key = self.position.lexicon.key
        tiles = [
            t
            for word, marks in self.position.letter_clues
            for t in zip(key(word), marks, strict=True)
        ]
        dead = {letter for letter, _ in tiles} - {c for c, shown in tiles if shown != GREY}
        return next((letter for letter in key(self.word) if letter in dead), None)

    @property
    def ignored_clue(self) -> str | None:
        key, strict = (
            self.position.lexicon.key,
            Rules("strict", marking=self.position.rules.marking),
        )
        if self.dead_letter:
            return f"'{self.dead_letter}' was ruled out"
        found = (
            strict.objection(key(self.word), key(w), marks) for w, marks in self.position.clues
        )
        return next(filter(None, found), None)

    @cached_property
    def _codes(self) -> NDArray[np.int32]:
        return self.position.id_codes(self.word)


def reason(verdict: Verdict, guess: Traits, better: Traits, risk: float) -> tuple[str, Flaw | None]:
    """A sentence, and the chief flaw of a guess that has one."""
    if verdict in ("best", "excellent"):
        facts, flaw = list(_merits(guess))[:2], None
    else:
        flaws = list(_flaws(guess, better, risk))[:2] or [("split", _harder_words(guess))]
        facts, flaw = [fact for _, fact in flaws], flaws[0][0]
        if verdict == "good" and flaw not in ("used", "unlikely"):
            facts = [f"{next(_merits(guess))}, but {facts[0]}"]
    sentence = f"{_OPENINGS[verdict]}: {guess.word.upper()} {', and '.join(facts)}."
    return sentence, "opener" if flaw and not guess.position.clues else flaw


def _merits(guess: Traits) -> Iterator[str]:
    position = guess.position
    if position.remaining == 1:
        yield "is the only word that fits"
        return
    if guess.candidate and position.clues:
        alone = np.count_nonzero(position.id_weights >= guess.weight) == 1
        yield "is the likeliest answer" if alone else "could be the answer"
    if position.turns_left == 1 and guess.candidate:
        return
    if not (guess.candidate and position.clues) and guess.new_letters:
        yield _tests(guess)
    if guess.leaves > 1:
        yield f"tends to leave {_words(guess)}" if guess.leaves >= 1.5 else _nearly(guess)
    else:
        yield f"tells all the {_likely(guess)}words apart"


def _flaws(guess: Traits, better: Traits, risk: float) -> Iterator[tuple[Flaw, str]]:
    if any(guess.word == word for word, _ in guess.position.clues):
        yield "wasted", "had been played already"
        return
    if guess.wasted:
        only = guess.position.remaining == 1
        yield "wasted", "is not the one word that fits" if only else "could tell nothing new"
        return
    if risk >= NOTABLE_RISK:
        yield "risk", f"adds {nearest(100 * risk)}% to the chance of losing"
    if guess.when_used and guess.candidate and guess.weight < better.weight:
        if guess.position.clues:
            yield "used", f"was the answer {guess.when_used}, so it had {_odds(guess)} now"
    elif guess.candidate and guess.weight * _UNLIKELY < better.weight and guess.position.clues:
        yield "unlikely", f"had {_odds(guess)} of being the answer"
    if guess.dead_letter and not better.dead_letter:
        yield "ignored", f"uses {guess.dead_letter.upper()}, which was ruled out"
    elif better.candidate and not guess.candidate and guess.position.clues:
        yield "probe", "gave up the chance to win at once"
    if guess.new_letters < better.new_letters:
        yield "narrow", f"{_tests(guess, 'only ')} rather than {_NUMBERS[better.new_letters]}"
    if nearest(guess.leaves) > nearest(better.leaves):
        yield "split", f"tends to leave {_words(guess)} rather than {nearest(better.leaves):,}"


def _tests(guess: Traits, only: str = "") -> str:
    count, kind = guess.new_letters, "new" if guess.position.clues else "different"
    return f"tests {only if count else ''}{_NUMBERS[count]} {kind} letter{'s' * (count > 1)}"


def _odds(guess: Traits) -> str:
    percent = nearest(100 * guess.weight / int(guess.position.id_weights.sum()))
    return f"a chance of {percent}%" if percent else "a chance under 1%"


def _words(guess: Traits) -> str:
    return f"{nearest(guess.leaves):,} {_likely(guess)}words"


def _nearly(guess: Traits) -> str:
    return f"tells most of the {_likely(guess)}words apart"


def _harder_words(guess: Traits) -> str:
    return f"leaves {_likely(guess)}words that are harder to tell apart"


def _likely(guess: Traits) -> str:
    return "likely " if guess.position.lexicon.weighted else ""
