"""`wordsage history`: the past answers from which today's game is weighted."""

from pathlib import Path
from typing import Annotated

import typer

from wordsage.cli.options import AsJson
from wordsage.cli.output import print_json
from wordsage.game.errors import InputError, printable
from wordsage.reports.history import history_json
from wordsage.storage.dates import Order
from wordsage.words.history import History, load_history, record_answer
from wordsage.words.importing import import_history

DateOrder = Annotated[
    Order | None, typer.Option(help="How to read dates such as 01/02/2024.", show_default=False)
]

history = typer.Typer()


@history.callback(invoke_without_command=True)
def _show_by_default(context: typer.Context, as_json: AsJson = False) -> None:
    """Keep the past answers, which sharpen today's advice."""
    if context.invoked_subcommand is None:
        show(as_json)
    elif as_json:
        raise InputError(f"put --json after '{context.invoked_subcommand}'")


@history.command()
def show(as_json: AsJson = False) -> None:
    """Say how many days are known, and where they are kept."""
    _describe(load_history(), as_json)


@history.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Answers, with or without dates.")],
    date_order: DateOrder = None,
    date: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="When a plain list was saved. Default: today."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Add the answers in a file: CSV, JSON or a plain list."""
    _describe(import_history(file, date_order=date_order, date=date), as_json)


@history.command()
def add(
    word: Annotated[str, typer.Argument(metavar="WORD", help="The answer.")],
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="Its day. Default: today.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Record or correct one day's answer."""
    _describe(record_answer(word, date), as_json)


@history.command()
def update(
    since: Annotated[
        str | None,
        typer.Option("--from", metavar="YYYY-MM-DD", help="Fetch nothing before this day."),
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Another server with the same files.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Fetch missing days from the New York Times, newest first. Stop and resume at will."""
    from wordsage.cli.terminal.console import progress
    from wordsage.words.fetching import update_history

    with progress("Fetching answers") as advance:
        updated = update_history(since=since, base_url=base_url, progress=advance)
    _describe(updated, as_json)


def _describe(known: History, as_json: bool) -> None:
    """Print counts and dates, but never an answer, which could spoil a game."""
    facts = history_json(known)
    if as_json:
        print_json(facts)
        return
    span = f", from {known.first_date} to {known.last_date}" if known.answers else ""
    undated = f" ({facts['undated']:,} undated)" if facts["undated"] else ""
    print(f"Days recorded: {known.days:,}{undated}{span}")
    print(f"Days unseen, even by the built-in snapshot: {facts['unseen']:,}")
    print(f"File: {printable(facts['path'])}")
    if facts["missing"]:
        print(f"`wordsage history update` would fetch {facts['missing']:,} more.")
