"""`wordsage assist`: advice at every turn of a game played elsewhere."""

from typing import Annotated

import typer

from wordsage.cli.options import AsJson, Clues, shared_options
from wordsage.cli.terminal.options import (
    DEFAULT_TOP,
    Adversary,
    AnyWord,
    BoardCount,
    Exclude,
    Palette,
    Top,
)
from wordsage.game.notation import split_clue
from wordsage.study.assisting import Session
from wordsage.study.boards import prepare_boards
from wordsage.study.options import Options, check_variant
from wordsage.words.days import as_date


@shared_options("play")
def assist(
    options: Options,
    clues: Clues = None,
    top: Top = None,
    exclude: Exclude = None,
    any_word: AnyWord = None,
    no_spoilers: Annotated[
        bool | None,
        typer.Option(
            "--no-spoilers/--spoilers",
            help="Advise only when asked for a hint.",
            show_default=False,
        ),
    ] = None,
    boards: BoardCount = None,
    adversary: Adversary = False,
    palette: Palette = None,
    as_json: AsJson = False,
) -> None:
    """Type what the game shows, and get the best next guess."""
    from wordsage.cli.terminal.assistant import Assistant
    from wordsage.cli.terminal.coach import Coach
    from wordsage.cli.terminal.console import make_console

    check_variant(boards, adversary)
    start, strategy = prepare_boards("nyt", 1 if boards is None else boards, options)
    session = Session.begin(start, any_word=bool(any_word), exclude=exclude or ())
    for clue in clues or ():
        session = session.play(*split_clue(clue))
    console = make_console(stderr=as_json, palette=palette)
    coach = Coach(console, strategy, DEFAULT_TOP if top is None else top, adversary)
    daily = start.lexicon.name == "nyt" and coach.is_classic(start)
    day = as_date(options.get("date")) if daily else None
    flags = {**options, "boards": boards, "adversary": adversary}
    flags |= {"top": top, "no_spoilers": no_spoilers, "palette": palette}
    Assistant(console, coach, session, flags, spoilers=not no_spoilers, day=day).run(as_json)
