"""`wordsage compare`: strategies side by side."""

from typing import Annotated

import typer

from wordsage.cli.exporting import Csv, Games, Plot, check_outputs, export
from wordsage.cli.options import AsJson, shared_options
from wordsage.cli.output import print_json
from wordsage.strategies.names import STRATEGIES
from wordsage.study.options import Options


@shared_options("study", without=["strategy"])
def compare(
    options: Options,
    strategies: Annotated[
        list[str],
        typer.Argument(
            metavar="STRATEGY...",
            help="Each a NAME, NAME@FILE or module:object.",
            autocompletion=lambda: list(STRATEGIES),
        ),
    ],
    games: Games = None,
    optimum: Annotated[
        bool | None,
        typer.Option(
            "--optimum/--no-optimum",
            help="Measure the gap to best. Default: where that is quick.",
            show_default=False,
        ),
    ] = None,
    csv: Csv = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Compare strategies on the same answers, and with the optimum."""
    from wordsage.cli.terminal.console import make_console, progress
    from wordsage.cli.terminal.lab import show_comparison
    from wordsage.reports.lab import comparison_json
    from wordsage.study.lab import comparing

    check_outputs(plot, csv)
    with progress("Playing") as update:
        result = comparing.compare(
            *strategies, games=games, optimum=optimum, progress=update, **options
        )
    export(result, csv, plot)
    if as_json:
        print_json(comparison_json(result))
    else:
        show_comparison(make_console(), result)
