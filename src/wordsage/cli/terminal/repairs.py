"""Slips that may explain the clues."""

from collections.abc import Sequence, Sized

from rich.console import Console
from rich.text import Text

from wordsage.cli.terminal.phrases import counted, instruction
from wordsage.cli.terminal.tiles import tiles
from wordsage.game.errors import Repair
from wordsage.game.position import Position
from wordsage.study.assisting import MOST_OFFERED, Session

_OBSCURE = "Only obscure words fit."


def repair_line(console: Console, position: Position, repair: Repair) -> Text:
    """The row as it would be, and how many words would then fit."""
    row = tiles(console, position.lexicon, position.clues[repair.row - 1].word, repair.marks)
    line = Text.assemble(f"row {repair.row} ", row, f" {repair.marks}")
    fitting = Text(f"  {counted(repair.remaining, 'word')}", "quiet")
    # The count gives way on a narrow screen, with room kept for a number in front.
    return line + fitting if line.cell_len + fitting.cell_len + 6 <= console.width else line


def show_offers(console: Console, session: Session) -> None:
    """Say that nothing fits, or little does, and number the repairs."""
    several = session.board_count > 1
    offers = session.offers
    if session.stuck:
        where = " on " + ", ".join(f"#{board + 1}" for board in session.stuck) if several else ""
        console.print(f"No word fits these clues{where}.{_question(offers)}", style="problem")
    else:
        console.print(_OBSCURE + _question(offers), style="warning")
    for number, (board, repair) in enumerate(offers, 1):
        line = repair_line(console, session.positions[board], repair)
        console.print(Text.assemble((f" {number} ", "command"), f"#{board + 1} " * several, line))
    if not session.stuck:
        console.print(instruction(console, "If so, type its number. If not, play on."))
    else:
        first = "Type its number, or " if offers else "No single slip explains it: "
        console.print(instruction(console, first + "`edit` a row, or `undo`."))


def show_suspected(console: Console, position: Position, repairs: Sequence[Repair]) -> None:
    console.print(_OBSCURE + _question(repairs), style="warning")
    for repair in repairs[:MOST_OFFERED]:
        console.print(Text("  ") + repair_line(console, position, repair))


def _question(offered: Sized) -> str:
    if not offered:
        return ""
    return f" Did the game show {'this' if len(offered) == 1 else 'one of these'}?"
