"""`wordsage verify`: replay a tree."""

from pathlib import Path
from typing import Annotated

import typer

from wordsage.cli.options import AsJson, Clues, shared_options
from wordsage.cli.output import notice, print_json
from wordsage.reports.files import verdict_json
from wordsage.study.options import Options, split_options
from wordsage.study.proofs import verifying


@shared_options(None, without=["strategy", "opener", "seed", "weights"])
def verify(
    options: Options,
    tree: Annotated[Path, typer.Argument(metavar="TREE", help="A JSON tree, or Selby's text.")],
    clues: Clues = None,
    as_json: AsJson = False,
) -> None:
    """Replay a tree against every answer: this checks its total, not that it is the least.

    A JSON tree brings its own lexicon, rules and clues. Otherwise the lexicon is original.
    """
    verdict = verifying.verify(tree, *clues or (), **split_options(options)[0])
    if as_json:
        print_json(verdict_json(verdict))
    elif verdict.valid:
        print(_summary(verdict))
    if not verdict.valid:
        notice(f"wordsage: invalid tree: {verdict.fault}")
        raise typer.Exit(1)


def _summary(verdict: verifying.Verdict) -> str:
    lexicon, rules = verdict.position.lexicon, verdict.position.rules
    return (
        f"The tree is valid for {lexicon.name} in {rules.mode} mode: "
        f"it finds all {verdict.answers:,} answers.\n"
        f"{verdict.total:,} guesses in total, {verdict.mean:.4f} a game, {verdict.worst} at worst."
    )
