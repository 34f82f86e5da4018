"""The leading openers, with their measures."""

from rich.console import Console

from wordsage.api.openers import Opener, Openers
from wordsage.render.terminal.columns import columns
from wordsage.render.titles import game_name

_HEADINGS = ("#", "Guess", "Entropy", "Exp. size", "Groups", "Largest", "Letters", "Words")


def show(console: Console, result: Openers) -> None:
    title = f"Openers on {game_name(result.position)}, by {result.sort.replace('_', ' ')}\n"
    console.print(title, style="word")
    rows = [_HEADINGS, *([f"{n:,}" if n else "-", *each.cells()] for n, each in result._shown())]
    console.print(columns(console, rows, "<<>>>>>>", [1, 1 + Opener._fields.index(result.sort)]))
    console.print("\nLetters and Words count intersections with the answers.", style="quiet")
    if len(result._every) < len(result.position.legal_ids):
        console.print("These are the answers: --all-guesses measures every word.", style="quiet")
