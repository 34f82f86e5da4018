"""Clues in, advice out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal, Unpack, overload

from wordsage.game.adversary import dodge
from wordsage.game.advice import Advice, Choice
from wordsage.game.boards import Boards, BoardsClue
from wordsage.game.boards_advice import BoardsAdvice
from wordsage.game.drawing import position_html
from wordsage.game.errors import InputError, quoted
from wordsage.game.lexicon import Lexicon
from wordsage.game.notation import split_clue
from wordsage.game.position import ClueLike, Position
from wordsage.game.repairs import playable
from wordsage.game.strategy import Strategy
from wordsage.game.tree import next_guess
from wordsage.strategies.adversary import shortest_win
from wordsage.strategies.best import Best
from wordsage.strategies.boards import BoardsPlayer
from wordsage.study.boards import BoardsGame, play_boards, prepare_boards, read_answers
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


@dataclass(frozen=True, repr=False)
class Duel(Game):
    """A game against the opponent that dodges. `proven` says that no win is shorter."""

    proven: bool


@overload
def suggest(
    *clues: ClueLike,
    top: int = 5,
    exclude: Iterable[str] = (),
    any_word: bool = False,
    boards: None = None,
    adversary: bool = False,
    **options: Unpack[Options],
) -> Advice: ...
@overload
def suggest(
    *clues: BoardsClue,
    top: int = 5,
    exclude: Iterable[str] = (),
    any_word: bool = False,
    boards: int,
    adversary: bool = False,
    **options: Unpack[Options],
) -> BoardsAdvice: ...
def suggest(
    *clues: BoardsClue,
    top: int = 5,
    exclude: Iterable[str] = (),
    any_word: bool = False,
    boards: int | None = None,
    adversary: bool = False,
    **options: Unpack[Options],
) -> Advice | BoardsAdvice:
    """The best next guesses after `clues`, such as `"raise:00210"`.

    `exclude` names words that the game refused. `any_word` admits clues whose words the lexicon
    does not accept. With `boards`, a clue has marks for each: `"raise:00210,10000"`. `adversary`
    says that the marks come from the opponent that dodges.
    """
    check_variant(boards, adversary)
    pairs: list[Any] = [split_clue(clue) if isinstance(clue, str) else clue for clue in clues]

    def adjusted(lexicon: Lexicon) -> Lexicon:
        lexicon = lexicon.without([exclude] if isinstance(exclude, str) else exclude)
        return lexicon.accepting(word for word, _ in pairs) if any_word else lexicon

    if boards is not None:
        empty, strategy = prepare_boards("nyt", boards, options)
        return advise_boards(empty.using(adjusted(empty.lexicon)).after(pairs), strategy, top)
    board, strategy = prepare("nyt", options)
    position = board.using(adjusted(board.lexicon)).after(pairs)
    return advise_duel(position, strategy) if adversary else advise(position, strategy, top)


def advise(position: Position, strategy: Strategy, top: int = 5) -> Advice:
    """`strategy`'s advice, from all accepted words if no listed answer fits.

    A game that is already won gets its answer back, with no further guess expected.
    """
    _check_top(top)
    position = playable(position)
    if position.won:
        done = _nothing_left(position.clues[-1].word, position.turns_left)
        return Advice(position, strategy.name, (done,), proven=True)
    return strategy.advise(position, top)


def advise_boards(boards: Boards, strategy: Strategy, top: int = 5) -> BoardsAdvice:
    """As `advise`, for several boards."""
    _check_top(top)
    boards = boards.playable()
    if boards.won:
        done = _nothing_left(boards.guesses[-1], boards.turns_left)
        return BoardsAdvice(boards, strategy.name, (done,), proven=True)
    return BoardsPlayer(strategy, boards.lexicon).advise(boards, top)


def advise_duel(position: Position, strategy: Strategy) -> Advice:
    """The next guess against the opponent that dodges. Its outlook leaves nothing to chance."""
    position = playable(position)
    if position.won:
        return advise(position, strategy)
    game = duel(position, strategy)
    line = game.guesses[len(position.clues) :]
    candidate = position.is_candidate(line[0])
    choice = Choice(line[0], float(len(line)), float(game.won), candidate, game.proven)
    return Advice(position, strategy.name, (choice,), game.proven)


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


def check_variant(boards: int | None, adversary: bool) -> None:
    if adversary and boards is not None:
        raise InputError("the adversary plays on a single board: leave out the number of boards")


def _check_top(top: int) -> None:
    if not 1 <= top <= MAX_TOP:
        raise InputError(f"top must be 1 to {MAX_TOP}, not {quoted(top)}")


def _nothing_left(answer: str, turns_left: int) -> Choice:
    return Choice(answer, 0.0, float(turns_left >= 0), candidate=True, exact=True)
