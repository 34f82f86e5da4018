"""The guesses of a node, handed out from the least excess up.

Most are never asked for, so nothing is sorted: a heap holds the least excess of each block.
"""

from typing import NamedTuple

import numpy as np

from wordsage.engine.inlining import bare
from wordsage.engine.lanes import LANES, equal, filled, first_lane, least, load
from wordsage.engine.memory import ALIGNMENT, Ints, allocate
from wordsage.engine.search.core.state import NEVER, Excesses, Matrix, Search

_BLOCK_BITS = 24
_BLOCK = (1 << _BLOCK_BITS) - 1


class Queue(NamedTuple):
    """`heap` starts as each block's least excess. At the ceiling, its `excess` is not written."""

    excess: Excesses
    heap: Ints
    blocks: int


@bare
def new_queue(search: Search, matrix: Matrix) -> Queue:
    excess = allocate(search, matrix.blocks * LANES, np.uint32)
    return Queue(excess, allocate(search, matrix.blocks, np.int64), matrix.blocks)


@bare
def queue_room(width: int) -> int:
    return 4 * width + width // 8 + 2 * ALIGNMENT


@bare
def arrange(queue: Queue) -> None:
    for block in range(queue.blocks):
        queue.heap[block] = queue.heap[block] << _BLOCK_BITS | block
    for parent in range(queue.blocks // 2 - 1, -1, -1):
        _sink(queue.heap, queue.blocks, parent)


@bare
def list_below(queue: Queue, ceiling: int, columns: Ints) -> int:
    """List the columns whose excess is below the ceiling, and leave them in the queue."""
    count = 0
    for entry in range(queue.blocks):
        first = (queue.heap[entry] & _BLOCK) * LANES
        for column in range(first, first + LANES * (queue.heap[entry] >> _BLOCK_BITS < ceiling)):
            columns[count] = column
            count += queue.excess[column] < ceiling
    return count


@bare
def rearrange(queue: Queue, ceiling: int) -> None:
    """Restore the order, after some excesses below the ceiling have risen."""
    for entry in range(queue.blocks):
        block = queue.heap[entry] & _BLOCK
        if queue.heap[entry] >> _BLOCK_BITS < ceiling:
            queue.heap[entry] = least(load(queue.excess, block * LANES)) << _BLOCK_BITS | block
    for parent in range(queue.blocks // 2 - 1, -1, -1):
        _sink(queue.heap, queue.blocks, parent)


@bare
def peek(queue: Queue) -> int:
    """The least excess still in the queue."""
    return queue.heap[0] >> _BLOCK_BITS


@bare
def pop(queue: Queue) -> int:
    """Remove and return the column with the least excess, which must be below the ceiling."""
    block = queue.heap[0] & _BLOCK
    excess, first = queue.excess, block * LANES
    column = first + first_lane(equal(load(excess, first), filled(excess, peek(queue))))
    excess[column] = NEVER
    queue.heap[0] = least(load(excess, first)) << _BLOCK_BITS | block
    _sink(queue.heap, queue.blocks, 0)
    return column


@bare
def _sink(heap: Ints, size: int, parent: int) -> None:
    entry = heap[parent]
    while 2 * parent + 1 < size:
        child = 2 * parent + 1
        if child + 1 < size and heap[child + 1] < heap[child]:
            child += 1
        if heap[child] >= entry:
            break
        heap[parent], parent = heap[child], child
    heap[parent] = entry
