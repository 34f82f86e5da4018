"""Look ahead: how a guess splits the words, and what the best play does with each group."""

from dataclasses import dataclass

from wordsage.game.advice import Advice
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.game.summary import Summary
from wordsage.game.tree import Tree, grow
from wordsage.strategies.books import book_for
from wordsage.study.advising import advise

# Outside the books, a tree is written out on the spot for this many words at most.
MAX_GROWN = 40


@dataclass(frozen=True)
class Group:
    """The position after one row of marks, and the chance of seeing them."""

    position: Position
    chance: float

    @property
    def marks(self) -> str:
        return self.position.clues[-1].marks


@dataclass(frozen=True)
class Node:
    """The advice at a position, and the whole `tree` below it if that is to be had."""

    advice: Advice
    tree: Tree | None

    @property
    def summary(self) -> Summary | None:
        return self.tree.summary(self.advice.position) if self.tree else None

    def branch(self, group: Group) -> Tree | None:
        return self.tree.branches.get(group.marks) if self.tree else None


def chances(position: Position) -> list[float]:
    """The chance that each of `position.candidates` is the answer."""
    return sorted((position.weights / position.weights.sum()).tolist(), reverse=True)


def groups(position: Position, guess: str) -> list[Group]:
    """Everything that `guess` can show, likeliest first."""
    total = int(position.weights.sum())
    found = (Group(at, int(at.weights.sum()) / total) for at in position.split(guess).values())
    return sorted(found, key=lambda group: -group.chance)


def explore(position: Position, strategy: Strategy, top: int = 5) -> Node:
    """One node of the tree that `strategy` plays."""
    advice = advise(position, strategy, top)
    position = advice.position
    if position.won:
        return Node(advice, None)
    book = book_for(position)
    if book and book.guess == advice.guess and not book.summary(position).unsolved:
        return Node(advice, book)
    small = position.remaining <= MAX_GROWN
    return Node(advice, grow(position, strategy.choose) if small else None)
