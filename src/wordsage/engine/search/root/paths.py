"""Reach a later node from the root, by the clues that lead to it."""

import numpy as np

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Indices, Record, allocate
from wordsage.engine.search.core.legality import restrict, rule_keys
from wordsage.engine.search.core.state import (
    NORMAL,
    UNLIMITED,
    Matrix,
    Node,
    Search,
    allow_first,
    with_legal,
    with_rows,
)
from wordsage.engine.search.root.layout import Root


class Step(Record):
    """A clue. In a claim's path, the node that it leads to may have a `core`."""

    column: int
    code: int
    core: Indices


@bare
def start_of_path(search: Search, root: Root, matrix: Matrix, columns: int) -> Node:
    """The root's node, with rows and masks of its own for `follow` to narrow."""
    rows, legal = (
        allocate(search, matrix.height, np.int32),
        allocate(search, matrix.blocks, np.int64),
    )
    for row in range(matrix.height):
        rows[row] = row
    allow_first(legal, columns)
    return with_rows(matrix, with_legal(root.node, legal, root.node.turns), rows, matrix.height)


@bare
def follow(
    search: Search, matrix: Matrix, node: Node, step: Step, rows: Indices, turns: int
) -> Node:
    """The node after one more clue, which leaves so many `turns`. It changes the node's masks."""
    size = 0
    for i in range(node.size):
        rows[size] = row = node.rows[i]
        size += matrix.codes[row * matrix.width + step.column] == step.code
    if search.mode != NORMAL:
        restrict(search, matrix, node, step.column, step.code, node.legal)
    key, check = rule_keys(search, matrix, node, step.column, step.code)
    left = turns if 0 < turns < size else UNLIMITED
    return with_rows(matrix, Node(rows, size, size, node.legal, key, check, left), rows, size)
