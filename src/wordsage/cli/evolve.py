"""`wordsage evolve`: breed letter weights."""

from pathlib import Path
from typing import Annotated

import typer

from wordsage.cli.exporting import Csv, Plot, check_outputs, export
from wordsage.cli.options import AsJson, shared_options
from wordsage.cli.output import print_json
from wordsage.study.options import Options


@shared_options("study", without=["strategy"])
def evolve(
    options: Options,
    epochs: Annotated[int, typer.Option(metavar="N", help="Generations to breed.")] = 50,
    population: Annotated[
        int | None, typer.Option(metavar="N", help="Members. Default: 30, or the file's.")
    ] = None,
    cutoff: Annotated[
        int | None, typer.Option(metavar="N", help="Members replaced an epoch. Default: a third.")
    ] = None,
    mutation: Annotated[
        float, typer.Option(metavar="CHANCE", help="That a child's weight mutates.")
    ] = 0.1,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The weights file, which is also the checkpoint."),
    ] = None,
    csv: Csv = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Evolve letter weights for the intersections strategy, at random or on from --weights."""
    from wordsage.cli.terminal.console import make_console, progress
    from wordsage.cli.terminal.lab import show_evolution
    from wordsage.reports.lab import evolution_json
    from wordsage.study.lab import evolving

    check_outputs(plot, csv)
    with progress("Evolving") as update:
        result = evolving.evolve(
            epochs=epochs,
            population=population,
            cutoff=cutoff,
            mutation=mutation,
            out=out,
            progress=update,
            **options,
        )
    export(result, csv, plot)
    if as_json:
        print_json(evolution_json(result))
    else:
        show_evolution(make_console(), result, out)
