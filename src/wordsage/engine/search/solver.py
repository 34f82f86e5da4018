"""Depth-first branch and bound on the cost of a position.

The cost is the weighted sum of the guesses still to be made, plus the penalty for answers found
too late.
"""

import math

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Pointer, allocate, shifted
from wordsage.engine.search.beam import narrow
from wordsage.engine.search.compaction import compact, compaction_price
from wordsage.engine.search.families import family_bound, largest_family
from wordsage.engine.search.groups import (
    CHECK,
    COST,
    FIELDS,
    FIRST,
    KEY,
    KIND,
    LOST,
    WEIGHT,
    Split,
    bound_from_excess,
    excess_ceiling,
    forfeit,
    group_node,
    make_room,
    raise_bounds,
    split_by,
)
from wordsage.engine.search.lanes import LANES
from wordsage.engine.search.queue import Queue, arrange, peek, pop
from wordsage.engine.search.scan import scan
from wordsage.engine.search.sieve import can_sift, sift_queue
from wordsage.engine.search.state import (
    HASTY,
    INFINITE,
    NORMAL,
    OUT_OF_STACK,
    STACK_LIMIT,
    WORK,
    WORK_LIMIT,
    Job,
    Node,
    View,
)
from wordsage.engine.search.table import EXACT, SPLIT_BOUND, remember

ANY_GUESS = -1
# A smaller family cannot hold out for long, except where hints must be reused.
_LEAST_FAMILY, _LEAST_HARD_FAMILY = 7, 4
_FAMILY_PRICE = 1000


@bare
def solve(job: Job, view: View, node: Node, floor: int, beta: int, only: int) -> tuple[int, int]:
    """The cost of a position and the weight that it loses, starting with the guess `only`.

    A cost below `beta` is exact. Any other is a lower bound, and at least `beta`. `floor` is a
    lower bound already known. Once the work limit is passed the result means nothing, and
    nothing that rests on it is stored.
    """
    counters, top = job.counters, job.top[0]
    if top > counters[STACK_LIMIT]:
        counters[WORK_LIMIT] = OUT_OF_STACK
    if counters[WORK] > counters[WORK_LIMIT]:
        return beta, 0
    if only == ANY_GUESS and _sure_to_be_costly(job, view, node, beta - floor):
        small, same = compact(job, view, node)
        best, best_lost = solve(job, small, same, floor, beta, ANY_GUESS)
        job.top[0] = top
        return best, best_lost
    started, heaviest = counters[WORK], view.weights[node.rows[0]]
    best, best_lost, refuted = beta, 0, INFINITE
    split = make_room(job, view, node)
    excess = allocate(job.top, view.blocks * LANES, job.zeros_by_column)
    queue = Queue(excess, allocate(job.top, view.blocks, counters), view.blocks)
    price, sieve_price, family_cost, family = -1, -1, 0, node
    patience = job.terms.patience

    # 1. Bound every guess by how it splits the words.
    ceiling = excess_ceiling(job, node, heaviest, beta)
    if only == ANY_GUESS:
        scan(job, view, node, ceiling, -1, queue.excess, queue.heap)
        arrange(queue)
        if peek(queue) < ceiling and _may_hold_family(job, node, peek(queue)):
            family = largest_family(job, view, node, allocate(job.top, node.size, node.rows))
            if family.size >= (_LEAST_FAMILY if job.terms.mode == NORMAL else _LEAST_HARD_FAMILY):
                family_cost = family_bound(job, view, family)
                ceiling = excess_ceiling(job, node, heaviest, beta - family_cost)
        if job.terms.beam > 0:
            narrow(job, view, node, queue, ceiling, split)
        price = compaction_price(job, view, node)
        if job.terms.beam == 0 and can_sift(job, view, node):
            sieve_price = counters[WORK] - started + patience * view.blocks * node.size // 4

    while best > floor and counters[WORK] <= counters[WORK_LIMIT]:
        # 2. Take the guess with the least bound, while one can still do better.
        column = only
        if only == ANY_GUESS:
            if peek(queue) >= ceiling:
                if peek(queue) < node.weight:
                    bound = bound_from_excess(job, node, heaviest, peek(queue))
                    refuted = min(refuted, bound + family_cost)
                break
            # If its largest family alone must lose a word, the position must too.
            loss = forfeit(job, view.weights[family.rows[family.size - 1]])
            suspect = node.turns < family.size < node.size and best <= loss
            if suspect and counters[WORK] - started > _FAMILY_PRICE * patience:
                if solve(job, view, family, loss - 1, loss, ANY_GUESS)[0] >= loss:
                    refuted = loss
                    break
                family = node
            # Once a position has cost as much as a smaller table would, start again in one.
            if 0 <= price < counters[WORK] - started:
                small, same = compact(job, view, node)
                refuted, lost = solve(job, small, same, floor, best, ANY_GUESS)
                if refuted < best:
                    best, best_lost = refuted, lost
                break
            if 0 <= sieve_price < counters[WORK] - started and best < 5 * node.weight:
                sifted = sift_queue(job, view, node, queue, ceiling, best, family_cost)
                refuted, sieve_price = min(refuted, sifted), -1
                continue
            column = pop(queue)

        # 3. Bound its groups cheaply: by size, from the table, by their best single split.
        count, cost, lost = split_by(job, view, node, column, split)
        if cost < best:
            cost += raise_bounds(job, view, node, column, split, count, best - cost)

        # 4. Search the groups, smallest first. Each is asked for only its share of what would
        # refute the guess, since a weak bound is far cheaper to prove than an exact cost.
        while cost < best:
            gap = _total_gap(view, split, count)
            if gap == 0:
                break
            for index in range(count - 1, -1, -1):
                record = shifted(split.records, index * FIELDS)
                if record[KIND] == EXACT or cost >= best:
                    continue
                share = _share(view, node, best - cost, _likely_gap(view, split, record), gap)
                gap -= _likely_gap(view, split, record)
                group = group_node(job, view, node, column, split, record)
                wanted = min(record[COST] + share, INFINITE)
                found, record[LOST] = solve(job, view, group, record[COST], wanted, ANY_GUESS)
                if counters[WORK] > counters[WORK_LIMIT]:
                    job.top[0] = top
                    return beta, 0
                cost += found - record[COST]
                record[COST], record[KIND] = found, EXACT if found < wanted else SPLIT_BOUND
                remember(
                    job, record[KEY], record[CHECK], group.size, record[KIND], found, record[LOST]
                )

        # 5. The guess is refuted, or it is the best so far.
        if cost < best:
            best, best_lost = cost, lost
            for index in range(count):
                best_lost += split.records[index * FIELDS + LOST]
            ceiling = excess_ceiling(job, node, heaviest, best - family_cost)
        refuted = min(refuted, cost)
        if only != ANY_GUESS or (job.terms.beam == HASTY and best < beta):
            break

    job.top[0] = top
    if best < beta:
        return best, best_lost
    # A beam has not looked at every guess, and can say no more than that it failed.
    return beta if job.terms.beam > 0 else max(refuted, beta), 0


@bare
def _sure_to_be_costly(job: Job, view: View, node: Node, room: int) -> bool:
    """A large position whose exact cost is wanted will repay a smaller table."""
    large = node.size > job.terms.patience and room > node.weight and job.terms.beam == 0
    return bool(large and compaction_price(job, view, node) >= 0)


@bare
def _may_hold_family(job: Job, node: Node, excess: int) -> bool:
    """A family that can hold out makes even the best guess leave three words together."""
    return bool(node.turns > 2 and node.size >= 4 and (excess >= 2 or not job.terms.uniform))


@bare
def _share(view: View, node: Node, slack: int, gap: int, total_gap: int) -> int:
    """A group's part of the slack, rounded well up. The last group takes all that is left."""
    if gap >= total_gap:
        return slack
    lightest = view.weights[node.rows[node.size - 1]]
    return int(min(int(slack * (gap / total_gap)) + 2 * lightest, slack))


@bare
def _likely_gap(view: View, split: Split, record: Pointer) -> int:
    """In proportion to how far a group's cost is likely to lie above its bound."""
    floor = 2 * record[WEIGHT] - view.weights[split.rows[record[FIRST]]]
    return int(1 + 16 * math.sqrt(min(record[COST] - floor, record[WEIGHT])))


@bare
def _total_gap(view: View, split: Split, count: int) -> int:
    total = 0
    for index in range(count):
        record = shifted(split.records, index * FIELDS)
        if record[KIND] != EXACT:
            total += _likely_gap(view, split, record)
    return total
