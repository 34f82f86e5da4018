"""`wordsage compile`: fill the cache of kernels ahead of their first use."""

from typing import Annotated

import typer

from wordsage.engine.search import warm_up


def compile(
    length: Annotated[int, typer.Option(metavar="N", min=2, max=10, help="Letters in a word.")] = 5,
) -> None:
    """Compile the solver for this machine now, rather than on its first use."""
    warm_up(length)
