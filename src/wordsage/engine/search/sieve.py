"""Give the large groups of many guesses their best-single-split bound, all at once.

A scan reads a group's whole rows, which for thousands of groups is mostly waiting for memory.
Here a group's *marks* are the most that a guess gets from it, plus one for a candidate. With
equal weights, a group of s words costs at least 3s less its marks.
"""

import math
from typing import NamedTuple

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Pointer, allocate, shifted
from wordsage.engine.search.arithmetic import fill
from wordsage.engine.search.bit_slices import BATCH, CODES, count_marks, enrol, no_groups
from wordsage.engine.search.groups import CHECK, CODE, FIELDS, FIRST, KEY, SIZE, Split, look_up
from wordsage.engine.search.lanes import (
    LANES,
    below,
    count_bits,
    equal,
    filled,
    first_lane,
    load,
    store,
)
from wordsage.engine.search.legality import restrict
from wordsage.engine.search.queue import Queue, list_below, rearrange
from wordsage.engine.search.scan import NEVER
from wordsage.engine.search.state import (
    INFINITE,
    NORMAL,
    STACK_LIMIT,
    WORK,
    WORK_LIMIT,
    Job,
    Node,
    View,
)
from wordsage.engine.search.table import BOUND, SPLIT_BOUND, remember

CAPACITY = 12 * BATCH
_ROUNDS, _SLOTS, _LINKS = 3, 32 * BATCH, 2 * CAPACITY
# A ticket for each group under test. Fewer marks than `_LEVEL` are of no use to its guesses.
_COLUMN, _CODE, _SIZE, _KEY, _CHECK, _LEVEL, _PLACE, _COST, _TICKET = range(9)
# A link for each guess that waits for a ticket, with the cost that it has counted so far.
_GUESS, _AWAITED, _COUNTED, _LINK = range(4)


class _Waiting(NamedTuple):
    """Tickets with their rows as bits, links, a hash table of tickets, and how many of each."""

    tickets: Pointer
    rows: Pointer
    links: Pointer
    slots: Pointer
    held: Pointer


@bare
def can_sift(job: Job, view: View, node: Node) -> bool:
    whole = node.size == view.height and node.turns > 3
    return bool(whole and job.terms.uniform == 1 and job.terms.length <= 5)


@bare
def sieve_room(height: int, width: int) -> int:
    """Each group has two sets of rows and one of legal guesses, as bits, and some records."""
    each_group, each_row = height // 4 + width // 8 + 257, 2 * LANES
    return CAPACITY * each_group + each_row * height


@bare
def sift(
    job: Job, view: View, node: Node, columns: Pointer, count: int, betas: Pointer, bounds: Pointer
) -> None:
    """Raise the `bounds` of guesses towards their `betas`, and store those of their groups.

    Each round takes only as many of a guess's groups as promise to refute it.
    """
    top, counters, words = job.top[0], job.counters, (view.height + LANES - 1) // LANES
    waiting = _Waiting(
        allocate(job.top, CAPACITY * _TICKET, counters),
        allocate(job.top, CAPACITY * words, counters),
        allocate(job.top, _LINKS * _LINK, counters),
        allocate(job.top, _SLOTS, view.letters),
        allocate(job.top, 2, counters),
    )
    fill(waiting.slots, _SLOTS, 0)
    fill(waiting.held, 2, 0)
    for step in range(_ROUNDS * count):
        guess = step % count
        if bounds[guess] < betas[guess] and counters[WORK] <= counters[WORK_LIMIT]:
            beta, aim = betas[guess], betas[guess] + 1 + 4 * (step // count) ** 2
            bounds[guess] = _enter(job, view, node, waiting, guess, columns[guess], beta, aim)
        full = waiting.held[0] > CAPACITY - CODES or waiting.held[1] > _LINKS - CODES
        if full or guess == count - 1:
            if not _settle(job, view, node, waiting, bounds):
                break
            fill(waiting.slots, _SLOTS, 0)
            fill(waiting.held, 2, 0)
    job.top[0] = top


@bare
def sift_queue(
    job: Job, view: View, node: Node, queue: Queue, ceiling: int, beta: int, family_cost: int
) -> int:
    """Drop the guesses that the sieve refutes, and order the rest by what it has found.

    Returns the least bound of those dropped.
    """
    top, refuted, width = job.top[0], INFINITE, view.blocks * LANES
    if job.counters[STACK_LIMIT] - top < sieve_room(view.height, view.width) + 24 * width:
        return refuted
    columns = allocate(job.top, 3 * width, job.counters)
    betas, bounds = shifted(columns, width), shifted(columns, 2 * width)
    count = list_below(queue, ceiling, columns)
    fill(betas, count, beta)
    fill(bounds, count, 0)
    sift(job, view, node, columns, count if count > job.terms.patience else 0, betas, bounds)
    for i in range(count):
        if bounds[i] >= beta:
            refuted, queue.excess[columns[i]] = min(refuted, bounds[i]), NEVER
        else:
            # The family's cost is added to every excess, and the sieve may have counted it too.
            excess = min(bounds[i] - family_cost - (2 * node.weight - 1), node.weight - 1)
            queue.excess[columns[i]] = max(queue.excess[columns[i]], excess)
    rearrange(queue, ceiling)
    job.top[0] = top
    return refuted


@bare
def _enter(
    job: Job,
    view: View,
    node: Node,
    waiting: _Waiting,
    guess: int,
    column: int,
    beta: int,
    aim: int,
) -> int:
    """A guess's bound from what is known. Groups that promise to take it to `aim` get tickets."""
    top, words, most = job.top[0], (view.height + LANES - 1) // LANES, view.reach[0]
    codes, large = allocate(job.top, words * LANES, view.cells), allocate(job.top, CODES, job.top)
    marks, count = _tally(job, view, column, codes, large)
    bound = 3 * node.size - marks
    for i in range(count):
        bound += max((large[i] >> 8) + 1 - most, 0)
    record, rows = allocate(job.top, FIELDS, job.top), allocate(job.top, node.size, node.rows)
    first_link, promised = waiting.held[1], 0
    for i in range(count):
        if bound >= beta or (promised and bound + promised >= aim):
            break
        size, code = large[i] >> 8, large[i] & 255
        bits = shifted(waiting.rows, waiting.held[0] * words)
        for word in range(words):
            bits[word] = equal(load(codes, word * LANES), filled(codes, code))
        record[CODE], record[FIRST], record[SIZE] = code, 0, _list_rows(bits, words, rows)
        kind, cost, _ = look_up(job, view, node, column, Split(rows, record, node.legal), record)
        counted = _cost_with(size, most)
        cost = max(cost, counted)
        bound += cost - counted
        if kind < SPLIT_BOUND and bound < beta:
            link = shifted(waiting.links, waiting.held[1] * _LINK)
            link[_GUESS], link[_COUNTED] = guess, cost
            link[_AWAITED] = _ticket_for(waiting, column, record)
            waiting.tickets[link[_AWAITED] * _TICKET + _COST] = cost
            waiting.held[1] += 1
            promised += max(_cost_with(size, _likely_marks(size, most)) - cost, 1)
    _set_levels(waiting, first_link, aim - bound, most)
    job.top[0] = top
    return bound


@bare
def _cost_with(size: int, marks: int) -> int:
    return max(3 * size - marks, 2 * size - 1)


@bare
def _likely_marks(size: int, most: int) -> int:
    """Fitted on the classic lists. It decides what is tried, and no bound rests on it."""
    return 1 + 5 * size * most // (6 * (size + most))


@bare
def _tally(job: Job, view: View, column: int, codes: Pointer, large: Pointer) -> tuple[int, int]:
    """Copy out a guess's codes. Returns its marks and the number of its large groups, which are
    listed largest first, each as its size above a byte for its code."""
    sizes, cells = allocate(job.top, 256, view.own), shifted(view.cells, column)
    none = filled(sizes, 0)
    for first in range(0, 256, LANES):
        store(sizes, first, none)
    store(codes, (view.height - 1) // LANES * LANES, filled(codes, 255))
    for row in range(view.height):
        codes[row] = code = cells[row * view.width]
        sizes[code] += 1
    marks, count = sizes[3**job.terms.length - 1], 0
    # Smaller groups are cheaper to scan. This was fitted, like the prices elsewhere.
    small = filled(sizes, int(math.sqrt(view.height // 3 + 50)))
    for first in range(0, 256, LANES):
        marks += count_bits(below(none, load(sizes, first)))
        mask = below(small, load(sizes, first))
        while mask:
            code, at = first + first_lane(mask), count
            entry = sizes[code] << 8 | code
            while at and large[at - 1] < entry:
                large[at] = large[at - 1]
                at -= 1
            large[at], count, mask = entry, count + 1, mask & (mask - 1)
    job.counters[WORK] += 60 + view.height
    return marks, count


@bare
def _list_rows(bits: Pointer, words: int, rows: Pointer) -> int:
    size = 0
    for word in range(words):
        mask = bits[word]
        while mask:
            rows[size] = word * LANES + first_lane(mask)
            size, mask = size + 1, mask & (mask - 1)
    return size


@bare
def _ticket_for(waiting: _Waiting, column: int, record: Pointer) -> int:
    """The group's ticket. Guesses that are much alike make many of the same groups."""
    slot = record[KEY] & (_SLOTS - 1)
    while waiting.slots[slot]:
        ticket = shifted(waiting.tickets, (waiting.slots[slot] - 1) * _TICKET)
        if ticket[_KEY] == record[KEY] and ticket[_CHECK] == record[CHECK]:
            return int(waiting.slots[slot] - 1)
        slot = (slot + 1) & (_SLOTS - 1)
    ticket = shifted(waiting.tickets, waiting.held[0] * _TICKET)
    ticket[_COLUMN], ticket[_CODE], ticket[_SIZE] = column, record[CODE], record[SIZE]
    ticket[_KEY], ticket[_CHECK], ticket[_LEVEL] = record[KEY], record[CHECK], 255
    waiting.held[0] += 1
    waiting.slots[slot] = waiting.held[0]
    return int(waiting.held[0] - 1)


@bare
def _set_levels(waiting: _Waiting, first_link: int, slack: int, most: int) -> None:
    """Share out what one guess's groups promise beyond the slack, as marks that they may have."""
    level, step = 0, 128
    while step:
        gain = 0
        for at in range(first_link * _LINK, waiting.held[1] * _LINK, _LINK):
            size = waiting.tickets[waiting.links[at + _AWAITED] * _TICKET + _SIZE]
            marks = max(level + step, _likely_marks(size, most))
            gain += max(_cost_with(size, marks) - waiting.links[at + _COUNTED], 0)
        level, step = level + step * (gain >= slack), step // 2
    for at in range(first_link * _LINK, waiting.held[1] * _LINK, _LINK):
        ticket = shifted(waiting.tickets, waiting.links[at + _AWAITED] * _TICKET)
        ticket[_LEVEL] = min(ticket[_LEVEL], level, most - 1)


@bare
def _settle(job: Job, view: View, node: Node, waiting: _Waiting, bounds: Pointer) -> bool:
    """Bound the waiting groups, unless they are so few that scanning them costs less."""
    top, held, words = job.top[0], waiting.held[0], (view.height + LANES - 1) // LANES
    starts, scan_work = allocate(job.top, 257, job.top), 0
    fill(starts, 257, 0)
    for at in range(0, held * _TICKET, _TICKET):
        size = waiting.tickets[at + _SIZE]
        scan_work += size * min(size + 10, 120) // 10
        starts[waiting.tickets[at + _LEVEL] + 1] += 1
    if 5 * scan_work < job.terms.patience * ((held + BATCH - 1) // BATCH + 1) * (node.size + 150):
        job.top[0] = top
        return False

    # Groups of like level share a batch, which can then stop where no guess has that reach.
    for level in range(256):
        starts[level + 1] += starts[level]
    groups, rows = no_groups(job, view, held), allocate(job.top, node.size, node.rows)
    for number in range(held):
        ticket = shifted(waiting.tickets, number * _TICKET)
        place = ticket[_PLACE] = starts[ticket[_LEVEL]]
        starts[ticket[_LEVEL]] += 1
        _list_rows(shifted(waiting.rows, number * words), words, rows)
        enrol(view, groups, place, rows, ticket[_SIZE], ticket[_LEVEL])
        if job.terms.mode != NORMAL:
            legal = shifted(groups.legal, place * view.blocks)
            restrict(job, view, node, ticket[_COLUMN], ticket[_CODE], legal)
        job.counters[WORK] += 50 + ticket[_SIZE]
    count_marks(job, view, node, groups, held)

    finished = job.counters[WORK] <= job.counters[WORK_LIMIT]
    for at in range(0, held * _TICKET if finished else 0, _TICKET):
        ticket = shifted(waiting.tickets, at)
        found, unseen = groups.marks[ticket[_PLACE]], groups.levels[ticket[_PLACE] // BATCH]
        ticket[_COST] = max(ticket[_COST], _cost_with(ticket[_SIZE], max(found, unseen)))
        kind = SPLIT_BOUND if found >= unseen else BOUND
        remember(job, ticket[_KEY], ticket[_CHECK], ticket[_SIZE], kind, ticket[_COST], 0)
    for at in range(0, waiting.held[1] * _LINK if finished else 0, _LINK):
        cost = waiting.tickets[waiting.links[at + _AWAITED] * _TICKET + _COST]
        bounds[waiting.links[at + _GUESS]] += max(cost - waiting.links[at + _COUNTED], 0)
    job.top[0] = top
    return bool(finished)
