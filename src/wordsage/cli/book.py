"""`wordsage book`: write an opening book."""

from pathlib import Path
from typing import Annotated, Any, cast

import typer

from wordsage.cli.options import shared_options
from wordsage.cli.watching import NOT_FOR_PROOFS
from wordsage.storage.atomic import check_writable
from wordsage.storage.trees import write_tree
from wordsage.study.proofs.book_making import make_book, make_opener_book
from wordsage.words.setup import GameOptions, start_in


@shared_options(None, without=(*NOT_FOR_PROOFS, "opener"))
def book(
    options: dict[str, Any],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the book.")],
    effort: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="Search with N times the usual budget; do not prove."
        ),
    ] = None,
    opener_only: Annotated[
        bool, typer.Option("--opener-only", help="Stop at the first move.")
    ] = False,
) -> None:
    """Write an opening book: the best tree, with the runners-up at every move."""
    from wordsage.cli.terminal.console import progress

    check_writable(out)
    threads = options.pop("threads", None)
    position = start_in("original", cast(GameOptions, options))
    if opener_only:
        tree = make_opener_book(position, effort or 1, threads)
    else:
        with progress("Writing the book") as update:
            tree = make_book(position, effort, threads, update)
    write_tree(out, tree, position)
    mean = tree.choices[0].expected if tree.choices else tree.summary(position).mean
    print(f"{out}: {tree.guess}, {mean:.4f} a game")
