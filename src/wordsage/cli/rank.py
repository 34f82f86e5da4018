"""`wordsage rank`: the best openers, with exact totals."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from wordsage.cli.options import AsJson, Clues, shared_options
from wordsage.cli.output import print_json
from wordsage.cli.watching import NOT_FOR_PROOFS, Memory, watching
from wordsage.game.errors import InputError, JobError, quoted
from wordsage.reports.proofs import ranked_json
from wordsage.study.proofs import proving

_CONNECT_SECONDS = 10


@shared_options(None, without=(*NOT_FOR_PROOFS, "opener"))
def rank(
    options: dict[str, Any],
    clues: Clues = None,
    top: Annotated[int, typer.Option(metavar="N", help="How many openers to rank.")] = 10,
    everything: Annotated[bool, typer.Option("--all", help="Rank every opener.")] = False,
    journal: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Record progress here, and resume from it.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Spread the work over a Dask cluster.")
    ] = None,
    memory: Memory = proving.DEFAULT_MEMORY_MB,
    as_json: AsJson = False,
) -> None:
    """Rank the best openers by their exact totals."""
    with _cluster(scheduler) as executor, watching(as_json) as progress:
        ranked = proving.rank(
            *clues or (),
            top=None if everything else top,
            journal=journal,
            executor=executor,
            memory=memory,
            progress=progress,
            **options,
        )
    if as_json:
        print_json(ranked_json(ranked))
    elif not ranked.openers:
        print(
            f"Proven infeasible: no play finds all {ranked.position.remaining:,} answers in time."
        )
    else:
        print(f"{'rank':>5}  {'guess':<10} {'total':>8}  {'mean':>6}")
        for place, proof in enumerate(ranked.openers, 1):
            print(f"{place:>5}  {proof.guess:<10} {proof.total:>8,}  {proof.mean:.4f}")


@contextmanager
def _cluster(address: str | None) -> Iterator[Executor | None]:
    if address is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "--scheduler needs Dask: install wordsage with its extra 'cluster'"
        ) from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except ValueError as error:
        raise InputError(f"{quoted(address)} is no scheduler's address: {error}") from None
    except OSError:
        raise JobError(f"no Dask scheduler answers at {quoted(address)}: is it running?") from None
    with client:
        yield client.get_executor(pure=False)
