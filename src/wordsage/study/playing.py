"""A game in which a person guesses and wordsage keeps the secret. No I/O."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from wordsage.game.errors import IllegalGuessError
from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position


@dataclass(frozen=True)
class Match:
    """Boards and the secret of each. Immutable: `guess` returns the next match."""

    boards: tuple[Position, ...]
    secrets: tuple[str, ...]
    any_word: bool = False
    resigned: bool = False

    @classmethod
    def begin(cls, start: Position, secrets: Sequence[str], *, any_word: bool = False) -> Match:
        """A board for each of `secrets`, which may be any accepted words."""
        return cls((start,) * len(secrets), tuple(map(start.lexicon.spell, secrets)), any_word)

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(clue.word for clue in max((b.clues for b in self.boards), key=len))

    @property
    def won(self) -> bool:
        return all(board.won for board in self.boards)

    @property
    def over(self) -> bool:
        return self.won or self.resigned or len(self.guesses) >= self.boards[0].rules.max_guesses

    def guess(self, word: str) -> Match:
        if self.over:
            raise IllegalGuessError("the game is over")
        boards = (
            board if board.won else board.play(word, board.marks(word, secret))
            for board, secret in zip(self._admitting(word), self.secrets, strict=True)
        )
        return replace(self, boards=tuple(boards))

    def resign(self) -> Match:
        return replace(self, resigned=True)

    def _admitting(self, word: str) -> tuple[Position, ...]:
        lexicon = self.boards[0].lexicon
        if self.any_word and len(lexicon.spelling.normalise(word)) == lexicon.length:
            lexicon = lexicon.accepting([word])
        return tuple(board.using(lexicon) for board in self.boards)


def draw_secrets(lexicon: Lexicon, count: int, seed: int) -> tuple[str, ...]:
    """Answers drawn by weight, which differ as far as the lexicon has enough."""
    chance = random.Random(seed)
    weights = lexicon.weights[lexicon.answer_ids].tolist()
    secrets = []
    for drawn in range(1, count + 1):
        (place,) = chance.choices(range(len(weights)), weights)
        secrets.append(lexicon.answers[place])
        if drawn < len(weights):
            weights[place] = 0
    return tuple(secrets)


def letters_shown(boards: Iterable[Position]) -> dict[str, str]:
    """The best mark that each letter played has had on any of `boards`."""
    shown: dict[str, str] = {}
    for board in boards:
        for word, marks in board.clues:
            for letter, mark in zip(board.lexicon.key(word), marks, strict=True):
                shown[letter] = max(mark, shown.get(letter, mark))
    return shown
