"""Draw secrets by their weight. The words that a seed draws are part of what is released."""

import random
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from wordsage.game.lexicon import Lexicon


class Dealer:
    """Draws among `words`, by default the lexicon's answers. With no seed, by the system's luck."""

    def __init__(self, lexicon: Lexicon, seed: int | None, words: Sequence[str] = ()) -> None:
        self._luck = random.SystemRandom() if seed is None else random.Random(int(seed))
        self._words = words or lexicon.answers
        ids = [lexicon.id(word) for word in words] or lexicon.answer_ids
        self._weights: list[int] = lexicon.weights[ids].tolist()
        self._ladder = list(accumulate(self._weights))

    def draw(self) -> str:
        return self._luck.choices(self._words, cum_weights=self._ladder)[0]

    def deal(self, count: int) -> tuple[str, ...]:
        """Secrets that differ, as far as there are enough words."""
        dealt: list[int] = []
        for _ in range(count):
            # A draw is a point on the ladder, which steps over the rungs already taken.
            taken = sorted(dealt[: len(self._words) - 1])
            left = self._ladder[-1] - sum(self._weights[i] for i in taken)
            point = int(self._luck.random() * left)
            for i in taken:
                if point >= self._ladder[i] - self._weights[i]:
                    point += self._weights[i]
            dealt.append(bisect(self._ladder, point))
        return tuple(self._words[i] for i in dealt)

    def sample(self, count: int) -> list[str]:
        """The answers of `count` games. Weighted ones may recur, and even ones do not."""
        if max(self._weights) == 1:
            return sorted(self._luck.sample(self._words, count))
        return sorted(self.draw() for _ in range(count))
