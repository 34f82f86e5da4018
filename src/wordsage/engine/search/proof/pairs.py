"""The best words to play second, whatever a given first word has shown."""

import numpy as np

from wordsage.engine.arithmetic import fill, sort_by
from wordsage.engine.inlining import bare, scoped
from wordsage.engine.lanes import LANES
from wordsage.engine.memory import Ints, Record, Records, allocate, allocate_records, shifted
from wordsage.engine.search.bounds.excess import find_excesses
from wordsage.engine.search.core.groups import new_split, split_by
from wordsage.engine.search.core.queue import new_queue
from wordsage.engine.search.core.state import (
    UNLIMITED,
    Node,
    Search,
    exhausted,
    with_legal,
    with_rows,
)
from wordsage.engine.search.root.layout import Root, with_every_guess
from wordsage.engine.search.root.leaders import Leaders, beta_of, enter
from wordsage.engine.search.solver import solve_after


@scoped
def best_seconds(
    search: Search, root: Root, first: int, turns: int, beta: int, leaders: Leaders
) -> None:
    """Enter the second words with which `first` costs less than `beta`, in normal mode.

    Either order shows the same, so a pair is tried only with its likelier word first.
    """
    matrix, opening = root.matrix, root.column[first]
    parts, count = _parts(search, root, opening)
    bounds, order = _bounds(search, root, parts, count), allocate(search, matrix.width, np.int64)
    weights, seconds = allocate(search, matrix.width, np.int64), 0
    fill(weights, matrix.width, 0)
    for row in range(matrix.height):
        weights[matrix.own[row]] = matrix.weights[row]
    for guess in range(root.guess_count):
        column = order[seconds] = root.column[guess]
        seconds += (weights[column], first) < (weights[opening], guess) and bounds[column] < beta
    sort_by(order, seconds, bounds)

    split = new_split(search, matrix, root.node)
    for i in range(seconds):
        second = order[i]
        cost, limit = bounds[second], min(beta, beta_of(leaders, root.guess_in[second]))
        for j in range(count):
            part = parts[j].node
            # The bound is exact for two words, given the turns to find them.
            if cost >= limit or (part.size <= 2 and turns > 3):
                break
            counted = split_by(search, matrix, part, second, split)[1]
            capped = with_legal(part, part.legal, turns - 1)
            cost += solve_after(search, matrix, capped, second, limit - cost + counted)[0] - counted
        if exhausted(search):
            break
        if cost < limit:
            enter(leaders, root.guess_in[second], cost, 0, True)


class _Part(Record):
    """One of the first word's groups, with no cap on its turns."""

    node: Node


@bare
def _parts(search: Search, root: Root, column: int) -> tuple[Records[_Part], int]:
    """The groups that a guess does not win, largest first, and how many there are."""
    matrix, sizes, codes = root.matrix, search.zeros_by_code, 3**search.length
    rows, keys = (
        allocate(search, matrix.height, np.int32),
        allocate(search, matrix.height, np.int64),
    )
    for row in range(matrix.height):
        sizes[matrix.codes[row * matrix.width + column]] += 1
    unwon = 0
    for row in range(matrix.height):
        code = matrix.codes[row * matrix.width + column]
        keys[row], rows[unwon] = code - sizes[code] * codes, row
        unwon += code != codes - 1
    fill(sizes, codes, 0)
    sort_by(rows, unwon, keys)
    parts, count, start = allocate_records(search, min(unwon, codes), _Part), 0, 0
    uncapped = with_legal(root.node, root.node.legal, UNLIMITED)
    for end in range(1, unwon + 1):
        if end == unwon or keys[rows[end]] != keys[rows[start]]:
            parts[count].node = with_rows(matrix, uncapped, shifted(rows, start), end - start)
            count, start = count + 1, end
    return parts, count


@bare
def _bounds(search: Search, root: Root, parts: Records[_Part], count: int) -> Ints:
    """The least that each column can cost as the second word, redundant ones included."""
    whole = with_every_guess(search, root, root.matrix.width // LANES)
    bounds, legal = (
        allocate(search, whole.width, np.int64),
        allocate(search, whole.blocks, np.int64),
    )
    queue = new_queue(search, whole)
    fill(legal, whole.blocks, -1)
    fill(bounds, whole.width, root.node.weight)
    for i in range(count):
        part = with_legal(parts[i].node, legal, UNLIMITED)
        find_excesses(search, whole, part, part.weight + 1, queue)
        floor = 2 * part.weight - whole.weights[part.rows[0]]
        for column in range(whole.width):
            bounds[column] += floor + queue.excess[column]
    return bounds
