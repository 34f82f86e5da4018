"""Copy what a node still needs into a small matrix, for the whole search below it."""

from typing import NamedTuple

import numpy as np

from wordsage.engine.arithmetic import fill
from wordsage.engine.inlining import bare, scoped
from wordsage.engine.lanes import LANES, count_bits
from wordsage.engine.memory import ALIGNMENT, Code, Indices, Ints, allocate, shifted
from wordsage.engine.search.bounds.dominance import dominance_room, find_dominators
from wordsage.engine.search.bounds.excess import queue_guesses
from wordsage.engine.search.core.queue import new_queue, peek, pop, queue_room
from wordsage.engine.search.core.state import (
    INFINITE,
    Matrix,
    Node,
    Search,
    allow_first,
    room_left,
    spend,
    width_for,
    with_legal,
)


@bare
def compaction_price(search: Search, matrix: Matrix, node: Node) -> int:
    """About twice the work that `compact` takes. INFINITE if it is of no use, or has no room."""
    if node.size == matrix.height or matrix.blocks == 1:
        return INFINITE
    # The copy must leave as much again for the search in it.
    copy = matrix_room(node.size, matrix.width, search.length)
    if room_left(search) < 2 * copy + ordering_room(matrix.width, search.atom_count):
        return INFINITE
    legal = 0
    for block in range(matrix.blocks):
        legal += count_bits(node.legal[block])
    return search.patience * (300 + legal + legal * node.size // 200)


@bare
def new_matrix(search: Search, height: int, columns: int) -> Matrix:
    width = width_for(columns)
    return Matrix(
        allocate(search, height * width, Code),
        height,
        width,
        (columns + LANES - 1) // LANES,
        allocate(search, height, np.int64),
        allocate(search, 2 * height, np.int64),
        allocate(search, height, np.int32),
        allocate(search, search.length * width, np.uint16),
        allocate(search, search.length * width, np.int32),
        allocate(search, width // LANES, np.int64),
    )


@bare
def matrix_room(height: int, width: int, length: int) -> int:
    """With the rows and masks of a node that has all of it."""
    codes = height * width * (1 + (length > 5))
    return (
        codes + (8 + 16 + 4 + 4) * height + (2 + 4) * length * width + width // 4 + 10 * ALIGNMENT
    )


@bare
def with_blocks(m: Matrix, blocks: int, reach: Ints) -> Matrix:
    return Matrix(
        m.codes, m.height, m.width, blocks, m.weights, m.keys, m.own, m.letters, m.atoms, reach
    )


class Ordering(NamedTuple):
    """The useful columns, least excess first, and a dominator for every legal column."""

    size: int
    columns: Indices
    excess: Ints
    dominator: Indices


@bare
def order_columns(search: Search, matrix: Matrix, node: Node) -> Ordering:
    columns = allocate(search, matrix.width + LANES, np.int32)
    excess, dominator = (
        allocate(search, matrix.width, np.int64),
        allocate(search, matrix.width, np.int32),
    )
    find_dominators(search, matrix, node, dominator)
    count = _list_useful(search, matrix, node, Ordering(matrix.width, columns, excess, dominator))
    return Ordering(count, columns, excess, dominator)


@bare
def ordering_room(width: int, atom_count: int) -> int:
    return (4 + 8 + 4) * (width + LANES) + queue_room(width) + dominance_room(width, atom_count)


@scoped
def _list_useful(search: Search, matrix: Matrix, node: Node, into: Ordering) -> int:
    """A guess is useful if it tells something, and no other dominates it."""
    kept, queue = allocate(search, matrix.blocks, np.int64), new_queue(search, matrix)
    for block in range(matrix.blocks):
        mask = 0
        for lane in range(LANES):
            mask |= (into.dominator[block * LANES + lane] == block * LANES + lane) << lane
        kept[block] = mask
    queue_guesses(search, matrix, with_legal(node, kept, node.turns), node.weight, queue)
    count = 0
    while peek(queue) < node.weight:
        into.excess[count] = peek(queue)
        into.columns[count] = pop(queue)
        count += 1
    spend(search, 25 * count)
    return count


@bare
def set_reach(reach: Ints, matrix: Matrix, node: Node, order: Ordering) -> None:
    """A guess can single out no more weight from a subset than from the whole node."""
    for column in range(0, order.size, LANES):
        reach[column // LANES] = node.weight + matrix.weights[node.rows[0]] - order.excess[column]


@bare
def compact(search: Search, matrix: Matrix, node: Node) -> tuple[Matrix, Node]:
    """The same node in a matrix of its own rows and its useful guesses, best first."""
    order, length = order_columns(search, matrix, node), search.length
    small, old = new_matrix(search, node.size, order.size), order.columns
    rows, legal = allocate(search, node.size, np.int32), allocate(search, small.blocks, np.int64)
    allow_first(legal, order.size)
    set_reach(small.reach, matrix, node, order)
    new, columns = order.dominator, small.blocks * LANES
    fill(shifted(old, order.size), columns - order.size, old[0])
    for column in range(order.size):
        new[old[column]] = column
        for place in range(length):
            small.atoms[column * length + place] = matrix.atoms[old[column] * length + place]
    for place in range(length):
        letters = shifted(matrix.letters, place * matrix.width)
        for column in range(columns):
            small.letters[place * small.width + column] = letters[old[column]]
    for i in range(node.size):
        row = node.rows[i]
        rows[i], small.weights[i], small.own[i] = i, matrix.weights[row], new[matrix.own[row]]
        small.keys[2 * i], small.keys[2 * i + 1] = matrix.keys[2 * row], matrix.keys[2 * row + 1]
        source, target = (
            shifted(matrix.codes, row * matrix.width),
            shifted(small.codes, i * small.width),
        )
        for column in range(columns):
            target[column] = source[old[column]]
    spend(search, order.size * (5 + node.size // 2))
    same = Node(rows, node.size, node.weight, legal, node.rule_key, node.rule_check, node.turns)
    return small, same
