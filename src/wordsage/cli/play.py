"""`wordsage play`: the person guesses."""

import random
from functools import reduce
from typing import Annotated

import typer

from wordsage.cli.options import AsJson, shared_options
from wordsage.cli.terminal.options import Adversary, AnyWord, BoardCount, Palette
from wordsage.game.errors import InputError
from wordsage.study.boards import prepare_boards, read_answers
from wordsage.study.options import Options, check_variant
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
        list[str] | None,
        typer.Option(metavar="WORD", help="The answer, or one a board. Default: drawn at random."),
    ] = None,
    any_word: AnyWord = None,
    boards: BoardCount = None,
    adversary: Adversary = False,
    palette: Palette = None,
    as_json: AsJson = False,
) -> None:
    """Play a game yourself."""
    from wordsage.cli.terminal.coach import Coach
    from wordsage.cli.terminal.console import make_console
    from wordsage.cli.terminal.host import Deal, Host

    check_variant(boards, adversary)
    if adversary and secret:
        raise InputError("the adversary has no secret, so leave out --secret")
    start, strategy = prepare_boards("nyt", 1 if boards is None else boards, options)
    if any_word and secret:
        start = start.using(start.lexicon.accepting(",".join(secret).replace(",", " ").split()))
    flags = {**options, "boards": boards, "adversary": adversary}
    flags |= {"any_word": any_word, "palette": palette}
    if start.lexicon.name == "nyt":
        # The day sets the weights, and so the word that a seed draws.
        flags["date"] = as_date(options.get("date"))

    def deal(seed: int | None = None, given: list[str] | None = None) -> Deal:
        if adversary or given:
            secrets = read_answers(given, start.lexicon, len(start)) if given else ()
            return Match(start, secrets, bool(any_word)), flags | {"secret": secrets}
        # A seed resumes the game without spelling out its answer.
        seed = random.randrange(_SEEDS) if seed is None else seed
        secrets = draw_secrets(start.lexicon, len(start), seed)
        return Match(start, secrets, bool(any_word)), flags | {"seed": seed}

    match, first_flags = deal(options.get("seed"), secret)
    console = make_console(stderr=as_json, palette=palette)
    first = reduce(Match.guess, played or (), match), first_flags
    coach = Coach(console, strategy, adversary=adversary)
    Host(console, coach, first, deal, high_contrast=palette == "contrast").run(as_json)
