"""The groups into which a guess divides the candidates."""

from typing import NamedTuple

from wordsage.game.position import Position
from wordsage.game.shared import SHARED
from wordsage.game.tree import Tree

_SAMPLE: int = SHARED["SAMPLE"]


class MarksGroup(NamedTuple):
    """One row of marks, and the likeliest words that give it. A tree adds how it plays on."""

    marks: str
    remaining: int
    chance: float
    sample: tuple[str, ...]
    guess: str | None = None
    expected: float | None = None


def groups(position: Position, guess: str, tree: Tree | None = None) -> tuple[MarksGroup, ...]:
    """Everything that `guess` can show, likeliest first."""
    total, found = int(position.id_weights.sum()), []
    for marks, at in position.split(guess).items():
        group = MarksGroup(
            marks, at.remaining, int(at.id_weights.sum()) / total, at.candidates[:_SAMPLE]
        )
        if branch := tree and tree.branches.get(marks):
            group = group._replace(guess=branch.guess, expected=branch.summary(at).mean)
        found.append(group)
    return tuple(sorted(found, key=lambda group: -group.chance))
