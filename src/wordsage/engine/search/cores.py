"""Find a few words that cannot be won in time, in a position that cannot.

Such a *core* proves the whole position lost, and its groups recur in many others.
"""

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Pointer, allocate, shifted
from wordsage.engine.search.families import largest_family
from wordsage.engine.search.solver import ANY_GUESS, solve
from wordsage.engine.search.state import INFINITE, Job, Node, View

# A core is its size and then its rows. The size is 0 until one is sought, and -1 if none is found.
CORE_ROOM = 64


@bare
def find_core(job: Job, view: View, node: Node, core: Pointer) -> None:
    """Start from the largest family if that is lost, and drop every word that is not needed."""
    top, rows = job.top[0], shifted(core, 1)
    family = largest_family(job, view, node, allocate(job.top, node.size, node.rows))
    start = family if family.size < node.size and _is_lost(job, view, family) else node
    size = start.size if start.size < CORE_ROOM else 0
    for i in range(size):
        rows[i] = start.rows[i]
    rest = allocate(job.top, CORE_ROOM, rows)
    for dropped in range(size - 1, -1, -1):
        for i in range(size - 1):
            rest[i] = rows[i + (i >= dropped)]
        if _is_lost(job, view, with_rows(view, node, rest, size - 1)):
            size -= 1
            for i in range(size):
                rows[i] = rest[i]
    core[0] = size if 0 < size < node.size else -1
    job.top[0] = top


@bare
def with_rows(view: View, node: Node, rows: Pointer, size: int) -> Node:
    weight = 0
    for i in range(size):
        weight += view.weights[rows[i]]
    return Node(rows, size, weight, node.legal, node.rule_key, node.rule_check, node.turns)


@bare
def _is_lost(job: Job, view: View, node: Node) -> bool:
    if node.size <= node.turns:
        return False
    return bool(solve(job, view, node, INFINITE - 1, INFINITE, ANY_GUESS)[0] >= INFINITE)
