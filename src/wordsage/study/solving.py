"""Watch a strategy play a game to its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal, Unpack, overload

from wordsage.game.adversary import dodge
from wordsage.game.drawing import position_html
from wordsage.game.errors import InputError
from wordsage.game.position import Position
from wordsage.game.repairs import playable
from wordsage.game.strategy import Strategy
from wordsage.game.tree import next_guess
from wordsage.strategies.adversary import shortest_win
from wordsage.strategies.best import Best
from wordsage.strategies.boards import BoardsPlayer
from wordsage.study.boards import BoardsGame, play_boards, prepare_boards, read_answers
from wordsage.study.options import Options, check_variant, prepare


@dataclass(frozen=True)
class Game:
    """A game that a strategy played to its end."""

    position: Position
    strategy: str

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {' '.join(map(str, self.position.clues))}>"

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


@dataclass(frozen=True, repr=False)
class Duel(Game):
    """A game against the opponent that dodges. `proven` says that no win is shorter."""

    proven: bool


@overload
def solve(
    answer: str,
    *,
    boards: None = None,
    adversary: Literal[False] = False,
    **options: Unpack[Options],
) -> Game: ...
@overload
def solve(
    answer: str | Sequence[str], *, boards: int, **options: Unpack[Options]
) -> BoardsGame: ...
@overload
def solve(*, adversary: Literal[True], **options: Unpack[Options]) -> Duel: ...
@overload
def solve(
    answer: str | Sequence[str] = (),
    *,
    boards: int | None = None,
    adversary: bool = False,
    **options: Unpack[Options],
) -> Game | BoardsGame: ...
def solve(
    answer: str | Sequence[str] = (),
    *,
    boards: int | None = None,
    adversary: bool = False,
    **options: Unpack[Options],
) -> Game | BoardsGame:
    """Watch a strategy find `answer`, which may be any accepted word.

    With `boards`, give an answer for each. With `adversary`, give none: the opponent dodges.
    """
    check_variant(boards, adversary)
    if boards is not None:
        empty, strategy = prepare_boards("nyt", boards, options)
        answers = read_answers(answer, empty.lexicon, boards)
        return play_boards(empty, BoardsPlayer(strategy, empty.lexicon), answers)
    if bool(answer) == adversary:
        raise InputError(
            "the adversary has no secret, so give no answer"
            if adversary
            else "name the answer to find, or face the adversary"
        )
    board, strategy = prepare("nyt", options)
    if adversary:
        return duel(board, strategy)
    return play_out(board, strategy, *read_answers(answer, board.lexicon, 1))


def duel(position: Position, strategy: Strategy) -> Duel:
    """Play on against the opponent that dodges. `best` searches for the shortest win."""
    if not isinstance(strategy, Best):
        while not position.won:
            position = dodge(position, next_guess(position, strategy.choose))
        return Duel(position, strategy.name, proven=False)
    if opener := strategy.opening(position):
        position = dodge(position, opener)
    win = shortest_win(position, strategy.threads)
    return Duel(reduce(dodge, win.guesses, position), strategy.name, win.proven and not opener)


def play_out(position: Position, strategy: Strategy, answer: str) -> Game:
    """Play on from `position` until `answer` is found, past the cap if need be."""
    answer = position.lexicon.spell(answer)
    while not position.won:
        guess = next_guess(position, strategy.choose)
        position = playable(position.play(guess, position.marks(guess, answer)))
    return Game(position, strategy.name)
