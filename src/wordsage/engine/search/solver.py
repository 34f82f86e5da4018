"""Depth-first branch and bound on the cost of a node.

Each function that is given a `beta` returns a cost, and the weight that is lost at that cost. A
cost below `beta` is exact. Any other is a lower bound, and at least `beta`.

Under a beam both hold only of the guesses that the beam keeps. A node's name in the table includes
the beam, so the exact search never reads those. Once the search is `exhausted`, neither holds.
"""

import math

import numpy as np

from wordsage.engine.inlining import bare, scoped
from wordsage.engine.memory import ALIGNMENT, Record, allocate, allocate_records
from wordsage.engine.search.beam import beam_room, keep_beam
from wordsage.engine.search.bounds.best_split import raise_bounds
from wordsage.engine.search.bounds.compaction import compact, compaction_price
from wordsage.engine.search.bounds.excess import (
    bound_from_excess,
    ceiling_for,
    queue_guesses,
    scan_room,
)
from wordsage.engine.search.bounds.families import (
    family_bound,
    family_room,
    largest_family,
    may_hold_family,
)
from wordsage.engine.search.bounds.sieve import can_sift, sift_queue
from wordsage.engine.search.core.groups import (
    Group,
    Split,
    new_split,
    node_of,
    split_by,
    split_room,
)
from wordsage.engine.search.core.queue import Queue, new_queue, peek, pop, queue_room
from wordsage.engine.search.core.state import (
    HASTY,
    INFINITE,
    OUT_OF_STACK,
    Matrix,
    Node,
    Search,
    exhausted,
    forfeit,
    room_left,
)
from wordsage.engine.search.core.table import EXACT, SPLIT_BOUND, remember

_FAMILY_PRICE = 1000
# At most. Each is rounded up to a cache line, and a record of `_Progress` counts as three.
_ARRAYS_IN_A_LEVEL = 32
# Guesses an answer. Near the top of that range the sieve refutes nothing, but still orders guesses.
_SIEVE_HELPS_UNDER = 5


class _Progress(Record):
    """How the search of one node stands."""

    # The least cost found, which starts as beta, and the weight that it loses.
    best: int
    lost: int
    # The least bound of the guesses that are refuted, and the excess that refutes one.
    refuted: int
    ceiling: int
    # The node's largest family, and what that adds to the bound of any guess.
    family: Node
    family_cost: int
    # The work at which each costlier means becomes worth trying. INFINITE is never.
    family_due: int
    compaction_due: int
    sieve_due: int


@scoped
def solve(search: Search, matrix: Matrix, node: Node, floor: int, beta: int) -> tuple[int, int]:
    """The cost of the best guess. `floor` is a lower bound that is already known."""
    if not _may_enter(search):
        return beta, 0
    if _sure_to_be_costly(search, matrix, node, beta - floor):
        return _solve_compacted(search, matrix, node, floor, beta)

    # 1. Bound every guess by how it splits the words.
    split, queue = new_split(search, matrix, node), new_queue(search, matrix)
    at = _bound_guesses(search, matrix, node, beta, queue, split)

    while at.best > floor and not exhausted(search):
        # 2. Stop when even the most promising guess cannot do better.
        if peek(queue) >= at.ceiling:
            at.refuted = min(at.refuted, _bound_of_the_rest(search, matrix, node, queue, at))
            break

        # 3. If this node is proving costly, try a costlier means on it.
        if _family_must_lose(search, matrix, node, at):
            break
        if search.meter.work > at.compaction_due:
            cost, lost = _solve_compacted(search, matrix, node, floor, at.best)
            at.refuted = INFINITE
            _take_in(search, matrix, node, at, cost, lost)
            break
        if search.meter.work > at.sieve_due and at.best < _SIEVE_HELPS_UNDER * node.weight:
            _sift(search, matrix, node, queue, at)
            continue

        # 4. Play the most promising guess, and search the groups that it leaves.
        cost, lost = _play(search, matrix, node, pop(queue), at.best, split)

        # 5. It is refuted, or it is the best so far.
        _take_in(search, matrix, node, at, cost, lost)
        if search.beam == HASTY and at.best < beta:
            break

    if at.best < beta:
        return at.best, at.lost
    # A beam has not looked at every guess, and can say no more than that it failed.
    return beta if search.beam > 0 else max(at.refuted, beta), 0


@scoped
def solve_after(
    search: Search, matrix: Matrix, node: Node, column: int, beta: int
) -> tuple[int, int]:
    """The cost of one guess."""
    if beta <= 0 or not _may_enter(search):
        return beta, 0
    cost, lost = _play(search, matrix, node, column, beta, new_split(search, matrix, node))
    return beta if cost >= beta and search.beam > 0 else min(cost, INFINITE), lost


@bare
def _play(
    search: Search, matrix: Matrix, node: Node, column: int, beta: int, split: Split
) -> tuple[int, int]:
    """Bound a guess's groups cheaply, and then search them, smallest first.

    Each is asked for only its share of what would refute the guess, since a weak bound is far
    cheaper to prove than an exact cost. If that was not enough, they are all asked again.
    """
    count, cost, lost = split_by(search, matrix, node, column, split)
    if cost < beta:
        cost += raise_bounds(search, matrix, node, column, split, count, beta - cost)
    while cost < beta:
        gaps = _total_gap(split, count)
        if gaps == 0:
            for i in range(count):
                lost += split.groups[i].lost
            return cost, lost
        for i in range(count - 1, -1, -1):
            group = split.groups[i]
            if group.kind == EXACT or cost >= beta:
                continue
            gap = _likely_gap(group)
            wanted = min(group.cost + _share(matrix, node, beta - cost, gap, gaps), INFINITE)
            child = node_of(search, matrix, node, column, split, group)
            found, group.lost = solve(search, matrix, child, group.cost, wanted)
            if exhausted(search):
                return beta, 0
            cost, gaps = cost + found - group.cost, gaps - gap
            group.cost, group.kind = found, EXACT if found < wanted else SPLIT_BOUND
            remember(search, group.key, group.check, group.size, group.kind, found, group.lost)
    return cost, 0


@bare
def _share(matrix: Matrix, node: Node, slack: int, gap: int, gaps: int) -> int:
    """A group's part of the slack, rounded well up. The last group takes all that is left."""
    if gap >= gaps:
        return slack
    lightest = matrix.weights[node.rows[node.size - 1]]
    return min(int(slack * (gap / gaps)) + 2 * lightest, slack)


@bare
def _likely_gap(group: Group) -> int:
    """In proportion to how far a group's cost is likely to lie above its bound."""
    excess = group.cost - (2 * group.weight - group.heaviest)
    return int(1 + 16 * math.sqrt(min(excess, group.weight)))


@bare
def _total_gap(split: Split, count: int) -> int:
    total = 0
    for i in range(count):
        if split.groups[i].kind != EXACT:
            total += _likely_gap(split.groups[i])
    return total


@bare
def _may_enter(search: Search) -> bool:
    if room_left(search) < 0:
        search.meter.work_limit = OUT_OF_STACK
    return not exhausted(search)


@bare
def _bound_guesses(
    search: Search, matrix: Matrix, node: Node, beta: int, queue: Queue, split: Split
) -> _Progress:
    """Fill the queue, and set the price of each costlier means."""
    at, started = allocate_records(search, 1, _Progress)[0], search.meter.work
    at.best, at.lost, at.refuted = beta, 0, INFINITE
    at.family, at.family_cost = node, 0
    at.ceiling = ceiling_for(search, matrix, node, beta)
    queue_guesses(search, matrix, node, at.ceiling, queue)
    if peek(queue) < at.ceiling and may_hold_family(search, node, peek(queue)):
        at.family = largest_family(search, matrix, node, allocate(search, node.size, np.int32))
        at.family_cost = family_bound(search, matrix, at.family)
        at.ceiling = ceiling_for(search, matrix, node, beta - at.family_cost)
    if search.beam > 0:
        keep_beam(search, matrix, node, queue, at.ceiling, split)

    at.family_due = at.sieve_due = INFINITE
    at.compaction_due = started + compaction_price(search, matrix, node)
    if node.turns < at.family.size < node.size:
        at.family_due = started + search.patience * _FAMILY_PRICE
    if search.beam == 0 and can_sift(search, matrix, node):
        at.sieve_due = search.meter.work + search.patience * matrix.blocks * node.size // 4
    return at


@bare
def _take_in(
    search: Search, matrix: Matrix, node: Node, at: _Progress, cost: int, lost: int
) -> None:
    at.refuted = min(at.refuted, cost)
    if cost < at.best:
        at.best, at.lost = cost, lost
        at.ceiling = ceiling_for(search, matrix, node, cost - at.family_cost)


@bare
def _bound_of_the_rest(
    search: Search, matrix: Matrix, node: Node, queue: Queue, at: _Progress
) -> int:
    """Of the guesses still in the queue. Those that tell nothing never help."""
    if peek(queue) >= node.weight:
        return INFINITE
    return bound_from_excess(search, matrix, node, peek(queue)) + at.family_cost


@bare
def _family_must_lose(search: Search, matrix: Matrix, node: Node, at: _Progress) -> bool:
    """If its largest family alone must lose a word, the node must too. This is tried once."""
    if search.meter.work <= at.family_due:
        return False
    loss = forfeit(search, matrix.weights[at.family.rows[at.family.size - 1]])
    if at.best > loss:
        return False
    at.family_due = INFINITE
    if solve(search, matrix, at.family, loss - 1, loss)[0] < loss:
        return False
    at.refuted = loss
    return True


@bare
def _sure_to_be_costly(search: Search, matrix: Matrix, node: Node, slack: int) -> bool:
    """A large node whose exact cost is wanted will repay a smaller matrix."""
    large = node.size > search.patience and slack > node.weight and search.beam == 0
    return large and compaction_price(search, matrix, node) < INFINITE


@bare
def _solve_compacted(
    search: Search, matrix: Matrix, node: Node, floor: int, beta: int
) -> tuple[int, int]:
    """Start again, in a matrix of only what this node needs."""
    small, same = compact(search, matrix, node)
    return solve(search, small, same, floor, beta)


@bare
def _sift(search: Search, matrix: Matrix, node: Node, queue: Queue, at: _Progress) -> None:
    """Refute many guesses at once. This is tried once."""
    refuted = sift_queue(search, matrix, node, queue, at.ceiling, at.best, at.family_cost)
    at.refuted, at.sieve_due = min(at.refuted, refuted), INFINITE


@bare
def level_room(height: int, width: int, beam: int) -> int:
    """The bytes that one call of `solve` takes. Compaction and the sieve check their own."""
    kept = split_room(height, width) + queue_room(width) + 4 * height
    passing = scan_room(height) + family_room(height) + beam_room(beam)
    return kept + passing + _ARRAYS_IN_A_LEVEL * ALIGNMENT
