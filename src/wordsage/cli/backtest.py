"""`wordsage backtest`: replay real days."""

from pathlib import Path
from typing import Annotated

import typer

from wordsage.cli.exporting import Csv, Plot, check_outputs, export
from wordsage.cli.history import DateOrder
from wordsage.cli.options import AsJson, shared_options
from wordsage.cli.output import print_json
from wordsage.study.options import Options


@shared_options("study", without=["date", "language", "length", "fold_accents"])
def backtest(
    options: Options,
    history: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Dated answers. Default: your history.")
    ] = None,
    since: Annotated[
        str | None, typer.Option("--from", metavar="YYYY-MM-DD", help="The first day to play.")
    ] = None,
    until: Annotated[
        str | None, typer.Option("--to", metavar="YYYY-MM-DD", help="The last day to play.")
    ] = None,
    snapshot_only: Annotated[
        bool, typer.Option("--snapshot-only", help="Learn nothing from the history.")
    ] = False,
    date_order: DateOrder = None,
    csv: Csv = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Replay real days, each with only what was known before it."""
    from wordsage.cli.terminal.console import make_console, progress
    from wordsage.cli.terminal.summaries import show_summary
    from wordsage.reports.backtests import backtest_json, backtest_title
    from wordsage.study.daily import backtesting

    check_outputs(plot, csv)
    with progress("Replaying") as update:
        result = backtesting.backtest(
            history,
            since=since,
            until=until,
            snapshot_only=snapshot_only,
            date_order=date_order,
            progress=update,
            **options,
        )
    export(result, csv, plot)
    if as_json:
        print_json(backtest_json(result))
        return
    console = make_console()
    show_summary(console, result, backtest_title(result), result.position.turns_left)
    if result.standard_error is not None:
        console.print(f"Standard error of the mean: {result.standard_error:.3f}")
