"""Trees for other programs: CSV for a spreadsheet, and DOT for Graphviz. Neither is read back."""

from collections.abc import Iterator
from itertools import count

from wordsage.files.selby_trees import clued_games, in_letters
from wordsage.files.spreadsheets import csv_text
from wordsage.game.position import Position
from wordsage.game.tree import Tree

# In a label, Graphviz obeys backslashes and reads HTML's entities.
_DOT_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


def csv_tree(tree: Tree, position: Position) -> str:
    """A game a row. Marks are letters, since a spreadsheet would read 00210 as 210."""
    games = list(clued_games(tree, position.lexicon.length))
    longest, first = max(map(len, games), default=0), len(position.clues) + 1
    turns = range(first, first + longest)
    rows: list[list[object]] = [
        ["answer", "turns", *(f"{part}_{turn}" for turn in turns for part in ("guess", "marks"))]
    ]
    for game in games:
        cells = [cell for word, marks in game for cell in (word, in_letters(marks))]
        rows.append([game[-1].word, len(game), *cells, *["", ""] * (longest - len(game))])
    return csv_text(rows)


def dot_tree(tree: Tree, position: Position) -> str:
    """A box for each guess, filled if it can be the answer, and the marks on the arrows."""
    numbers = count(1)

    def statements(node: Tree, number: int) -> Iterator[str]:
        filled = ", style=filled" if node.wins else ""
        yield f'{number} [label="{node.guess.translate(_DOT_ESCAPES)}"{filled}]'
        for marks in sorted(node.branches):
            yield f'{number} -> {(below := next(numbers))} [label="{in_letters(marks)}"]'
            yield from statements(node.branches[marks], below)

    looks = ["rankdir=LR", "node [shape=box, fillcolor=palegreen]"]
    body = "".join(f"  {line};\n" for line in [*looks, *statements(tree, 0)])
    return f"digraph tree {{\n{body}}}\n"
