"""Advice for a person to read.

The columns are laid out here because Rich's tables take longer to import than an opener does to
find, and crop words on a narrow screen.
"""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from wordsage.cli.terminal.console import glyph
from wordsage.cli.terminal.phrases import counted, percent
from wordsage.game.advice import Advice, Choice
from wordsage.game.position import Position

FEW_CANDIDATES = 24
WIDENED = "No listed answer fits, so the search has widened to every accepted word."


def show_advice(console: Console, advice: Advice) -> None:
    """The count, the suggestion among its runners-up, and the candidates when they are few."""
    if advice.widened:
        console.print(WIDENED, style="warning")
    console.print(possible(advice.position))
    if 1 < advice.remaining <= FEW_CANDIDATES:
        console.print(candidate_columns(console, advice.position))
    console.print()
    console.print(suggestion(advice))
    if len(advice.alternatives) > 1:
        console.print(ranking(console, advice.alternatives))


def possible(position: Position) -> Text:
    return Text.assemble((counted(position.remaining, "word"), "word"), " possible")


def suggestion(advice: Advice) -> Text:
    if advice.remaining == 1 and advice.guess in advice.candidates:
        return Text.assemble("It must be ", (advice.guess, "good"), ".")
    line = Text.assemble("Play ", (advice.guess, "good"))
    line.append(" (proven best)" if advice.proven else " (best found)", "quiet")
    if len(advice.alternatives) == 1:
        outlook = f"{advice.expected:.3f} guesses expected, {percent(advice.win_chance)} to win"
        line.append(f"\n{outlook}")
    return line


def ranking(console: Console, choices: Sequence[Choice]) -> Text:
    """A row for each choice. A tilde marks an estimate."""
    width = max(len("guess"), *(cell_len(choice.guess) for choice in choices))
    lines = [Text(f"  {'guess':{width}}  expected     win  answer?", "quiet")]
    for place, choice in enumerate(choices):
        pointer = " " if place else glyph(console, "▸", ">")
        expected = f"{'' if choice.exact else '~'}{choice.expected:.3f}"
        figures = f"{expected:>8}  {percent(choice.win_chance):>6}"
        line = f"{pointer} {_padded(choice.guess, width)}  {figures}"
        lines.append(
            Text(f"{line}  {'maybe' if choice.candidate else 'no'}", "" if place else "word")
        )
    return Text("\n").join(lines)


def candidate_columns(console: Console, position: Position, most: int | None = None) -> Text:
    """The likeliest candidates, each with its chance unless they all have the same."""
    words, weights = position.candidates[:most], position.weights
    cells = [Text(word) for word in words]
    if weights.min() < weights.max():
        total = int(weights.sum())
        for word, cell in zip(words, cells, strict=True):
            cell.append(f" {percent(position.lexicon.weight(word) / total):>6}", "quiet")
    width = max(cell.cell_len for cell in cells)
    across = max(1, min(console.width, 80) // (width + 2))
    lines = (cells[first : first + across] for first in range(0, len(cells), across))
    return Text("\n").join(
        Text().join(Text.assemble("  ", cell, " " * (width - cell.cell_len)) for cell in line)
        for line in lines
    )


def _padded(word: str, width: int) -> str:
    return word + " " * (width - cell_len(word))
