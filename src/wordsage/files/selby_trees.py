"""Alex Selby's text format: a game a line, less what it shares with the line above.

    catch BGGGG1 batch GGGGG2
          GGGGG1

Marks carry the number of their guess, so the indentation need not be trusted.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from wordsage.errors import FileError, quoted
from wordsage.game.marks import GREEN, Clue
from wordsage.game.notation import parse_marks
from wordsage.game.position import Position
from wordsage.game.spelling import split_into
from wordsage.game.tree import MAX_DEPTH, Tree

_MARKS = re.compile(r"([BYG]{2,10})([0-9]{1,3})", re.IGNORECASE)
_LETTERS = str.maketrans("012", "BYG")


class BrokenTreeError(FileError):
    """Lines that can be read, but that do not add up to one strategy."""


@dataclass
class _SelbyMove:
    guess: str
    wins: bool = False
    branches: dict[str, "_SelbyMove"] = field(default_factory=dict)

    def frozen(self) -> Tree:
        return Tree(self.guess, self.wins, {m: node.frozen() for m, node in self.branches.items()})


def in_letters(marks: str) -> str:
    return marks.translate(_LETTERS)


def clued_games(tree: Tree, length: int) -> Iterator[tuple[Clue, ...]]:
    """The clues of each game, in Selby's order: alphabetically by their marks."""
    for marks in sorted([*tree.branches, *[GREEN * length] * tree.wins], key=in_letters):
        clue = Clue(tree.guess, marks)
        for rest in [()] if clue.won else clued_games(tree.branches[marks], length):
            yield (clue, *rest)


def text_tree(tree: Tree, position: Position) -> str:
    """The guesses are numbered on from the clues of `position`."""
    lines, above = [], tuple[Clue, ...]()
    for game in clued_games(tree, position.lexicon.length):
        turns = enumerate(game, len(position.clues) + 1)
        tokens = [part for n, (word, marks) in turns for part in (word, f"{in_letters(marks)}{n}")]
        # Two games part at marks, so the word before those is shared too.
        said = next((2 * i + 1 for i, clue in enumerate(above) if clue != game[i]), 0)
        lines.append(" " * sum(len(token) + 1 for token in tokens[:said]) + " ".join(tokens[said:]))
        above = game
    return "\n".join(lines) + "\n"


def parse_text_tree(text: str, name: str) -> Tree:
    lines = _games(text, name)
    root, game = _SelbyMove(lines[0][1][0]), list[Clue]()
    # A tree that starts after some clues may number its guesses from there.
    first_turn = next(int(found[2]) for token in lines[0][1] if (found := _MARKS.fullmatch(token)))
    for number, tokens in lines:
        try:
            game = _game(tokens, game, first_turn)
            _graft(root, game)
        except FileError as error:
            raise type(error)(f"{name}, line {number}: {error}") from None
    return root.frozen()


def _games(text: str, name: str) -> list[tuple[int, list[str]]]:
    """The numbered lines from the first that has marks to the last. The rest are titles."""
    # A line with more parts than this is refused for its depth.
    parts = 2 * MAX_DEPTH + 2
    lines = [
        (n, line.split(None, parts)) for n, line in enumerate(text.split("\n"), 1) if line.strip()
    ]
    lines = [(number, tokens) for number, tokens in lines if tokens[0] != "#"]
    marked = [i for i, (_, tokens) in enumerate(lines) if any(map(_MARKS.fullmatch, tokens))]
    if not marked:
        raise FileError(f"{name} is no tree: expected JSON, or lines like 'salet BBYBG1 ...'")
    return lines[marked[0] : marked[-1] + 1]


def _game(tokens: list[str], above: list[Clue], first_turn: int) -> list[Clue]:
    """The whole game that a line stands for."""
    game: list[Clue] = []
    if found := _MARKS.fullmatch(tokens[0]):
        shared = int(found[2]) - first_turn
        if not 0 <= shared < len(above):
            raise BrokenTreeError(f"{quoted(tokens[0])} follows no guess number {found[2]}")
        game, tokens = above[:shared], [above[shared].word, *tokens]
    if len(game) + len(tokens) // 2 > MAX_DEPTH:
        raise FileError(f"the tree is deeper than the limit of {MAX_DEPTH} guesses")
    for word, marks in zip(tokens[::2], tokens[1::2], strict=False):
        if not (found := _MARKS.fullmatch(marks)):
            raise FileError(f"expected marks such as BBYBG2, not {quoted(marks)}")
        if int(found[2]) != (turn := first_turn + len(game)):
            raise BrokenTreeError(f"{quoted(marks)} stands at guess number {turn}")
        if not split_into(word, len(found[1])):
            raise BrokenTreeError(f"{quoted(marks)} and {quoted(word)} differ in length")
        game.append(Clue(word, parse_marks(found[1])))
    if len(tokens) % 2 or not game[-1].won:
        raise BrokenTreeError(f"the game stops at {quoted(tokens[-1])}, before it is won")
    return game


def _graft(root: _SelbyMove, game: list[Clue]) -> None:
    node = root
    for turn, clue in enumerate(game, 1):
        if clue.word.casefold() != node.guess.casefold():
            guesses = f"{quoted(node.guess)} and {quoted(clue.word)}"
            raise BrokenTreeError(f"the same clues lead to two guesses, {guesses}")
        if turn < len(game):
            if clue.won:
                raise BrokenTreeError(f"the game goes on after the win with {quoted(clue.word)}")
            node = node.branches.setdefault(clue.marks, _SelbyMove(game[turn].word))
    if node.wins:
        raise BrokenTreeError(f"the game that ends in {quoted(node.guess)} is listed twice")
    node.wins = True
