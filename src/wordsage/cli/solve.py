"""`wordsage solve`: watch a strategy find an answer."""

from typing import Annotated

import typer

from wordsage.cli.options import AsJson, shared_options
from wordsage.cli.output import print_json
from wordsage.cli.terminal.options import Adversary, BoardCount, Palette
from wordsage.reports.advice import game_json
from wordsage.reports.boards import boards_game_json
from wordsage.study import solving
from wordsage.study.options import Options


@shared_options("play")
def solve(
    options: Options,
    answer: Annotated[
        list[str] | None, typer.Argument(metavar="ANSWER", help="Any accepted word; one a board.")
    ] = None,
    boards: BoardCount = None,
    adversary: Adversary = False,
    palette: Palette = None,
    as_json: AsJson = False,
) -> None:
    """Watch the solver find an answer."""
    game = solving.solve(answer or (), boards=boards, adversary=adversary, **options)
    if as_json:
        print_json(game_json(game) if isinstance(game, solving.Game) else boards_game_json(game))
    else:
        from wordsage.cli.terminal.console import make_console
        from wordsage.cli.terminal.results import show_game

        show_game(make_console(palette=palette), game)
