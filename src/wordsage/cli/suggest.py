"""`wordsage suggest`: one piece of advice."""

from typing import Annotated

import typer

from wordsage.cli.options import AsJson, Clues, shared_options
from wordsage.cli.output import print_json
from wordsage.reports.advice import advice_json
from wordsage.study import advising
from wordsage.study.options import Options


@shared_options("play")
def suggest(
    options: Options,
    clues: Clues = None,
    top: Annotated[int, typer.Option(metavar="N", help="How many guesses to rank.")] = 5,
    exclude: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="A word that the game refused.")
    ] = None,
    any_word: Annotated[
        bool, typer.Option("--any-word", help="Admit clues whose words are not in the list.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Give the best next guess for the clues so far."""
    advice = advising.suggest(
        *clues or (), top=top, exclude=exclude or (), any_word=any_word, **options
    )
    if as_json:
        print_json(advice_json(advice))
    else:
        print(advice)
