"""Slips that may explain the clues."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from wordsage.errors import Repair, counted
from wordsage.game.boards import Boards
from wordsage.game.position import Position
from wordsage.game.repairs import Offer
from wordsage.render.terminal.phrases import board_number, instruction, warn_of_accents
from wordsage.render.terminal.tiles import clue_tiles


def show_offers(
    console: Console, boards: Boards, offers: Sequence[Offer], numbered: bool = True
) -> None:
    """Say that nothing fits, or little does, and list the repairs, `numbered` for a choice."""
    stuck = [f"#{number}" for number, count in enumerate(boards.remaining, 1) if not count]
    question = f" Did the game show {'this' if len(offers) == 1 else 'one of these'}?" * bool(
        offers
    )
    if stuck:
        where = f" on {', '.join(stuck)}" if len(boards) > 1 else ""
        console.print(f"No word fits these clues{where}.{question}", style="problem")
    else:
        console.print(f"Only obscure words fit.{question}", style="warning")
    for number, (board, repair) in enumerate(offers, 1):
        lead = f" {number} " if numbered else "  "
        line = _repair_line(console, boards.positions[board], repair)
        console.print(Text.assemble((lead, "command"), board_number(boards, board), line))
    if stuck:
        warn_of_accents(console, boards)
    if numbered and stuck:
        first = "Type its number, or " if offers else "No single slip explains it: "
        console.print(instruction(console, first + "`edit` a row, or `undo`."))
    elif numbered:
        console.print(instruction(console, "If so, type its number. If not, play on."))


def _repair_line(console: Console, position: Position, repair: Repair) -> Text:
    """The row as it would be, and how many words would then fit."""
    row = clue_tiles(console, position, position.clues[repair.row - 1].word, repair.marks)
    line = Text.assemble(f"row {repair.row} ", row, f" {repair.marks}")
    fitting = Text(f"  {counted(repair.remaining, 'word')}", "quiet")
    # The count gives way on a narrow screen, with room kept for a number in front.
    return line + fitting if line.cell_len + fitting.cell_len + 6 <= console.width else line
