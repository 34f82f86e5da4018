"""`wordsage prove`: the exact optimum of a position."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wordsage.cli.options import AsJson, Clues, shared_options
from wordsage.cli.output import notice, print_json
from wordsage.cli.watching import NOT_FOR_PROOFS, Memory, watching
from wordsage.reports.proofs import proof_json
from wordsage.storage.atomic import check_writable
from wordsage.storage.trees import write_tree
from wordsage.study.proofs import proving


@shared_options(None, without=NOT_FOR_PROOFS)
def prove(
    options: dict[str, Any],
    clues: Clues = None,
    tree: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the optimal strategy here.")
    ] = None,
    memory: Memory = proving.DEFAULT_MEMORY_MB,
    as_json: AsJson = False,
) -> None:
    """Prove the fewest guesses that are sure to win, from the start or from any clues."""
    if tree:
        check_writable(tree)
    with watching(as_json) as progress:
        proof = proving.prove(*clues or (), memory=memory, progress=progress, **options)
    if proof.position.lexicon.widened:
        notice("No listed answer fits these clues, so every accepted word counts as one.")
    if tree and proof.feasible:
        write_tree(tree, proof.tree, proof.position)
    elif tree:
        notice("No tree was written, because there is none.")
    if as_json:
        print_json(proof_json(proof))
    else:
        print(_sentence(proof, options.get("opener")))


def _sentence(proof: proving.Proof, opener: str | None) -> str:
    rules = proof.position.rules
    game = f"{proof.position.lexicon.name}, {rules.mode} mode, cap {rules.max_guesses}"
    if not proof.feasible:
        play = f"no play that starts with {opener}" if opener else "no play"
        return f"Proven infeasible: {play} finds all {proof.answers:,} answers in time ({game})."
    claim = f"the best play after {proof.guess}" if opener else f"{proof.guess} is best. It"
    return (
        f"Proven: {claim} takes {proof.total:,} guesses for {proof.answers:,} answers, "
        f"{proof.mean:.4f} a game ({game})."
    )
