"""`wordsage play`: the person guesses."""

import random
from typing import Annotated

import typer

from wordsage.cli.options import shared_options
from wordsage.cli.terminal.options import AnyWord, Palette
from wordsage.study.options import Options, prepare
from wordsage.study.playing import Match, draw_secrets
from wordsage.words.days import as_date

_SEEDS = 10**6


@shared_options("play")
def play(
    options: Options,
    played: Annotated[
        list[str] | None, typer.Argument(metavar="[GUESS]...", help="Guesses already made.")
    ] = None,
    secret: Annotated[
        str | None, typer.Option(metavar="WORD", help="The answer. Default: drawn at random.")
    ] = None,
    any_word: AnyWord = None,
    palette: Palette = None,
) -> None:
    """Play a game yourself."""
    from wordsage.cli.terminal.coach import Coach
    from wordsage.cli.terminal.console import make_console
    from wordsage.cli.terminal.host import Deal, Host

    start, strategy = prepare("nyt", options)
    flags = {**options, "any_word": any_word, "palette": palette}
    if start.lexicon.name == "nyt":
        # The day sets the weights, and so the word that a seed draws.
        flags["date"] = as_date(options.get("date"))

    def deal(seed: int | None = None, secret: str | None = None) -> Deal:
        # A seed resumes the game without spelling out its answer.
        seed = random.randrange(_SEEDS) if seed is None else seed
        secrets = [secret] if secret is not None else draw_secrets(start.lexicon, 1, seed)
        dealt = {"seed": seed} if secret is None else {"secret": secret}
        return Match.begin(start, secrets, any_word=bool(any_word)), flags | dealt

    match, first_flags = deal(options.get("seed"), secret)
    for guess in played or ():
        match = match.guess(guess)
    console = make_console(palette=palette)
    Host(console, Coach(console, strategy), (match, first_flags), deal, palette == "contrast").run()
