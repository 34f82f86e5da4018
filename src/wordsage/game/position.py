"""A game so far."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from wordsage.game.arguments import described
from wordsage.game.drawing import position_html
from wordsage.game.errors import IllegalGuessError
from wordsage.game.lexicon import Ids, Lexicon
from wordsage.game.marks import Clue, decode, encode, mark, mark_all
from wordsage.game.notation import MarksLike, parse_marks, split_clues
from wordsage.game.rules import Rules

ClueLike = str | tuple[str, MarksLike]


@dataclass(frozen=True)
class Position:
    """A lexicon, rules and the clues so far. Immutable: `play` returns the next position."""

    lexicon: Lexicon
    rules: Rules = field(default_factory=Rules)
    clues: tuple[Clue, ...] = field(default=(), init=False)
    previous: Position | None = field(default=None, init=False, compare=False)
    candidate_ids: Ids = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.lexicon, Lexicon):
            raise TypeError(
                f"expected a Lexicon, not {described(self.lexicon)}: start() takes names"
            )
        object.__setattr__(self, "candidate_ids", self.lexicon.answer_ids)

    def __repr__(self) -> str:
        words = [self.lexicon.name, *map(str, self.clues)]
        return f"<Position {' '.join(words)}: {self.remaining:,} possible>"

    def _repr_html_(self) -> str:
        return position_html(self)

    @property
    def remaining(self) -> int:
        return len(self.candidate_ids)

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The answers that would have given exactly these marks, likeliest first."""
        return self.lexicon.words(self.candidate_ids[np.argsort(-self.weights, kind="stable")])

    @property
    def weights(self) -> NDArray[np.int64]:
        """The weight of each of `candidate_ids`."""
        return self.lexicon.weights[self.candidate_ids]

    @cached_property
    def legal_ids(self) -> Ids:
        if self.previous is None:
            return np.arange(len(self.lexicon.guesses), dtype=np.int32)
        ids = self.previous.legal_ids
        if self.rules.mode == "normal":
            return ids
        word, marks = self.clues[-1]
        letters = self.lexicon.letters
        return ids[self.rules.allows(letters[ids], letters[self.lexicon.id(word)], marks)]

    @property
    def legal_guesses(self) -> tuple[str, ...]:
        return self.lexicon.words(self.legal_ids)

    @property
    def turns_left(self) -> int:
        """Zero or less once the game is lost, though play may go on."""
        return self.rules.max_guesses - len(self.clues)

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].won

    def is_candidate(self, word: str) -> bool:
        return self.lexicon.id(word) in self.candidate_ids

    def check(self, word: str) -> str:
        """`word` as the lexicon spells it, or an error that says why it cannot be played now."""
        word, key = self.lexicon.spell(word), self.lexicon.key
        if self.won:
            raise IllegalGuessError(f"'{word}' comes after the win with '{self.clues[-1].word}'")
        for earlier, marks in self.clues if self.rules.mode != "normal" else ():
            if objection := self.rules.objection(key(word), key(earlier), marks):
                raise IllegalGuessError(f"'{word}' breaks {self.rules.mode} mode: {objection}")
        return word

    def marks(self, guess: str, answer: str) -> str:
        """What this game shows for `guess` if the secret is `answer`."""
        return mark(self.lexicon.key(guess), self.lexicon.key(answer), self.rules.marking)

    def play(self, word: str, marks: MarksLike) -> Position:
        """The position after a guess and its marks, in any notation. It may have no candidate."""
        return self.observe(self.check(word), marks)

    def observe(self, word: str, marks: MarksLike) -> Position:
        """As `play`, for a guess that is known to be legal: perhaps thanks to another board."""
        clue = Clue(self.lexicon.spell(word), parse_marks(marks, self.lexicon.length))
        return self._then(clue, self.candidate_ids[self.codes(clue.word) == encode(clue.marks)])

    def after(self, clues: Iterable[ClueLike]) -> Position:
        """The position after more clues, each `"word:marks"` or a pair."""
        position = self
        for word, marks in split_clues(clues):
            position = position.play(word, marks)
        return position

    def using(self, lexicon: Lexicon) -> Position:
        """The same clues under another lexicon."""
        if lexicon is self.lexicon:
            return self
        position = Position(lexicon, self.rules)
        for word, marks in self.clues:
            position = position.observe(word, marks)
        return position

    def split(self, word: str) -> dict[str, Position]:
        """Every position that guessing `word` can lead to, by its marks, in their order."""
        word = self.check(word)
        codes = self.codes(word)
        order = np.argsort(codes, kind="stable")
        codes, ids = codes[order], self.candidate_ids[order]
        edges = [*np.flatnonzero(np.diff(codes, prepend=-1)).tolist(), len(ids)]
        groups = {}
        for first, end in pairwise(edges):
            marks = decode(int(codes[first]), self.lexicon.length)
            groups[marks] = self._then(Clue(word, marks), ids[first:end])
        return groups

    def codes(self, word: str) -> NDArray[np.int32]:
        """The code of the marks that `word` gets from each of `candidate_ids`."""
        letters = self.lexicon.letters
        guess = letters[self.lexicon.id(word)]
        return mark_all(guess, letters[self.candidate_ids], self.rules.marking)

    def _then(self, clue: Clue, candidate_ids: Ids) -> Position:
        following = Position(self.lexicon, self.rules)
        vars(following).update(
            clues=(*self.clues, clue), previous=self, candidate_ids=candidate_ids
        )
        return following
