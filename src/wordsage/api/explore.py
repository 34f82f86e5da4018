"""Look ahead: how a guess splits the words, and what the best play does with each group."""

from dataclasses import dataclass, field, replace
from typing import Unpack

from wordsage.api.options import Clues, Options
from wordsage.api.variants import set_up
from wordsage.game.advice import Advice
from wordsage.game.groups import MarksGroup, groups
from wordsage.game.position import Position
from wordsage.game.result import NOT_JSON, GameResult
from wordsage.game.shared import SHARED
from wordsage.game.summary import Summary
from wordsage.game.tree import grow

MAX_GROWN: int = SHARED["MAX_GROWN"]


@dataclass(frozen=True)
class GuessSplit(GameResult):
    """The `groups` into which `guess` divides the candidates."""

    position: Position = field(metadata=NOT_JSON)
    strategy: str
    guess: str
    remaining: int
    groups: tuple[MarksGroup, ...]


@dataclass(frozen=True, repr=False)
class ExploredAdvice(Advice):
    """Advice, and what follows its guess. What needs the whole tree is None without one."""

    summary: Summary | None = None
    groups: tuple[MarksGroup, ...] = ()


def split(guess: str, *clues: Clues, **options: Unpack[Options]) -> GuessSplit:
    variant, rows = set_up("nyt", options, clues=clues)
    (at,) = variant.start.after(rows).playable().positions
    return GuessSplit(at, variant.strategy.name, at.check(guess), at.remaining, groups(at, guess))


def explore(*clues: Clues, **options: Unpack[Options]) -> ExploredAdvice:
    """One node of the tree that the strategy plays."""
    variant, rows = set_up("nyt", options, clues=clues)
    advice = variant.advise(variant.start.after(rows))
    (at,) = advice.boards.positions
    node = ExploredAdvice(at, advice.strategy, advice.alternatives, advice.proven)
    if at.won:
        return node
    tree = variant.strategy.opening_book(at)
    if not tree or tree.guess != advice.guess or tree.summary(at).unsolved:
        tree = grow(at, variant.strategy.choose) if at.remaining <= MAX_GROWN else None
    return replace(
        node, summary=tree.summary(at) if tree else None, groups=groups(at, advice.guess, tree)
    )
