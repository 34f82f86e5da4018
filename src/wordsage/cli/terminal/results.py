"""What `suggest` and `solve` print."""

from rich.console import Console
from rich.text import Text

from wordsage.cli.terminal.advice import WIDENED, caption, show_advice
from wordsage.cli.terminal.explanations import show_explanation
from wordsage.cli.terminal.phrases import setting, solved
from wordsage.cli.terminal.repairs import show_suspected
from wordsage.cli.terminal.tiles import board, side_by_side
from wordsage.game.advice import Advice
from wordsage.game.boards import Boards
from wordsage.game.boards_advice import BoardsAdvice
from wordsage.game.position import Position
from wordsage.study.boards import BoardsGame
from wordsage.study.solving import Duel, Game


def show_suggestion(console: Console, advice: Advice | BoardsAdvice, explain: bool) -> None:
    boards = Boards((advice.position,)) if isinstance(advice, Advice) else advice.boards
    console.print(setting(console, boards.positions, advice.strategy), end="\n\n")
    if boards.guesses:
        one = isinstance(advice, Advice)
        rows = board(console, boards.positions[0]) if one else _abreast(console, boards)
        console.print(rows, end="\n\n")
    if boards.won:
        console.print(solved(len(boards.guesses), boards.turns_left >= 0))
        return
    if boards.turns_left <= 0:
        console.print("No guess is left, but play can go on.", style="warning")
    show_advice(console, advice)
    if explain:
        show_explanation(console, boards, advice.guess)
    if isinstance(advice, Advice) and advice.repairs:
        console.print()
        show_suspected(console, advice.position, advice.repairs)


def show_game(console: Console, game: Game | BoardsGame) -> None:
    if isinstance(game, Game):
        positions: tuple[Position, ...] = (game.position,)
        notes = [f"{after.remaining:,} left" for after in _earlier(game.position)]
        rows = board(console, game.position, notes)
    else:
        positions, rows = game.boards.positions, _abreast(console, game.boards)
    console.print(setting(console, positions, game.strategy), rows, sep="\n\n", end="\n\n")
    if any(position.lexicon.widened for position in positions):
        console.print(WIDENED, style="warning")
    console.print(solved(game.turns, game.won))
    if isinstance(game, Duel) and game.proven:
        console.print("No shorter win exists against this opponent.")


def _abreast(console: Console, boards: Boards) -> Text:
    return side_by_side(console, boards.positions, list(map(caption, boards.positions)))


def _earlier(position: Position) -> list[Position]:
    """The position after each row but the last."""
    found: list[Position] = []
    while position.previous is not None and (position := position.previous).clues:
        found.insert(0, position)
    return found
