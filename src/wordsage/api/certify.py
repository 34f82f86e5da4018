"""Write the certificate of what `prove` has found."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from wordsage.engine.search.puzzle import rounded_weights
from wordsage.errors import InputError, JobError
from wordsage.files.atomic import PathLike
from wordsage.files.certificates import write_certificate
from wordsage.game.position import Position
from wordsage.game.progress import Interrupted, Standing
from wordsage.game.tree import Tree
from wordsage.strategies.objectives import Objective

if TYPE_CHECKING:
    from wordsage.strategies.prover import Prover

_log = logging.getLogger("wordsage")


class Claimed(NamedTuple):
    """That `tree` is the best play after the given `words`, or if it is None, that none wins."""

    position: Position
    words: Sequence[str]
    objective: str
    tree: Tree | None


def check_certifiable(position: Position, aim: Objective) -> None:
    if aim.turns:
        raise InputError(f"a certificate shows the least mean or worst case, and not {aim}")
    if position.rules.mode == "hard" and position.clues:
        latest = Position(position.lexicon, position.rules).observe(*position.clues[-1])
        if len(latest.legal_ids) != len(position.legal_ids):
            raise InputError("a certificate needs clues that obey hard mode, and these do not")


def certify(
    path: PathLike,
    claimed: Claimed,
    prover: "Prover",
    mean: float | None,
    progress: Callable[[Standing], None] | None,
) -> None:
    """However this fails, the result that was proven is told."""
    from wordsage.strategies.certifier import lower_bound

    position, words, objective, tree = claimed
    standing = Standing(0, 1, mean or 1.0, mean, tree.guess if tree else None)
    result = f"{tree.guess} takes {mean:.4f} a game" if tree else "no such play is sure to win"
    unwritten = f"The search proved that {result}, but no certificate was written"

    def report(done: int, total: int) -> None:
        if progress:
            progress(replace(standing, done=done, total=total))

    try:
        proof, sooner = lower_bound(prover, position, words, tree, report), None
        if tree and objective == "worst":
            hasty = replace(prover, last_turn=len(position.clues) + max(map(len, tree.games())) - 1)
            sooner = lower_bound(hasty, position, words, None, report)
        weights = rounded_weights(position).tolist()
        write_certificate(
            path,
            position,
            weights,
            opener=words,
            objective=objective,
            tree=tree,
            proof=proof,
            sooner=sooner,
        )
    except KeyboardInterrupt:
        _log.warning("%s.", unwritten)
        raise Interrupted(replace(standing, done=1)) from None
    except JobError as error:
        raise JobError(f"{unwritten[0].lower()}{unwritten[1:]}: {error}") from error
