"""What every function of the search is given."""

from typing import NamedTuple

import numpy as np

from wordsage.engine.arithmetic import fill
from wordsage.engine.inlining import bare
from wordsage.engine.lanes import LANES
from wordsage.engine.memory import (
    Bytes,
    Codes,
    Indices,
    Ints,
    Pointer,
    Record,
    Records,
    Shorts,
    allocate_records,
)

INFINITE = 1 << 61
# The turns of a game that is already lost: play goes on, and nothing more can be forfeited.
UNLIMITED = 1 << 30
# The excess of a guess that is illegal, or has been tried.
NEVER = 2**32 - 1
NORMAL, HARD, STRICT = range(3)
# The codes of five letters, which fit in a byte.
SHORT_CODES = 3**5
# A beam that tries every guess, but takes the first that is good enough.
HASTY = -1
# Work limits that no work is under, so that the search unwinds.
STOPPED, OUT_OF_STACK = -1, -2

Excesses = Pointer[np.uint32]


class Meter(Record):
    """One thread's memory and work, which its caller may watch and stop."""

    # The stack runs from `top` to `end`. No node is entered past `deepest`.
    top: int
    end: int
    deepest: int
    work: int
    work_limit: int
    stopped: int
    # How far a contest has got.
    tried: int
    to_try: int
    # This takes what is read only to bring it into the cache.
    fetched: int


class Atom(Record):
    """A letter with the places, as bits, where a word has it. A letter's atoms lie together."""

    places: int
    end_of_letter: int


class Slot(Record):
    """Of the table. `detail` holds its kind, its node's size and the weight that it loses."""

    key: int
    check: int
    cost: int
    detail: int


class Search(Record):
    """The rules, how hard to look, and what one thread looks with."""

    meter: Meter
    length: int
    mode: int
    marking: int
    # Whether every answer weighs 1.
    uniform: int
    # A loss costs `penalty` times its weight, up to `max_lost`.
    penalty: int
    max_lost: int
    # Whether to look no further than it takes to know what is lost.
    lenient: int
    # 0 for the exact search.
    beam: int
    # This scales the work that a node may take before costlier means are tried on it.
    patience: int
    # A browser's vectors change how some sums are made, and neither a result nor the work.
    small_vectors: int
    table: Records[Slot]
    buckets: int
    atoms: Records[Atom]
    atom_count: int
    # These are all zero between uses.
    zeros_by_code: Indices
    zeros_by_column: Excesses
    zero_bytes_by_column: Bytes


class Matrix(NamedTuple):
    """Its rows are answers, heaviest first. Its useful columns fill `blocks`, within `width`."""

    codes: Codes
    height: int
    width: int
    blocks: int
    # For each row: its weight, two hashes that name it, and the column of that same word.
    weights: Ints
    keys: Ints
    own: Indices
    # The columns' letters, with a row for each place, and each column's atoms in turn.
    letters: Shorts
    atoms: Indices
    # No guess from block b on has more reach than `reach[b]`.
    reach: Ints


class Node(NamedTuple):
    """`rows` are in order. `legal` has a mask for each block, and two hashes name those masks."""

    rows: Indices
    size: int
    weight: int
    legal: Ints
    rule_key: int
    rule_check: int
    turns: int


@bare
def spend(search: Search, work: int) -> None:
    search.meter.work += work


@bare
def exhausted(search: Search) -> bool:
    """From then on results mean nothing, and nothing that rests on them may be stored."""
    return search.meter.work > search.meter.work_limit


@bare
def room_left(search: Search) -> int:
    return search.meter.deepest - search.meter.top


@bare
def forfeit(search: Search, weight: int) -> int:
    """The penalty for failing to find this weight of answers in time."""
    return min(weight, search.max_lost) * search.penalty


@bare
def copy_of(search: Search) -> Search:
    """One whose terms can be changed. It shares the meter."""
    copy = allocate_records(search, 1, Search)
    copy[0] = search
    return copy[0]


@bare
def with_rows(matrix: Matrix, node: Node, rows: Indices, size: int) -> Node:
    weight = 0
    for i in range(size):
        weight += matrix.weights[rows[i]]
    return Node(rows, size, weight, node.legal, node.rule_key, node.rule_check, node.turns)


@bare
def with_legal(node: Node, legal: Ints, turns: int) -> Node:
    return Node(node.rows, node.size, node.weight, legal, 0, 0, turns)


@bare
def width_for(guesses: int) -> int:
    """An odd number of cache lines a row spreads the rows over the cache's sets."""
    return ((guesses + LANES - 1) // LANES | 1) * LANES


@bare
def allow_first(legal: Ints, count: int) -> None:
    fill(legal, count // LANES, -1)
    if count % LANES:
        legal[count // LANES] = (1 << count % LANES) - 1
