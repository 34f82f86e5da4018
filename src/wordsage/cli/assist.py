"""`wordsage assist`: advice at every turn of a game played elsewhere."""

from typing import Annotated

import typer

from wordsage.cli.options import Clues, shared_options
from wordsage.cli.terminal.options import DEFAULT_TOP, AnyWord, Exclude, Palette, Top
from wordsage.game.notation import split_clue
from wordsage.study.assisting import Session
from wordsage.study.options import Options, prepare
from wordsage.words.days import as_date


@shared_options("play")
def assist(
    options: Options,
    clues: Clues = None,
    top: Top = None,
    exclude: Exclude = None,
    any_word: AnyWord = None,
    no_spoilers: Annotated[
        bool | None, typer.Option("--no-spoilers", help="Advise only when asked for a hint.")
    ] = None,
    palette: Palette = None,
) -> None:
    """Type what the game shows, and get the best next guess."""
    from wordsage.cli.terminal.assistant import Assistant
    from wordsage.cli.terminal.coach import Coach
    from wordsage.cli.terminal.console import make_console

    start, strategy = prepare("nyt", options)
    session = Session.begin(start, any_word=bool(any_word), exclude=exclude or ())
    for word, marks in map(split_clue, clues or ()):
        session = session.play(word, [marks])
    flags = {**options, "top": top, "no_spoilers": no_spoilers, "palette": palette}
    day = as_date(options.get("date")) if start.lexicon.name == "nyt" else None
    console = make_console(palette=palette)
    coach = Coach(console, strategy, DEFAULT_TOP if top is None else top)
    Assistant(console, coach, session, flags, spoilers=not no_spoilers, day=day).run()
