"""A book for weights that move: the shapes of a few openers' trees, priced afresh each day.

A tree that is kept whole ages badly, for it goes on trying words that have since been used. So
only its first two guesses are kept, with how many words of each group took each number of guesses.
The day's likeliest words get the shortest games.
"""

from collections.abc import Iterator

import msgspec
import numpy as np

from wordsage.game.advice import Choice
from wordsage.game.position import Position
from wordsage.game.rules import Rules
from wordsage.game.tree import Tree

VERSION = 1


class PackedOpener(msgspec.Struct):
    """`groups` has 16 bits for each answer. `turns` has a byte: group by group, shortest first."""

    guess: str
    groups: bytes
    turns: bytes


class OpenerBook(msgspec.Struct, kw_only=True):
    version: int = VERSION
    rules: Rules
    shapes: list[PackedOpener]

    def priced(self, board: Position) -> Tree:
        """The openers, best first under the weights of `board`, which has this book's answers."""
        likeliest = np.argsort(-board.id_weights, kind="stable")
        chances = board.id_weights[likeliest] / board.id_weights.sum()
        choices = []
        for shape in self.shapes:
            groups = np.frombuffer(shape.groups, "<u2")[likeliest]
            turns = np.frombuffer(shape.turns, np.uint8)
            ordered = chances[np.argsort(groups, kind="stable")]
            expected, lost = (ordered * turns).sum(), ordered[turns > board.turns_left].sum()
            candidate = board.is_candidate(shape.guess)
            choices.append(Choice(shape.guess, float(expected), 1 - float(lost), candidate))
        penalty = board.lexicon.loss_penalty or 0
        choices.sort(key=lambda choice: choice.expected + penalty * (1 - choice.win_chance))
        return Tree(choices[0].guess, choices[0].candidate, {}, tuple(choices))


def shape_of(tree: Tree, board: Position) -> PackedOpener:
    """The shape of a `tree` that finds every answer of `board`."""
    groups = list(_groups(tree))
    group_of = {game[-1]: number for number, games in enumerate(groups) for game in games}
    numbers = np.array([group_of[answer] for answer in board.lexicon.answers], "<u2")
    turns = bytes(turn for games in groups for turn in sorted(map(len, games)))
    return PackedOpener(tree.guess, numbers.tobytes(), turns)


def _groups(tree: Tree, played: tuple[str, ...] = ()) -> Iterator[list[tuple[str, ...]]]:
    """The games, grouped by the marks of their first two guesses."""
    if len(played) == 2:
        yield [(*played, *game) for game in tree.games()]
        return
    if tree.wins:
        yield [(*played, tree.guess)]
    for branch in tree.branches.values():
        yield from _groups(branch, (*played, tree.guess))
