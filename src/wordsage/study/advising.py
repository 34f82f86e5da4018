"""Clues in, advice out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack

from wordsage.game.advice import Advice, Choice
from wordsage.game.drawing import position_html
from wordsage.game.errors import InputError, quoted
from wordsage.game.notation import split_clue
from wordsage.game.position import ClueLike, Position
from wordsage.game.repairs import playable
from wordsage.game.strategy import Strategy
from wordsage.game.tree import next_guess
from wordsage.study.options import Options, prepare

MAX_TOP = 1000


@dataclass(frozen=True)
class Game:
    """A game that a strategy played to its end."""

    position: Position
    strategy: str

    def __repr__(self) -> str:
        return f"<Game {' '.join(map(str, self.position.clues))}>"

    def _repr_html_(self) -> str:
        outcome = f"{self.strategy} took {self.turns}{'' if self.won else ', too many'}."
        return position_html(self.position, outcome)

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(clue.word for clue in self.position.clues)

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(clue.marks for clue in self.position.clues)

    @property
    def turns(self) -> int:
        return len(self.position.clues)

    @property
    def won(self) -> bool:
        """Whether the answer was found within the cap."""
        return self.position.won and self.position.turns_left >= 0


def suggest(
    *clues: ClueLike,
    top: int = 5,
    exclude: Iterable[str] = (),
    any_word: bool = False,
    **options: Unpack[Options],
) -> Advice:
    """The best next guesses after `clues`, such as `"raise:00210"`.

    `exclude` names words that the game refused. `any_word` admits clues whose words the lexicon
    does not accept.
    """
    board, strategy = prepare("nyt", options)
    pairs = [split_clue(clue) if isinstance(clue, str) else clue for clue in clues]
    lexicon = board.lexicon.without([exclude] if isinstance(exclude, str) else exclude)
    if any_word:
        lexicon = lexicon.accepting(word for word, _ in pairs)
    return advise(board.using(lexicon).after(pairs), strategy, top)


def advise(position: Position, strategy: Strategy, top: int = 5) -> Advice:
    """`strategy`'s advice, from all accepted words if no listed answer fits.

    A game that is already won gets its answer back, with no further guess expected.
    """
    if not 1 <= top <= MAX_TOP:
        raise InputError(f"top must be 1 to {MAX_TOP}, not {quoted(top)}")
    position = playable(position)
    if position.won:
        done = Choice(position.clues[-1].word, 0.0, float(position.turns_left >= 0), True, True)
        return Advice(position, strategy.name, (done,), proven=True)
    return strategy.advise(position, top)


def solve(answer: str, **options: Unpack[Options]) -> Game:
    """Watch a strategy find `answer`, which may be any accepted word."""
    return play_out(*prepare("nyt", options), answer)


def play_out(position: Position, strategy: Strategy, answer: str) -> Game:
    """Play on from `position` until `answer` is found, past the cap if need be."""
    answer = position.lexicon.spell(answer)
    while not position.won:
        guess = next_guess(position, strategy.choose)
        position = playable(position.play(guess, position.marks(guess, answer)))
    return Game(position, strategy.name)
