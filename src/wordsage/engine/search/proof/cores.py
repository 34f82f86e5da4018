"""Find a few words that cannot be won in time, in a node that cannot.

Such a *core* proves the whole node lost, and its groups recur in many others.
"""

import numpy as np

from wordsage.engine.inlining import bare, scoped
from wordsage.engine.memory import Indices, allocate, shifted
from wordsage.engine.search.bounds.families import largest_family
from wordsage.engine.search.core.state import INFINITE, Matrix, Node, Search, with_rows
from wordsage.engine.search.solver import solve

# A core is its size and then its rows. The size is 0 until one is sought, and -1 if none is found.
CORE_ROOM = 64


@scoped
def find_core(search: Search, matrix: Matrix, node: Node, core: Indices) -> None:
    """Start from the largest family if that is lost, and drop every word that is not needed."""
    rows, rest = shifted(core, 1), allocate(search, CORE_ROOM, np.int32)
    family = largest_family(search, matrix, node, allocate(search, node.size, np.int32))
    start = family if family.size < node.size and _is_lost(search, matrix, family) else node
    size = start.size if start.size < CORE_ROOM else 0
    for i in range(size):
        rows[i] = start.rows[i]
    for dropped in range(size - 1, -1, -1):
        for i in range(size - 1):
            rest[i] = rows[i + (i >= dropped)]
        if _is_lost(search, matrix, with_rows(matrix, node, rest, size - 1)):
            size -= 1
            for i in range(size):
                rows[i] = rest[i]
    core[0] = size if 0 < size < node.size else -1


@bare
def _is_lost(search: Search, matrix: Matrix, node: Node) -> bool:
    if node.size <= node.turns:
        return False
    return solve(search, matrix, node, INFINITE - 1, INFINITE)[0] >= INFINITE
