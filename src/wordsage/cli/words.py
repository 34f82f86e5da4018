"""`wordsage words`: make word lists."""

from pathlib import Path
from typing import Annotated

import typer

from wordsage.cli.options import AsJson
from wordsage.cli.output import print_json
from wordsage.game.errors import printable
from wordsage.reports.files import word_list_json
from wordsage.storage.tables import csv_text
from wordsage.words.building import build_words

words = typer.Typer(help="Make word lists.")


@words.command()
def build(
    source: Annotated[
        Path | None,
        typer.Argument(metavar="[WORDS]", help="A word file. Default: the frequencies' own words."),
    ] = None,
    frequency: Annotated[
        Path | None,
        typer.Option(metavar="CSV", help="Words and their counts. Default: from wordfreq."),
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="The language of the words. Default: en.")
    ] = None,
    length: Annotated[
        int | None,
        typer.Option(metavar="N", help="Letters in a word. Default: the file's one length, or 5."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save it. Default: print it.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Build a weighted list of one length, commonest first, for use with --answers."""
    built = build_words(source, frequency=frequency, language=language, length=length, out=out)
    if as_json:
        print_json(word_list_json(built))
    elif out is None:
        print(csv_text(built.rows), end="")
    else:
        top = ", ".join(built.words[:5])
        print(f"Wrote {built.count:,} words to {printable(str(out))}. The commonest: {top}.")
