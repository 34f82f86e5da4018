"""The `--csv` and `--plot` options of the study commands."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordsage.storage.atomic import check_writable

if TYPE_CHECKING:
    from wordsage.reports.lab import Study

Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the rows as CSV.")]
Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Draw a chart: .png, .svg or .pdf.")
]
Games = Annotated[
    int | None, typer.Option(metavar="N", help="Play a sample of the answers, drawn with --seed.")
]


def check_outputs(plot: Path | None, *others: Path | None) -> None:
    """Refuse a bad file name now, rather than after a long run."""
    if plot:
        from wordsage.reports.charts import chart_format

        chart_format(plot)
    for path in filter(None, [plot, *others]):
        check_writable(path)


def export(result: Study, csv: Path | None, plot: Path | None) -> None:
    if csv:
        from wordsage.reports.lab import write_csv

        write_csv(csv, result)
    if plot:
        from wordsage.reports.lab_charts import chart

        chart(result, plot)
