"""`wordsage simulate`: a strategy against every answer."""

from pathlib import Path
from typing import Annotated

import typer

from wordsage.cli.exporting import Csv, Games, Plot, check_outputs, export
from wordsage.cli.options import AsJson, shared_options
from wordsage.cli.output import print_json
from wordsage.cli.terminal.options import Adversary, BoardCount
from wordsage.game.errors import InputError, StrategyError
from wordsage.study.options import Options


@shared_options("study")
def simulate(
    options: Options,
    games: Games = None,
    boards: BoardCount = None,
    adversary: Adversary = False,
    csv: Csv = None,
    plot: Plot = None,
    tree: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the strategy out as a tree.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play a strategy against every answer, and show how many guesses it takes."""
    from wordsage.cli.terminal.console import make_console, progress
    from wordsage.cli.terminal.summaries import show_summary
    from wordsage.reports.simulations import simulation_json, simulation_title
    from wordsage.storage.trees import write_tree
    from wordsage.study.lab import simulating

    if tree and games is not None:
        raise InputError("a tree covers every answer: give --tree or --games, not both")
    if tree and (boards is not None or adversary):
        raise InputError("a tree is for the plain game: leave out --boards and --adversary")
    check_outputs(plot, csv, tree)
    with progress("Playing") as update:
        result = simulating.simulate(
            games=games, boards=boards, adversary=adversary, progress=update, **options
        )
    export(result, csv, plot)
    if tree:
        if result.tree is None or result.unsolved:
            raise StrategyError("no tree was written, because the strategy left words unsolved")
        write_tree(tree, result.tree, result.position)
    if as_json:
        print_json(simulation_json(result))
    else:
        show_summary(make_console(), result, simulation_title(result), result.position.turns_left)
