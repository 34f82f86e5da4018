"""Bounds from words that differ in one letter only, such as bills, fills and gills.

A guess can tell only a few of them from the rest, so they hold out for many turns. That is
invisible to a bound that looks one guess ahead, and it is where searches blow up.
"""

import numpy as np

from wordsage.engine.inlining import bare, scoped
from wordsage.engine.lanes import LANES, choose, equal, filled, least, lesser, load
from wordsage.engine.memory import Indices, allocate
from wordsage.engine.search.core.state import NORMAL, Matrix, Node, Search, forfeit, spend

# Members are counted in bytes.
_MOST_MEMBERS = 250
# A smaller family cannot hold out for long, except where hints must be reused.
_LEAST_MEMBERS, _LEAST_HARD_MEMBERS = 7, 4


@bare
def may_hold_family(search: Search, node: Node, excess: int) -> bool:
    """A family that can hold out makes even the best guess leave three words together."""
    return node.turns > 2 and node.size >= 4 and (excess >= 2 or not search.uniform)


@bare
def family_room(height: int) -> int:
    """Its hash table has under 16 slots for each row."""
    return 4 * max(16 * height, 256) + (4 + 8) * height


@scoped
def largest_family(search: Search, matrix: Matrix, node: Node, rows: Indices) -> Node:
    """The node of the largest family alone. Its rows are written to `rows`.

    Words are matched by a short hash, and a stranger may slip in: any subset gives sound bounds.
    """
    length, slots = search.length, 256
    while slots < 8 * node.size:
        slots *= 2
    counts, homes = allocate(search, slots, np.int32), allocate(search, node.size, np.int32)
    names = allocate(search, node.size, np.int64)
    for i in range(node.size):
        names[i] = 0
        for place in range(length):
            names[i] ^= _letter_name(matrix, node.rows[i], place)
    size = weight = 0
    for place in range(length):
        for slot in range(slots):
            counts[slot] = 0
        fullest = 0
        for i in range(node.size):
            homes[i] = (names[i] ^ _letter_name(matrix, node.rows[i], place)) & (slots - 1)
            counts[homes[i]] += 1
            fullest = homes[i] if counts[homes[i]] > counts[fullest] else fullest
        if counts[fullest] > size:
            size = weight = 0
            for i in range(node.size):
                if homes[i] == fullest and size < _MOST_MEMBERS:
                    rows[size] = node.rows[i]
                    size, weight = size + 1, weight + matrix.weights[node.rows[i]]
    spend(search, length * (8 * node.size + slots // 8))
    return Node(rows, size, weight, node.legal, node.rule_key, node.rule_check, node.turns)


@bare
def _letter_name(matrix: Matrix, row: int, place: int) -> int:
    seed = matrix.letters[place * matrix.width + matrix.own[row]] * 16 + place + 1
    return (seed * 0x2545F491) * (seed * 0x9E3779B1 + 77) >> 23


@bare
def family_bound(search: Search, matrix: Matrix, family: Node) -> int:
    """What the family must add to any guess's bound: its words unsolved after the third guess,
    after the fourth and so on, and the penalty for those unsolved at the cap."""
    if family.size < (_LEAST_MEMBERS if search.mode == NORMAL else _LEAST_HARD_MEMBERS):
        return 0
    peeled = _most_peeled(search, matrix, family)
    cost, guesses = 0, 3
    while peeled > 0 and family.size - (guesses - 1) * peeled > 1:
        weight = 0
        for i in range((guesses - 1) * peeled + 1, family.size):
            weight += matrix.weights[family.rows[i]]
        cost += weight + (forfeit(search, weight) if guesses == family.turns else 0)
        guesses += 1
    return cost


@bare
def _most_peeled(search: Search, matrix: Matrix, family: Node) -> int:
    """The most words that a legal guess leaves outside its largest group. Once that is half of
    them the family is no obstacle, and the rest of the guesses are not looked at."""
    size, most = family.size, 0
    for block in range(matrix.blocks):
        if family.legal[block] == 0:
            continue
        outside, one = filled(np.uint8, size), filled(np.uint8, 1)
        for i in range(size):
            code = load(matrix.codes, family.rows[i] * matrix.width + block * LANES)
            others = filled(np.uint8, size - 1)
            for j in range(i):
                alike = equal(
                    code, load(matrix.codes, family.rows[j] * matrix.width + block * LANES)
                )
                others = choose(alike, others - one, others)
            outside = lesser(outside, others)
        inside = choose(
            family.legal[block], filled(np.uint8, size) - outside, filled(np.uint8, size)
        )
        most = max(most, size - least(inside))
        spend(search, 5 + size * size // 4)
        if 2 * most >= size - 1:
            return size
    return most
