"""Write the certificate of what `prove` has found."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from wordsage.engine.search.host.puzzle import rounded_weights
from wordsage.errors import InputError
from wordsage.files.atomic import PathLike
from wordsage.files.certificates import write_certificate
from wordsage.game.position import Position
from wordsage.game.progress import Standing
from wordsage.game.tree import Tree
from wordsage.strategies.objectives import Objective

if TYPE_CHECKING:
    from wordsage.strategies.prover import Prover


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
    standing: Standing,
    progress: Callable[[Standing], None] | None,
) -> None:
    from wordsage.strategies.certifier import lower_bound

    position, words, objective, tree = claimed
    prover = replace(prover, root=(position := position.trimmed(words)))

    def report(done: int, total: int) -> None:
        if progress:
            progress(replace(standing, done=done, total=total))

    proof, sooner = lower_bound(prover, position, words, tree, report), None
    if tree and objective == "worst":
        hasty = replace(prover, last_turn=len(position.clues) + max(map(len, tree.games())) - 1)
        sooner = lower_bound(hasty, position, words, None, report)
    write_certificate(
        path,
        position,
        rounded_weights(position).tolist(),
        opener=words,
        objective=objective,
        tree=tree,
        proof=proof,
        sooner=sooner,
    )
