"""Options that the commands for playing share. This module alone loads no Rich."""

from typing import Annotated, Literal

import typer

from wordsage.study.advising import MAX_TOP

DEFAULT_TOP = 5

Palette = Annotated[
    Literal["classic", "contrast"] | None,
    typer.Option(
        metavar="NAME",
        help="classic, or contrast (orange and blue) for colour blindness.",
        case_sensitive=False,
    ),
]
Top = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=MAX_TOP, help=f"Guesses to rank. Default: {DEFAULT_TOP}."),
]
Exclude = Annotated[
    list[str] | None, typer.Option(metavar="WORD", help="A word that the game refused.")
]
BoardCount = Annotated[
    int | None,
    typer.Option(
        "--boards", metavar="N", help="Boards that share each guess. The cap is then N + 5."
    ),
]
Adversary = Annotated[
    bool, typer.Option("--adversary", help="Face the opponent that dodges, as in Absurdle.")
]
AnyWord = Annotated[
    bool | None,
    typer.Option(
        "--any-word/--no-any-word",
        help="Admit guesses that are not in the list.",
        show_default=False,
    ),
]
