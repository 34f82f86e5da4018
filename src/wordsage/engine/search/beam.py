"""Keep only the most promising guesses, for a search that need not be exact."""

import numpy as np

from wordsage.engine.arithmetic import fill, logarithm
from wordsage.engine.inlining import bare, scoped
from wordsage.engine.lanes import LANES, filled, store
from wordsage.engine.memory import Record, allocate_records
from wordsage.engine.search.core.groups import Split, split_by
from wordsage.engine.search.core.queue import Queue, arrange, peek, pop
from wordsage.engine.search.core.state import NEVER, NORMAL, Matrix, Node, Search, spend


class _Favourite(Record):
    column: int
    excess: int
    estimate: int


_FAVOURITE_BYTES = _Favourite.layout().itemsize


@bare
def beam_room(beam: int) -> int:
    return _FAVOURITE_BYTES * (beam + 1)


@scoped
def keep_beam(
    search: Search, matrix: Matrix, node: Node, queue: Queue, ceiling: int, split: Split
) -> None:
    """Leave in the queue the `beam` guesses with the best estimates, of those with least excess."""
    favourites, kept = allocate_records(search, search.beam + 1, _Favourite), 0
    for tried in range(4 * search.beam + min(node.size, 100) // 2):
        # On the last turn what counts is to name a likely answer, however badly it splits the rest.
        if node.turns == 1 and tried < node.size:
            column, excess = matrix.own[node.rows[tried]], 0
        elif peek(queue) < ceiling:
            excess = peek(queue)
            column = pop(queue)
        else:
            break
        rough, place = estimate(search, matrix, node, column, split), 0
        while place < kept and favourites[place].estimate < rough:
            place += 1
        # An equal estimate all but proves an equal split. Only hard mode can tell those apart.
        if place < kept and favourites[place].estimate == rough and search.mode == NORMAL:
            continue
        for i in range(kept, place, -1):
            favourites[i] = favourites[i - 1]
        new = favourites[place]
        new.column, new.excess, new.estimate = column, excess, rough
        kept = min(kept + 1, search.beam)

    fill(queue.heap, queue.blocks, NEVER)
    for i in range(kept):
        block = favourites[i].column // LANES
        if queue.heap[block] == NEVER:
            store(queue.excess, block * LANES, filled(queue.excess, NEVER))
        queue.excess[favourites[i].column] = favourites[i].excess
        queue.heap[block] = min(queue.heap[block], favourites[i].excess)
    arrange(queue)


@bare
def estimate(search: Search, matrix: Matrix, node: Node, column: int, split: Split) -> int:
    """A number that grows with what a guess is likely to cost. It prunes nothing in a proof."""
    count, bound, _ = split_by(search, matrix, node, column, split)
    beyond = 0.0
    for i in range(count):
        group = split.groups[i]
        # Fitted to exact costs on the classic lists.
        beyond += 0.2 * group.weight * logarithm(0.8 + 0.2 * (group.weight / group.heaviest))
    spend(search, 8 * count)
    # Positive floats are ordered as their bits are.
    return int(np.float64(bound + beyond).view(np.int64))
