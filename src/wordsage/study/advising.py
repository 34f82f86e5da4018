"""Clues in, advice out."""

from collections.abc import Iterable
from typing import Unpack, overload

from wordsage.game.advice import Advice, Choice
from wordsage.game.arguments import whole
from wordsage.game.boards import Boards, BoardsClue
from wordsage.game.boards_advice import BoardsAdvice
from wordsage.game.lexicon import Lexicon
from wordsage.game.notation import split_clues
from wordsage.game.position import ClueLike, Position
from wordsage.game.repairs import playable
from wordsage.game.strategy import Strategy
from wordsage.strategies.boards import BoardsPlayer
from wordsage.study.boards import prepare_boards
from wordsage.study.options import Options, check_variant, prepare, unpack_position
from wordsage.study.solving import duel

MAX_TOP = 1000


@overload
def suggest(
    *clues: ClueLike | Position,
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
    *clues: ClueLike | BoardsClue | Position,
    top: int = 5,
    exclude: Iterable[str] = (),
    any_word: bool = False,
    boards: int | None = None,
    adversary: bool = False,
    **options: Unpack[Options],
) -> Advice | BoardsAdvice:
    """The best next guesses after `clues`, such as `"raise:00210"`, or in a position.

    `exclude` names words that the game refused. `any_word` admits clues whose words the lexicon
    does not accept. With `boards`, a clue has marks for each: `"raise:00210,10000"`. `adversary`
    says that the marks come from the opponent that dodges.
    """
    check_variant(boards, adversary)
    given, options = unpack_position(clues, options)
    pairs = split_clues(given)

    def adjusted(lexicon: Lexicon) -> Lexicon:
        lexicon = lexicon.without([exclude] if isinstance(exclude, str) else exclude or ())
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
    top = whole(top, "top", 1, MAX_TOP)
    position = playable(position)
    if position.won:
        done = _nothing_left(position.clues[-1].word, position.turns_left)
        return Advice(position, strategy.name, (done,), proven=True)
    return strategy.advise(position, top)


def advise_boards(boards: Boards, strategy: Strategy, top: int = 5) -> BoardsAdvice:
    """As `advise`, for several boards."""
    top = whole(top, "top", 1, MAX_TOP)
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


def _nothing_left(answer: str, turns_left: int) -> Choice:
    return Choice(answer, 0.0, float(turns_left >= 0), candidate=True, exact=True)
