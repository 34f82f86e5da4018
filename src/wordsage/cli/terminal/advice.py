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
from wordsage.game.boards import Boards
from wordsage.game.boards_advice import BoardsAdvice
from wordsage.game.position import Position

_FEW_CANDIDATES, _FEW_ON_A_BOARD = 24, 5
WIDENED = "No listed answer fits, so the search has widened to every accepted word."


def show_advice(console: Console, advice: Advice | BoardsAdvice) -> None:
    """The count, the candidates when they are few, and the suggestion among its runners-up."""
    if advice.widened:
        console.print(WIDENED, style="warning")
    if isinstance(advice, Advice):
        _show_possible(console, advice.position)
    else:
        _show_nearly_solved(console, advice.boards)
    console.print(_suggestion(advice))
    if len(advice.alternatives) > 1:
        console.print(_ranking(console, advice.alternatives))


def possible(position: Position) -> Text:
    return Text.assemble((counted(position.remaining, "word"), "word"), " possible")


def caption(position: Position) -> str:
    """How one of several boards stands."""
    return "solved" if position.won and position.remaining else counted(position.remaining, "word")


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


def _show_possible(console: Console, position: Position) -> None:
    console.print(possible(position))
    if 1 < position.remaining <= _FEW_CANDIDATES:
        console.print(candidate_columns(console, position))
    console.print()


def _show_nearly_solved(console: Console, boards: Boards) -> None:
    """The boards' captions give the counts, once there is a row to show."""
    if not boards.guesses:
        console.print(possible(boards.positions[0]).append(" on each board"), end="\n\n")
        return
    lines = [
        Text.assemble((f"#{number} ", "quiet"), "  ".join(position.candidates))
        for number, position in enumerate(boards.positions, 1)
        if not position.won and position.remaining <= _FEW_ON_A_BOARD
    ]
    if lines:
        console.print(Text("\n").join(lines), end="\n\n")


def _suggestion(advice: Advice | BoardsAdvice) -> Text:
    if advice.candidates == (advice.guess,):
        return Text.assemble("It must be ", (advice.guess, "good"), ".")
    line = Text.assemble("Play ", (advice.guess, "good"))
    if advice.proven:
        line.append(" (proven best)", "quiet")
    if len(advice.alternatives) == 1:
        best = advice.alternatives[0]
        line.append(f"\n{_expected(best)} guesses expected, {_win(best)} to win")
    return line


def _expected(choice: Choice) -> str:
    """A tilde marks an estimate."""
    return f"{'' if choice.exact else '~'}{choice.expected:.3f}"


def _win(choice: Choice) -> str:
    """An estimate of certainty is not certainty."""
    return ("" if choice.exact or choice.win_chance < 1 else "~") + percent(choice.win_chance)


def _ranking(console: Console, choices: Sequence[Choice]) -> Text:
    width = max(len("guess"), *(cell_len(choice.guess) for choice in choices))
    lines = [Text(f"  {'guess':{width}}  expected     win  answer?", "quiet")]
    for place, choice in enumerate(choices):
        pointer = " " if place else glyph(console, "▸", ">")
        figures = f"{_expected(choice):>8}  {_win(choice):>6}"
        line = f"{pointer} {_padded(choice.guess, width)}  {figures}"
        lines.append(
            Text(f"{line}  {'maybe' if choice.candidate else 'no'}", "" if place else "word")
        )
    return Text("\n").join(lines)


def _padded(word: str, width: int) -> str:
    return word + " " * (width - cell_len(word))
