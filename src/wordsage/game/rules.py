"""The rules of a game, and what they demand of the next guess."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from wordsage.errors import InputError, quoted
from wordsage.game.arguments import whole
from wordsage.game.marks import GREEN, GREY, Letters, Marking, encode, mark, mark_all
from wordsage.game.shared import SHARED

Mode = Literal["normal", "hard", "strict"]
MAX_GUESSES: int = SHARED["MAX_GUESSES"]


@dataclass(frozen=True)
class Rules:
    """In hard mode a guess reuses every hint. In strict mode it could be the answer."""

    mode: Mode = "normal"
    max_guesses: int = 6
    marking: Marking = "standard"

    def __post_init__(self) -> None:
        for name, choices in (("mode", get_args(Mode)), ("marking", get_args(Marking))):
            if (given := getattr(self, name)) not in choices:
                raise InputError(f"the {name} {quoted(given)} is none of {', '.join(choices)}")
        cap = whole(self.max_guesses, "the number of guesses", 1, MAX_GUESSES)
        object.__setattr__(self, "max_guesses", cap)
        if self.mode == "hard" and not self.by_letter:
            raise InputError("count marking shows no letter to reuse: choose normal or strict mode")

    @property
    def by_letter(self) -> bool:
        """Whether each mark belongs to the letter in its place."""
        return self.marking != "count"

    def objection(self, word: Sequence[str], earlier: Sequence[str], marks: str) -> str | None:
        """Why `word` may not follow the guess `earlier` with its `marks`, if it may not."""
        if self.mode == "normal":
            return None
        hints = marks if self.by_letter else GREY * len(marks)
        for place, (letter, shown) in enumerate(zip(earlier, hints, strict=True)):
            if shown == GREEN and word[place] != letter:
                return f"letter {place + 1} must be {quoted(letter)}"
        for place, copies in self._copies_shown(list(earlier), hints).items():
            if word.count(earlier[place]) < copies:
                times = f" {copies} times" if copies > 1 else ""
                return f"it must contain {quoted(earlier[place])}{times}"
        if self.mode == "strict" and mark(earlier, word, self.marking) != marks:
            return f"it must fit the clue {''.join(earlier)}:{marks}"
        return None

    def allows(self, words: Letters, earlier: Letters, marks: str) -> NDArray[np.bool_]:
        """For each row of `words`, whether there is no objection to it."""
        allowed = np.ones(len(words), np.bool_)
        if self.mode == "strict":
            allowed &= mark_all(earlier, words, self.marking) == encode(marks)
        elif self.mode == "hard":
            places = np.ascontiguousarray(words.T)
            for place, shown in enumerate(marks):
                if shown == GREEN:
                    allowed &= places[place] == earlier[place]
            for place, copies in self._copies_shown(earlier.tolist(), marks).items():
                allowed &= (places == earlier[place]).sum(axis=0, dtype=np.int8) >= copies
        return allowed

    def _copies_shown(self, letters: list[str] | list[int], marks: str) -> dict[int, int]:
        """How many copies of each letter the marks reveal, keyed by a place of that letter."""
        first_place = {letter: place for place, letter in reversed(list(enumerate(letters)))}
        shown = Counter(first_place[letters[i]] for i, m in enumerate(marks) if m != GREY)
        return dict.fromkeys(shown, 1) if self.marking == "naive" else shown
