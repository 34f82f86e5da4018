"""Break a claim, that a position costs at least so much, into claims about its groups.

The checker knows none of the search's rules: it tries every guess, and gives a group its floor or
its claim. So the search is only asked which claims are true. A claim that the best single split
proves is *plain*: it needs no further ones, and so is preferred.
"""

from typing import NamedTuple

import numpy as np

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Pointer, allocate, as_int32, as_int64, shifted
from wordsage.engine.search.arithmetic import fill
from wordsage.engine.search.compaction import compact, compaction_price
from wordsage.engine.search.cores import find_core, with_rows
from wordsage.engine.search.groups import (
    CHECK,
    CODE,
    COST,
    FIELDS,
    KEY,
    SIZE,
    Split,
    best_split_bound,
    bring_largest_first,
    excess_ceiling,
    group_node,
    look_up,
    make_room,
    split_by,
)
from wordsage.engine.search.lanes import LANES
from wordsage.engine.search.legality import restrict, rule_keys
from wordsage.engine.search.question import Question
from wordsage.engine.search.queue import Queue, arrange
from wordsage.engine.search.scan import scan
from wordsage.engine.search.sheet import Sheet, allow_first, job_for
from wordsage.engine.search.sieve import can_sift, sift, sift_queue
from wordsage.engine.search.solver import ANY_GUESS, solve
from wordsage.engine.search.state import (
    INFINITE,
    NORMAL,
    UNLIMITED,
    WORK,
    WORK_LIMIT,
    Job,
    Node,
    View,
)
from wordsage.engine.search.table import (
    BOUND,
    SPLIT_BOUND,
    WORDS_PER_BUCKET,
    recall,
    remember,
    scramble,
)

# A task is a claim and the columns to try on it. Then comes the address of the root's core, or 0,
# and for each clue on the way to the claim a column, a code and such an address.
# `FROM` advances as the columns are done, and becomes `STUCK` at one that does better.
CLAIM, LEAST, FROM, UNTIL, PATH = range(5)
STEP = 3
STUCK = -1
# What is written for each new claim. Two have the same `NAME` words if they are of one position.
PARENT, GUESS, MARKS, CLAIMED, PLAIN, NAME, SECOND_NAME, ROW = range(8)
# For each group of a guess: its bound as it is claimed so far, as it is plain, and as it is wanted;
# how much more the search allows; and the kind of its plain bound.
_HAD, _PLAIN, _WANTED, _SPARE, _KIND, _NOTE = range(6)


class _Desk(NamedTuple):
    """Three jobs with a table each: of the search, of plain bounds alone, and of claims made."""

    deep: Job
    plain: Job
    made: Job
    sheet: Sheet
    depth: int
    out: Pointer
    written: Pointer


@bare
def break_claims(block: Pointer, q: Question, sheet: Sheet) -> int:
    """Work through the tasks until they are done or `top` claims are written. Returns how many."""
    buckets, table = q.buckets // 3, as_int64(q.table)
    deep = job_for(block, q, sheet, table, buckets)
    plain = job_for(block, q, sheet, shifted(table, buckets * WORDS_PER_BUCKET), buckets)
    made = job_for(block, q, sheet, shifted(table, 2 * buckets * WORDS_PER_BUCKET), buckets)
    written = allocate(deep.top, 1, block)
    written[0] = 0
    desk = _Desk(deep, plain, made, sheet, q.depth, as_int64(q.out), written)
    every, top = _with_every_guess(deep, sheet), deep.top[0]
    for i in range(q.batch_size):
        task = shifted(as_int64(q.batch), i * (PATH + 1 + STEP * q.depth))
        if written[0] < q.top and 0 <= task[FROM] < task[UNTIL]:
            _break(desk, every, _node_of(desk, every, q, task), task, q.top)
        deep.top[0] = top
    return int(written[0])


@bare
def _with_every_guess(job: Job, sheet: Sheet) -> View:
    """The sheet's view leaves out the redundant guesses, which the checker does not."""
    v, blocks = sheet.marks, (sheet.guess_count + LANES - 1) // LANES
    reach = allocate(job.top, blocks, v.reach)
    fill(reach, blocks, sheet.root.weight)
    return View(
        v.cells, v.height, v.width, blocks, v.weights, v.keys, v.own, v.letters, v.atoms, reach
    )


@bare
def _node_of(desk: _Desk, every: View, q: Question, task: Pointer) -> Node:
    job, root = desk.deep, desk.sheet.root
    rows, legal = allocate(job.top, root.size, root.rows), allocate(job.top, every.blocks, job.top)
    allow_first(legal, q.guess_count)
    node = Node(root.rows, root.size, root.weight, legal, 0, 0, root.turns)
    for step in range(q.depth + 1):
        clue = shifted(task, PATH + STEP * step)
        if clue[0]:
            core = as_int32(clue[0])
            if core[0] == 0:
                find_core(job, desk.sheet.marks, node, core)
            if core[0] > 0:
                node = with_rows(every, node, shifted(core, 1), int(np.int64(core[0])))
        if step == q.depth:
            break
        column, code, size, weight = clue[1], clue[2], 0, 0
        for i in range(node.size):
            row = node.rows[i]
            if every.cells[row * every.width + column] == code:
                rows[size] = row
                size, weight = size + 1, weight + every.weights[row]
        if job.terms.mode != NORMAL:
            restrict(job, every, node, column, code, legal)
        key, check = rule_keys(job, every, node, column, code)
        turns = q.turns - step - 1
        node = Node(rows, size, weight, legal, key, check, turns if turns < size else UNLIMITED)
    return node


@bare
def _break(desk: _Desk, every: View, node: Node, task: Pointer, room: int) -> None:
    job, beta = desk.deep, task[LEAST]
    excess = allocate(job.top, every.blocks * LANES, job.zeros_by_column)
    lows, ceiling = allocate(job.top, every.blocks, job.top), _ceiling(job, every, node, beta)
    tried, count = allocate(job.top, every.blocks, job.top), 0
    for block in range(every.blocks):
        wanted = task[FROM] < (block + 1) * LANES and block * LANES < task[UNTIL]
        tried[block] = node.legal[block] if wanted else 0
    part = Node(node.rows, node.size, node.weight, tried, 0, 0, node.turns)
    scan(job, every, part, ceiling, -1, excess, lows)
    columns = allocate(job.top, every.blocks * LANES + 1, job.top)
    for column in range(task[FROM], task[UNTIL]):
        columns[count] = column
        count += lows[column // LANES] < ceiling and excess[column] < ceiling
    most = _sift(desk.plain, desk.sheet.marks, node, columns, count, beta)
    split = make_room(job, desk.sheet.marks, node)
    notes = allocate(job.top, (node.size + 1) * _NOTE, job.top)
    for i in range(count):
        task[FROM] = columns[i]
        if desk.written[0] >= room:
            return
        refuted = _refute(desk, node, task, columns[i], most, split, notes)
        if not refuted or job.counters[WORK] > job.counters[WORK_LIMIT]:
            task[FROM] = STUCK
            return
    task[FROM] = task[UNTIL]


@bare
def _ceiling(job: Job, view: View, node: Node, beta: int) -> int:
    return excess_ceiling(job, node, view.weights[node.rows[0]], beta)


@bare
def _sift(job: Job, view: View, node: Node, columns: Pointer, count: int, beta: int) -> int:
    """Work out plain bounds in bulk. Returns the most marks that a guess gets, if that is known."""
    top, most = job.top[0], INFINITE
    if count <= 2 * job.terms.patience or beta >= INFINITE:
        return most
    if can_sift(job, view, node):
        betas, bounds = allocate(job.top, count, job.top), allocate(job.top, count, job.top)
        fill(betas, count, beta)
        fill(bounds, count, 0)
        sift(job, view, node, columns, count, betas, bounds)
        most = view.reach[0]
    elif node.size >= 30 and job.terms.uniform and compaction_price(job, view, node) >= 0:
        small, same = compact(job, view, node)
        if can_sift(job, small, same):
            excess = allocate(job.top, small.blocks * LANES, job.zeros_by_column)
            queue = Queue(excess, allocate(job.top, small.blocks, job.top), small.blocks)
            ceiling, most = _ceiling(job, small, same, beta), small.reach[0]
            scan(job, small, same, ceiling, -1, queue.excess, queue.heap)
            arrange(queue)
            sift_queue(job, small, same, queue, ceiling, beta, 0)
    job.top[0] = top
    return most


@bare
def _refute(
    desk: _Desk, node: Node, task: Pointer, column: int, most: int, split: Split, notes: Pointer
) -> bool:
    """Claim enough of a guess's groups, largest first, to take it to the task's bound."""
    view, beta = desk.sheet.marks, task[LEAST]
    count, cost, _ = split_by(desk.deep, view, node, column, split)
    seen = 0
    while seen < count and cost < beta:
        record, note = shifted(split.records, seen * FIELDS), shifted(notes, seen * _NOTE)
        bring_largest_first(record, count - seen)
        note[_KIND], plain, _ = look_up(desk.plain, view, node, column, split, record)
        had = recall(desk.made, record[KEY] + scramble(desk.depth), record[CHECK])[1]
        note[_HAD] = note[_WANTED] = max(had, record[COST])
        note[_PLAIN], note[_SPARE] = max(plain, 3 * record[SIZE] - most), 0
        cost += note[_HAD] - record[COST] + _want(note, note[_PLAIN])
        seen += 1
    for i in range(seen):
        record, note = shifted(split.records, i * FIELDS), shifted(notes, i * _NOTE)
        if cost < beta and note[_KIND] < SPLIT_BOUND:
            group = group_node(desk.plain, view, node, column, split, record)
            kind, plain = best_split_bound(desk.plain, view, group, INFINITE)
            remember(desk.plain, record[KEY], record[CHECK], group.size, kind, plain, 0)
            note[_PLAIN] = max(note[_PLAIN], plain)
            cost += _want(note, plain)
    if cost < beta:
        cost += _go_deep(desk, node, column, split, notes, count, beta, cost)
    for i in range(seen - 1, -1, -1):
        record, note = shifted(split.records, i * FIELDS), shifted(notes, i * _NOTE)
        if cost - (note[_WANTED] - note[_HAD]) >= beta:
            cost -= note[_WANTED] - note[_HAD]
        elif cost >= beta and note[_WANTED] > note[_HAD]:
            _write(desk, task[CLAIM], column, record, note)
    return bool(cost >= beta)


@bare
def _want(note: Pointer, bound: int) -> int:
    """Raise what is wanted of a group to `bound`, and return the gain."""
    gain = max(bound - note[_WANTED], 0)
    note[_WANTED] += gain
    return int(gain)


@bare
def _go_deep(
    desk: _Desk,
    node: Node,
    column: int,
    split: Split,
    notes: Pointer,
    count: int,
    beta: int,
    cost: int,
) -> int:
    """Ask the search what more the groups cost, and want enough of that. Returns the gain."""
    job, view, short = desk.deep, desk.sheet.marks, beta - cost
    # Look in the table; then search the guess; and if the table has forgotten, each group.
    for attempt in range(count + 2):
        if attempt == 1:
            solve(job, view, node, 0, beta, column)
        gain = 0
        for i in range(count):
            record, note = shifted(split.records, i * FIELDS), shifted(notes, i * _NOTE)
            found = look_up(job, view, node, column, split, record)[1]
            if attempt - 2 == count - 1 - i:
                group = group_node(job, view, node, column, split, record)
                enough = INFINITE if beta >= INFINITE else note[_WANTED] + short
                found = solve(job, view, group, 0, enough, ANY_GUESS)[0]
            note[_SPARE] = max(note[_SPARE], found - note[_WANTED])
            gain = min(gain + note[_SPARE], INFINITE)
        if gain >= short:
            break
    if beta < INFINITE:
        return _share_evenly(notes, count, short)
    for i in range(count - 1, -1, -1):
        note = shifted(notes, i * _NOTE)
        if note[_WANTED] + note[_SPARE] >= INFINITE:
            return _want(note, INFINITE)
    return 0


@bare
def _share_evenly(notes: Pointer, count: int, short: int) -> int:
    """Take `short` from what the groups can spare. Weak claims have short proofs."""
    left = short
    while left:
        givers = 0
        for at in range(_SPARE, count * _NOTE, _NOTE):
            givers += notes[at] > 0
        if givers == 0:
            break
        each = max(left // givers, 1)
        for i in range(count):
            note = shifted(notes, i * _NOTE)
            share = min(each, note[_SPARE], left)
            note[_WANTED], note[_SPARE], left = (
                note[_WANTED] + share,
                note[_SPARE] - share,
                left - share,
            )
    return short - left


@bare
def _write(desk: _Desk, parent: int, column: int, record: Pointer, note: Pointer) -> None:
    row, name = shifted(desk.out, desk.written[0] * ROW), record[KEY] + scramble(desk.depth)
    row[PARENT], row[GUESS], row[MARKS] = parent, desk.sheet.guess_in[column], record[CODE]
    row[CLAIMED], row[PLAIN] = note[_WANTED], note[_WANTED] <= note[_PLAIN]
    row[NAME], row[SECOND_NAME] = name, record[CHECK]
    remember(desk.made, name, record[CHECK], record[SIZE], BOUND, note[_WANTED], 0)
    desk.written[0] += 1
