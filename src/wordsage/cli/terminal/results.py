"""What `suggest` and `solve` print."""

from rich.console import Console

from wordsage.cli.terminal.advice import WIDENED, show_advice
from wordsage.cli.terminal.explanations import show_explanation
from wordsage.cli.terminal.phrases import setting, solved
from wordsage.cli.terminal.repairs import show_suspected
from wordsage.cli.terminal.tiles import board
from wordsage.game.advice import Advice
from wordsage.game.position import Position
from wordsage.study.advising import Game


def show_suggestion(console: Console, advice: Advice, explain: bool) -> None:
    position = advice.position
    console.print(setting(console, position, advice.strategy), end="\n\n")
    if position.clues:
        console.print(board(console, position), end="\n\n")
    if position.won:
        console.print(solved(len(position.clues), position.turns_left >= 0))
        return
    if position.turns_left <= 0:
        console.print("No guess is left, but play can go on.", style="warning")
    show_advice(console, advice)
    if explain:
        console.print()
        show_explanation(console, position, advice.guess)
    if advice.repairs:
        console.print()
        show_suspected(console, position, advice.repairs)


def show_game(console: Console, game: Game) -> None:
    position = game.position
    console.print(setting(console, position, game.strategy), end="\n\n")
    notes = [f"{after.remaining:,} left" for after in _earlier(position)]
    console.print(board(console, position, notes), end="\n\n")
    if position.lexicon.widened:
        console.print(WIDENED, style="warning")
    console.print(solved(game.turns, game.won))


def _earlier(position: Position) -> list[Position]:
    """The position after each row but the last."""
    found: list[Position] = []
    while position.previous is not None and (position := position.previous).clues:
        found.insert(0, position)
    return found
