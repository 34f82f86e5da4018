"""The parts of the assistant's screen that depend on the session alone."""

from rich.console import Console
from rich.text import Text

from wordsage.cli.terminal.advice import candidate_columns, caption, possible
from wordsage.cli.terminal.entries import preview
from wordsage.cli.terminal.phrases import instruction
from wordsage.cli.terminal.tiles import board, legend, side_by_side, tiles
from wordsage.study.assisting import Session

_MOST_LISTED = 120


def show_welcome(console: Console, session: Session, spoilers: bool) -> None:
    if spoilers:
        first, last = "Play the word below, then type", "Played another word? Type it first. Type"
    else:
        first, last = "Type your word, then", "Type `hint` for a nudge, or"
    each = " on each board" if session.board_count > 1 else ""
    console.print(instruction(console, f"{first} its marks{each}, such as `{_example(session)}`:"))
    console.print(legend(console))
    console.print(instruction(console, f"{last} `h` for help."))


def example_moves(session: Session) -> list[tuple[str, str]]:
    """Lines that suit this game, each with its meaning."""
    digits = _example(session)
    letters = digits.translate(str.maketrans("012", "byg"))
    return [
        (f"{digits} or {letters}", "marks for the word at the prompt (or squares)"),
        (
            f"{session.empty.positions[0].candidates[0]} {digits}",
            "your own word, and its marks now or next",
        ),
    ]


def rows(console: Console, session: Session, spoilers: bool) -> Text:
    if session.board_count == 1:
        return board(console, session.positions[0])
    captions = [caption(at) if spoilers or at.won else "" for at in session.positions]
    return side_by_side(console, session.positions, captions)


def prompt_label(console: Console, session: Session, awaited: str | None, typed: str) -> Text:
    """The awaited word as tiles, which take their colours as the marks are typed."""
    word, marks = preview(typed, session.lexicon, awaited)
    if word is None or session.won:
        return Text()
    number = _number(session, session.awaited[0]) if session.awaited and not session.stuck else ""
    shown = tiles(console, session.lexicon, word, marks) if console.is_terminal else word
    return Text.assemble((number, "quiet"), shown, " ")


def show_candidates(console: Console, session: Session, every: bool) -> None:
    """The words that fit each unsolved board: on a terminal, only the likeliest unless `every`."""
    most = _MOST_LISTED if console.is_terminal and not every else None
    for number in session.unsolved:
        position = session.positions[number]
        console.print(Text(_number(session, number)) + possible(position))
        console.print(candidate_columns(console, position, most))
        if most and position.remaining > most:
            more = f"and {position.remaining - most:,} more: `list all`"
            console.print(instruction(console, more, "quiet"))


def _example(session: Session) -> str:
    return ("00210" * 2)[: session.lexicon.length]


def _number(session: Session, board: int) -> str:
    return f"#{board + 1} " if session.board_count > 1 else ""
