"""A game in which a person guesses and wordsage keeps the secret. No I/O."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordsage.game.adversary import dodge
from wordsage.game.boards import Boards
from wordsage.game.errors import IllegalGuessError, quoted
from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position


@dataclass(frozen=True)
class Match:
    """Boards and the secret of each. With no secrets, the marks come from the opponent that dodges.

    Immutable: `guess` returns the next match.
    """

    boards: Boards
    secrets: tuple[str, ...]
    any_word: bool = False
    resigned: bool = False

    @property
    def over(self) -> bool:
        return self.boards.won or self.resigned or self.boards.turns_left <= 0

    @property
    def missed(self) -> tuple[str, ...]:
        """The answers not found. The opponent that dodges claims the likeliest that is left."""
        positions = self.boards.positions
        secrets = self.secrets or positions[0].candidates[:1]
        return tuple(word for word, at in zip(secrets, positions, strict=True) if not at.won)

    def guess(self, word: str) -> Match:
        if self.over:
            raise IllegalGuessError(f"{quoted(word)} comes after the end of the game")
        boards, lexicon = self.boards, self.boards.lexicon
        if self.any_word and len(lexicon.spelling.normalise(word)) == lexicon.length:
            boards = boards.using(lexicon.accepting([word]))
        if self.secrets:
            return replace(self, boards=boards.against(word, self.secrets))
        return replace(self, boards=Boards((dodge(boards.positions[0], word),)))

    def resign(self) -> Match:
        return replace(self, resigned=True)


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
