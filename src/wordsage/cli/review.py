"""`wordsage review`: what each guess of a game cost, and how lucky it was."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from wordsage.cli.options import AsJson, shared_options
from wordsage.cli.output import print_json
from wordsage.cli.terminal.options import AnyWord, Palette
from wordsage.game.sharing import MAX_SHARE_CHARACTERS, is_share_text
from wordsage.reports.reviews import review_json
from wordsage.storage.decoding import read_text
from wordsage.study.daily import reviewing
from wordsage.study.options import Options

_CLUE = re.compile(r"[^\s:=]+[:=]")
# Commas part words, but not the marks of a clue.
_GAP = re.compile(r"\s+|(?<=[^\W\d]{2}),")


@shared_options("play", without=["opener"])
def review(
    options: Options,
    played: Annotated[
        list[str],
        typer.Argument(metavar="GUESS...", help="The words played, or clues: raise:00210."),
    ],
    answer: Annotated[
        str | None, typer.Option(metavar="WORD", help="The answer. Default: the last guess.")
    ] = None,
    share: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="The game's share text, a file of it, or - for stdin."),
    ] = None,
    any_word: AnyWord = None,
    palette: Palette = None,
    as_json: AsJson = False,
) -> None:
    """Review a game: the best guess at each turn, and the cost and luck of yours."""
    from wordsage.cli.terminal.console import make_console, progress
    from wordsage.cli.terminal.phrases import setting
    from wordsage.cli.terminal.reviews import show_review

    pasted = list(filter(_is_pasted, played))
    words = [word for text in played if text not in pasted for word in _GAP.split(text) if word]
    pasted += [] if share is None else [_share_text(share)]
    with progress("Reviewing") as update:
        result = reviewing.review(
            *words,
            answer=answer,
            share="\n".join(pasted) if pasted else None,
            any_word=bool(any_word),
            progress=update,
            **options,
        )
    if as_json:
        print_json(review_json(result))
    else:
        console = make_console(palette=palette)
        console.print(setting(console, [result.position], result.strategy), end="\n\n")
        show_review(console, result)


def _is_pasted(argument: str) -> bool:
    """Whether this is share text, or a row of it, rather than clues marked with squares."""
    return is_share_text(argument) and ("\n" in argument or not _CLUE.match(argument))


def _share_text(given: str) -> str:
    if given == "-":
        return sys.stdin.read(MAX_SHARE_CHARACTERS + 1)
    return given if is_share_text(given) else read_text(Path(given))
