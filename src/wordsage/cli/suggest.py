"""`wordsage suggest`: one piece of advice."""

from typing import Annotated

import typer

from wordsage.cli.options import AsJson, Clues, shared_options
from wordsage.cli.output import print_json
from wordsage.cli.terminal.options import (
    DEFAULT_TOP,
    Adversary,
    AnyWord,
    BoardCount,
    Exclude,
    Palette,
    Top,
)
from wordsage.game import explain as explaining
from wordsage.game.advice import Advice
from wordsage.game.boards_advice import BoardsAdvice
from wordsage.reports.advice import Json, advice_json
from wordsage.reports.boards import boards_advice_json
from wordsage.study import advising
from wordsage.study.options import Options


@shared_options("play")
def suggest(
    options: Options,
    clues: Clues = None,
    top: Top = None,
    exclude: Exclude = None,
    any_word: AnyWord = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Say what the clues mean and what the guess does.")
    ] = False,
    boards: BoardCount = None,
    adversary: Adversary = False,
    palette: Palette = None,
    as_json: AsJson = False,
) -> None:
    """Give the best next guess for the clues so far."""
    advice = advising.suggest(
        *clues or (),
        top=DEFAULT_TOP if top is None else top,
        exclude=exclude or (),
        any_word=bool(any_word),
        boards=boards,
        adversary=adversary,
        **options,
    )
    if as_json:
        print_json(_json(advice, explain))
    else:
        from wordsage.cli.terminal.console import make_console
        from wordsage.cli.terminal.results import show_suggestion

        show_suggestion(make_console(palette=palette), advice, explain)


def _json(advice: Advice | BoardsAdvice, explain: bool) -> Json:
    result = advice_json(advice) if isinstance(advice, Advice) else boards_advice_json(advice)
    if explain and isinstance(advice, Advice):
        result["regex"] = explaining.explain(advice.position).regex
    elif explain and isinstance(advice, BoardsAdvice):
        result["regex"] = [explaining.explain(at).regex for at in advice.boards.positions]
    return result
