"""`wordsage openers`: every answer, measured as an opener."""

from typing import Annotated

import typer

from wordsage.cli.exporting import Csv, Plot, check_outputs, export
from wordsage.cli.options import AsJson, shared_options
from wordsage.cli.output import print_json
from wordsage.study.options import Options

_KEYS = "entropy, expected_size, groups, largest, letter_intersections or word_intersections."
_SHOWN = 20


@shared_options("study", without=["strategy", "opener", "seed", "weights"])
def openers(
    options: Options,
    sort: Annotated[str, typer.Option(metavar="KEY", help=_KEYS)] = "entropy",
    top: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help=f"How many to list. Default: {_SHOWN}; in JSON all."),
    ] = None,
    mark: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="A word to point out, in the list and on the chart."),
    ] = None,
    csv: Csv = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Measure every answer as an opener. The chart sets letter against word intersections."""
    from wordsage.cli.terminal.console import make_console, progress
    from wordsage.cli.terminal.lab import show_openers
    from wordsage.reports.lab import openers_json
    from wordsage.study.lab import opening

    check_outputs(plot, csv)
    words = [word for text in mark or () for word in text.replace(",", " ").split()]
    with progress("Measuring") as update:
        result = opening.openers(sort=sort, mark=words, progress=update, **options)
    export(result, csv, plot)
    if as_json:
        print_json(openers_json(result, top))
    else:
        show_openers(make_console(), result, top or _SHOWN)
