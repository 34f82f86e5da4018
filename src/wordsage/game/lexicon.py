"""The words of a game: what may be guessed, and how likely each answer is."""

from __future__ import annotations

import datetime
import hashlib
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsage.errors import InputError, UnknownWordError, quoted
from wordsage.game.arguments import described, whole
from wordsage.game.marks import Letters
from wordsage.game.shared import SHARED
from wordsage.game.spelling import Spelling, tiles_hint
from wordsage.game.typos import one_slip_away

Ids = NDArray[np.int32]

MIN_LENGTH, USUAL_LENGTH = 2, 5
MAX_LENGTH: int = SHARED["MAX_LENGTH"]
MAX_TOTAL_WEIGHT: int = SHARED["MAX_TOTAL_WEIGHT"]
_LISTED_ODDS: int = SHARED["LISTED_ODDS"]
# What a lexicon holds whatever its weights.
_WORD_TABLES = (
    *("name", "label", "spelling", "loss_penalty", "length"),
    *("guesses", "_keys", "_ids", "alphabet", "letters"),
)


class Lexicon:
    """Accepted guesses and weighted answers. Treat it as immutable.

    `answers` are words, or a mapping from words to positive weights. Answers are always accepted.
    `guesses` is in code point order, and a word's place in it is its id. `weights` has an integer
    for each id: zero for a word that cannot be the answer. `loss_penalty` is what a lost game costs
    `best`, in guesses; None puts fewest losses first. `name` is for programs and files, and `label`
    for messages. Words that are `unadvised` may be played, but no search or strategy tries them
    unless they are answers.
    """

    unadvised: frozenset[str] = frozenset()
    # The answers of the lexicon that this one was widened from.
    _listed: tuple[str, ...] = ()

    def __init__(
        self,
        answers: Iterable[str] | Mapping[str, float],
        guesses: Iterable[str] = (),
        *,
        name: str = "custom",
        spelling: Spelling | None = None,
        loss_penalty: int | None = None,
        label: str | None = None,
    ) -> None:
        self.name, self.label = name, label or name
        self.spelling = spelling or Spelling()
        self.loss_penalty = loss_penalty
        self.widened = False
        # The day of the daily game, if these weights know the answers before it.
        self.day: datetime.date | None = None
        self._recipe: tuple[Callable[..., Lexicon], tuple[object, ...]] | None = None
        # Unlike `weighted`, this holds even if the weights turn out to be equal.
        self.weights_given = isinstance(answers, Mapping)
        listed = self._normalised(answers)
        if not listed:
            raise InputError("a lexicon needs at least one answer")
        words = listed + self._normalised(guesses)
        self.length = _common_length(words, self.spelling)
        keys = self._keys_of(words)
        given = _checked_weights(answers) if isinstance(answers, Mapping) else None

        shown = dict(zip(keys, words, strict=True))
        if keys != words:
            # Spellings that are marked alike are one word, shown as its heaviest or first spelling.
            order = range(len(words)) if given is None else _heaviest_first(given, len(words))
            shown = {keys[i]: words[i] for i in reversed(order)}
        self.guesses = tuple(sorted(shown.values()))
        self._keys = self._keys_of(self.guesses)
        self._ids = dict(zip(self._keys, range(len(shown)), strict=True))
        ids = np.fromiter(map(self._ids.__getitem__, keys), np.intp, len(listed))
        totals = np.bincount(ids, given, len(shown))
        self.weights = _as_integers(np.minimum(totals, 1) if given is None else totals)
        self.answer_ids: Ids = np.flatnonzero(self.weights).astype(np.int32)

    def __repr__(self) -> str:
        sizes = f"{len(self.answer_ids):,} answers, {len(self.guesses):,} guesses"
        return f"<Lexicon {self.name}: {sizes}>"

    def __reduce_ex__(self, protocol: Any) -> Any:
        return self._recipe or super().__reduce_ex__(protocol)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.find(word) is not None

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return self.words(self.answer_ids)

    @cached_property
    def advised_ids(self) -> Ids:
        if not self.unadvised:
            return np.arange(len(self.guesses), dtype=np.int32)
        return np.flatnonzero(~self._is_unadvised | (self.weights > 0)).astype(np.int32)

    @cached_property
    def weighted(self) -> bool:
        return bool(self.weights.max() > 1)

    @cached_property
    def alphabet(self) -> Sequence[str]:
        """Every letter as it is marked, in order: a string, or with clusters a tuple."""
        return self.spelling.row(sorted(set(self._every_letter())))

    @cached_property
    def letters(self) -> Letters:
        """A row for each id, with each letter's place in `alphabet`."""
        if not isinstance(every := self._every_letter(), str):
            return np.searchsorted(self.alphabet, every).astype(np.uint16).reshape(-1, self.length)
        points = np.frombuffer(every.encode("utf-32-le"), np.uint32)
        places = np.zeros(ord(self.alphabet[-1]) + 1, np.uint16)
        places[[ord(letter) for letter in self.alphabet]] = range(len(self.alphabet))
        return places[points].reshape(-1, self.length)

    @cached_property
    def fingerprint(self) -> str:
        """SHA-256 of all that play depends on: the words as marked, weights and penalty."""
        # The same text may be played by code points or by clusters.
        clusters = "" if len(self._keys[0]) == self.length else "clusters"
        words = "\n".join([*self._keys, str(self.loss_penalty), clusters])
        # A word that is never advised counts as a weight of -1.
        weights = np.full(len(self.guesses), -1, "<i8")
        weights[self.advised_ids] = self.weights[self.advised_ids]
        return hashlib.sha256(words.encode() + weights.tobytes()).hexdigest()

    def words(self, ids: NDArray[np.integer]) -> tuple[str, ...]:
        return tuple(map(self.guesses.__getitem__, ids.tolist()))

    def find(self, word: str) -> int | None:
        """The id of `word`, however it is cased or composed."""
        if (found := self._ids.get(word)) is not None:
            return found
        return self._ids.get(self.spelling.key(self.spelling.normalise(word.strip())))

    def id(self, word: str) -> int:
        """As `find`, but a word that is not accepted raises an error with the nearest that are."""
        if not isinstance(word, str):
            raise UnknownWordError(f"expected a word, not {described(word)}")
        if (found := self.find(word)) is not None:
            return found
        typed = self.spelling.split(self.spelling.key(self.spelling.normalise(word.strip())))
        problem = f"is not an accepted word in {self.label}"
        if len(typed) != self.length:
            problem = f"has {len(typed)} letters, and this game has {self.length}"
        nearest = self._nearest(typed) if len(typed) <= MAX_LENGTH + 1 else []
        hint = f": did you mean {' or '.join(nearest)}?" if nearest else ""
        raise UnknownWordError(f"{quoted(word)} {problem}{hint}")

    def spell(self, word: str) -> str:
        """`word` as this lexicon shows it."""
        return self.guesses[self.id(word)]

    def key(self, word: str) -> Sequence[str]:
        """The letters of `word` as they are marked: a string, or with clusters a tuple."""
        return self.spelling.split(self._keys[self.id(word)])

    def tiles(self, word: str) -> tuple[str, ...]:
        """What each tile of `word` shows. It need not be an accepted word."""
        return tuple(self.spelling.split(self.spelling.normalise(word)))

    def spell_all(self, text: str) -> tuple[str, ...]:
        """The different words of `text`, which commas or spaces part."""
        parts = text.replace(",", " ").split() if isinstance(text, str) and text not in self else []
        words = tuple(map(self.spell, parts or [text]))
        if len(set(words)) < len(words):
            raise InputError(f"{quoted(text)} names a word twice")
        return words

    def weight(self, word: str) -> int:
        return int(self.weights[self.id(word)])

    def accepting(self, words: Iterable[str]) -> Lexicon:
        """This lexicon with more words accepted as guesses."""
        new = [word.strip() for word in words if word not in self]
        if not new:
            return self
        more = self._derive(self._answer_weights(), [*self.guesses, *new], Lexicon.accepting, new)
        if self.unadvised:
            # Its advice comes from a dictionary, which lacks these too.
            more.unadvised |= set(map(more.spell, new))
        return more

    def without(self, words: Iterable[str]) -> Lexicon:
        """This lexicon less words that the game refused."""
        refused = {self.spell(word) for word in words}
        if not refused:
            return self
        answers = {w: weight for w, weight in self._answer_weights().items() if w not in refused}
        guesses = [word for word in self.guesses if word not in refused]
        return self._derive(answers, guesses, Lexicon.without, refused)

    def narrowed(self, answers: Sequence[str], guesses: Sequence[str]) -> Lexicon:
        """This lexicon with only some of its answers and of its guesses."""
        weights = {word: self.weight(word) for word in answers}
        return self._derive(weights, guesses, Lexicon.narrowed, answers, guesses)

    @cached_property
    def wide(self) -> Lexicon:
        """This lexicon with every accepted word as a possible, if unlikely, answer."""
        if len(self.answer_ids) == len(self.guesses):
            return self
        rarest = int(self.weights[self.answer_ids].min())
        unlisted = np.where(self._is_unadvised, 1, rarest) if self.unadvised else rarest
        weights = np.where(self.weights > 0, self.weights * _LISTED_ODDS, unlisted)
        answers = dict(zip(self.guesses, weights.tolist(), strict=True))
        wide = self._derive(answers, (), getattr, "wide")
        wide.widened, wide._listed = True, self._listed or self.answers
        return wide

    @property
    def _is_unadvised(self) -> NDArray[np.bool_]:
        return np.fromiter(map(self.unadvised.__contains__, self.guesses), np.bool_)

    def _every_letter(self) -> Sequence[str]:
        if self.spelling.tiles != "clusters":
            return "".join(self._keys)
        return [letter for key in self._keys for letter in self.spelling.split(key)]

    def _answer_weights(self) -> dict[str, int]:
        return dict(zip(self.answers, self.weights[self.answer_ids].tolist(), strict=True))

    def _derive(
        self,
        answers: Mapping[str, float],
        guesses: Iterable[str],
        step: Callable[..., Lexicon],
        *arguments: object,
    ) -> Lexicon:
        """The lexicon of these words, which is what `step(self, *arguments)` gives."""
        derived = Lexicon(
            answers, guesses, name=self.name, spelling=self.spelling, loss_penalty=self.loss_penalty
        )
        derived.widened, derived.weights_given = self.widened, self.weights_given
        derived.day, derived.label = self.day, self.label
        derived.unadvised, derived._listed = self.unadvised, self._listed
        return with_recipe(derived, step, self, *arguments) if self._recipe else derived

    def _keys_of(self, words: Sequence[str]) -> list[str]:
        text = "\n".join(words)
        return list(words) if (keys := self.spelling.key(text)) == text else keys.split("\n")

    def _normalised(self, words: Iterable[str]) -> list[str]:
        if isinstance(words, str):
            raise InputError(f"expected a collection of words, not the one string {quoted(words)}")
        given = list(words)
        if not (text := "".join(given)).isprintable() or " " in text:
            odd = next(word for word in given if not word.isprintable() or " " in word)
            raise InputError(f"the word {quoted(odd)} holds a space or a control character")
        # Words that are left as they are keep their hashes, which a large list takes long to find.
        lines = "\n".join(given)
        return given if (tidy := self.spelling.normalise(lines)) == lines else tidy.split("\n")

    def _nearest(self, key: Sequence[str]) -> list[str]:
        ids = [self._ids[near] for near in one_slip_away(key, self.alphabet) if near in self._ids]
        # A swap keeps every letter, so it beats any other slip; then the likelier word.
        ranked = sorted(
            dict.fromkeys(ids),
            key=lambda i: (sorted(self._keys[i]) != sorted("".join(key)), -self.weights[i]),
        )
        return [self.guesses[i] for i in ranked[:3]]


def check_length(length: int | None) -> None:
    if length is not None:
        whole(length, "the length", MIN_LENGTH, MAX_LENGTH)


def reshaped(lexicon: Lexicon, guesses: Iterable[str], name: str, spelling: Spelling) -> Lexicon:
    """A lexicon with the answers and weights of this one."""
    answers = lexicon._answer_weights() if lexicon.weights_given else lexicon.answers
    penalty = lexicon.loss_penalty
    made = Lexicon(answers, guesses, name=name, spelling=spelling, loss_penalty=penalty)
    made.day, made.label = lexicon.day, name.replace(lexicon.name, lexicon.label, 1)
    if guesses is lexicon.guesses:
        made.unadvised = lexicon.unadvised
    return made


def reweighted(lexicon: Lexicon, weights: NDArray[np.number]) -> Lexicon:
    """A lexicon with a weight for each id of this one. They share their tables of words."""
    made = object.__new__(Lexicon)
    vars(made).update({name: getattr(lexicon, name) for name in _WORD_TABLES})
    made.widened, made.day, made._recipe, made.weights_given = False, None, None, True
    made.weights = _as_integers(weights)
    made.answer_ids = np.flatnonzero(made.weights).astype(np.int32)
    return made


@lru_cache(2)
def accented_otherwise(lexicon: Lexicon) -> Lexicon:
    """The listed answers with their accents folded, or kept apart if they are folded now."""
    spelling = replace(lexicon.spelling, fold_accents=not lexicon.spelling.fold_accents)
    return Lexicon(lexicon._listed or lexicon.answers, lexicon.guesses, spelling=spelling)


def with_recipe(lexicon: Lexicon, make: Callable[..., Lexicon], *arguments: object) -> Lexicon:
    """Note that `make(*arguments)` gives this lexicon, so that a pickle need not hold its words."""
    lexicon._recipe = make, arguments
    return lexicon


def _common_length(words: list[str], spelling: Spelling) -> int:
    size: Callable[[str], int] = len if spelling.tiles == "letters" else spelling.size
    length = size(words[0])
    if len(set(map(size, words))) > 1:
        other = next(word for word in words if size(word) != length)
        raise InputError(
            f"words of mixed lengths: {quoted(words[0])} has {length} letters "
            f"and {quoted(other)} has {size(other)}{tiles_hint(spelling, [other, *words])}"
        )
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(
            f"words must have {MIN_LENGTH} to {MAX_LENGTH} letters: {quoted(words[0])} has {length}"
            + tiles_hint(spelling, words)
        )
    return length


def _checked_weights(answers: Mapping[str, float]) -> NDArray[np.float64]:
    try:
        weights = np.fromiter(answers.values(), np.float64, len(answers))
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"weights must be numbers: {error}") from None
    if len(bad := np.flatnonzero(~((weights > 0) & (weights < 1e300)))):
        word = list(answers)[bad[0]]
        raise InputError(f"the weight of {quoted(word)} must be positive, not {weights[bad[0]]}")
    return weights


def _heaviest_first(weights: NDArray[np.float64], count: int) -> list[int]:
    return [*np.argsort(-weights, kind="stable").tolist(), *range(len(weights), count)]


def _as_integers(weights: NDArray[np.number]) -> NDArray[np.int64]:
    """Whole weights in lowest terms. Fractions and huge counts are scaled; none becomes zero."""
    weights = _without_decimals(weights)
    total = math.fsum(weights.tolist())
    if total > MAX_TOTAL_WEIGHT or np.any(weights % 1):
        scaled = np.floor(weights / total * (MAX_TOTAL_WEIGHT // 2))
        weights = np.where(weights > 0, np.maximum(scaled, 1), 0)
    integers = weights.astype(np.int64)
    integers //= np.gcd.reduce(integers)
    integers.flags.writeable = False
    return integers


def _without_decimals(weights: NDArray[np.number]) -> NDArray[np.number]:
    """Short decimals times a power of ten, so that 0.1 and 0.3 weigh exactly as 1 and 3 do."""
    for digits in range(10) if weights.max() < MAX_TOTAL_WEIGHT else ():
        scaled = weights * 10.0**digits
        if np.allclose(rounded := np.rint(scaled), scaled, rtol=1e-15, atol=0):
            return np.asarray(rounded)
    return weights
