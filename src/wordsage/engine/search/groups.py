"""The groups into which a guess splits a position, each with a lower bound on its cost."""

from typing import NamedTuple

import numpy as np

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Pointer, allocate, shifted
from wordsage.engine.search.arithmetic import logarithm
from wordsage.engine.search.lanes import LANES
from wordsage.engine.search.legality import restrict, rule_keys
from wordsage.engine.search.scan import least_candidate_excess, scan
from wordsage.engine.search.state import INFINITE, NORMAL, UNLIMITED, WORK, Job, Node, View
from wordsage.engine.search.table import BOUND, EXACT, SPLIT_BOUND, recall, remember, scramble

# A record for each group of three words or more, with these fields.
CODE, SIZE, WEIGHT, FIRST, COST, LOST, KIND, KEY, CHECK, FIELDS = range(10)
# Up to this size a candidate is likely to be best, and is tried before any scan.
_FEW = 12
_MANY, _BOUNDLESS = 30, 1000


class Split(NamedTuple):
    """Room for one guess's groups: their rows, their records, and one group's legal guesses."""

    rows: Pointer
    records: Pointer
    legal: Pointer


@bare
def make_room(job: Job, view: View, node: Node) -> Split:
    return Split(
        allocate(job.top, node.size, node.rows),
        allocate(job.top, (node.size + 1) * FIELDS, job.counters),
        allocate(job.top, view.blocks, node.legal),
    )


@bare
def forfeit(job: Job, weight: int) -> int:
    """The penalty for failing to find this weight of answers in time."""
    return min(weight, job.terms.max_lost) * job.terms.penalty


@bare
def bound_from_excess(job: Job, node: Node, heaviest: int, excess: int) -> int:
    """The least that a guess with this excess can cost."""
    lost = 0
    if node.turns == 1:
        lost = node.weight - heaviest
    elif node.turns == 2:
        lost = max(excess - heaviest, 0)
    return min(2 * node.weight - heaviest + excess + forfeit(job, lost), INFINITE)


@bare
def excess_ceiling(job: Job, node: Node, heaviest: int, beta: int) -> int:
    """The least excess at which a guess is sure to cost `beta`, or tells nothing."""
    room = beta - (2 * node.weight - heaviest)
    if node.turns == 1:
        room -= forfeit(job, node.weight - heaviest)
    elif node.turns == 2 and room > heaviest:
        room = heaviest + 1 + (room - heaviest - 1) // (job.terms.penalty + 1)
    return max(min(room, node.weight), 0)


@bare
def split_by(job: Job, view: View, node: Node, column: int, split: Split) -> tuple[int, int, int]:
    """Split the node by a guess. Returns the number of records, a bound on the guess's cost, and
    the weight that is lost outside the recorded groups. Groups of one and two are exact."""
    records, index_of = split.records, job.zeros_by_code
    cells, count = shifted(view.cells, column), 0
    top = job.top[0]
    homes = allocate(job.top, node.size, node.rows)
    for i in range(node.size):
        row = node.rows[i]
        code = cells[row * view.width]
        # The spare record after the last is always ready, so that this loop needs no branch.
        spare = count * FIELDS
        records[spare + CODE], records[spare + COST] = code, view.weights[row]
        records[spare + SIZE] = records[spare + WEIGHT] = 0
        known = index_of[code]
        count += known == 0
        index = known if known else count
        index_of[code] = index
        homes[i] = home = (index - 1) * FIELDS
        records[home + SIZE] += 1
        records[home + WEIGHT] += view.weights[row]
    first = 0
    for home in range(0, count * FIELDS, FIELDS):
        index_of[records[home + CODE]] = 0
        first += records[home + SIZE]
        records[home + FIRST] = first
    for i in range(node.size - 1, -1, -1):
        records[homes[i] + FIRST] -= 1
        split.rows[records[homes[i] + FIRST]] = node.rows[i]
    job.top[0] = top

    won, cost, lost, certain, kept = 3**job.terms.length - 1, node.weight, 0, 0, 0
    for home in range(0, count * FIELDS, FIELDS):
        if records[home + CODE] == won:
            continue
        weight, heaviest = records[home + WEIGHT], records[home + COST]
        floor = 2 * weight - heaviest
        cost += floor
        late = weight - heaviest if node.turns == 2 else 0
        if node.turns == 1:
            lost += weight
        certain += late
        if records[home + SIZE] <= 2 or (job.terms.lenient and node.turns <= 2):
            lost += late
        else:
            at = kept * FIELDS
            for field in range(COST):
                records[at + field] = records[home + field]
            records[at + COST], records[at + LOST] = floor + forfeit(job, late), late
            kept += 1
    job.counters[WORK] += 30 + 3 * node.size
    return kept, cost + forfeit(job, certain if node.turns == 2 else lost), lost


@bare
def group_node(
    job: Job, view: View, node: Node, column: int, split: Split, record: Pointer
) -> Node:
    """The position that a recorded group is. It borrows the split's mask of legal guesses."""
    legal = node.legal
    if job.terms.mode != NORMAL:
        legal = split.legal
        restrict(job, view, node, column, record[CODE], legal)
    key, check = rule_keys(job, view, node, column, record[CODE])
    rows = shifted(split.rows, record[FIRST])
    return Node(rows, record[SIZE], record[WEIGHT], legal, key, check, _turns(node, record[SIZE]))


@bare
def _turns(node: Node, size: int) -> int:
    """The turns left for a group. With as many turns as words, no sensible play runs out."""
    return UNLIMITED if node.turns == 1 or node.turns > size else node.turns - 1


@bare
def raise_bounds(
    job: Job, view: View, node: Node, column: int, split: Split, count: int, slack: int
) -> int:
    """Raise the groups' bounds cheaply, largest first, until they have risen by `slack`.

    Returns how far they rose. If that is less, the records are left largest first.
    """
    raised = 0
    for done in range(count):
        record = shifted(split.records, done * FIELDS)
        bring_largest_first(record, count - done)
        enough = record[COST] + slack - raised
        kind, cost, lost = look_up(job, view, node, column, split, record)
        # With no cost to beat yet, a large group is about to be searched, which scans it anyway.
        roomy = record[SIZE] >= _MANY and node.turns > 4 and slack >= _BOUNDLESS * record[WEIGHT]
        if kind < SPLIT_BOUND and cost < enough and not roomy:
            group = group_node(job, view, node, column, split, record)
            kind, cost = best_split_bound(job, view, group, enough)
            remember(job, record[KEY], record[CHECK], record[SIZE], kind, cost, lost)
        raised += max(cost - record[COST], 0)
        record[COST], record[LOST], record[KIND] = max(cost, record[COST]), lost, kind
        if raised >= slack:
            break
    return raised


@bare
def look_up(
    job: Job, view: View, node: Node, column: int, split: Split, record: Pointer
) -> tuple[int, int, int]:
    """Name a group in its record, and recall what the table knows of it."""
    key, check = rule_keys(job, view, node, column, record[CODE])
    salt = _turns(node, record[SIZE]) * 65536 + job.terms.beam + (1 << 50)
    key, check = key + scramble(-salt), check + scramble(salt)
    for i in range(record[FIRST], record[FIRST] + record[SIZE]):
        key += view.keys[2 * split.rows[i]]
        check += view.keys[2 * split.rows[i] + 1]
    record[KEY], record[CHECK] = key, check
    job.counters[WORK] += 100 + record[SIZE]
    return recall(job, key, check)


@bare
def bring_largest_first(records: Pointer, count: int) -> None:
    largest = 0
    for at in range(FIELDS, count * FIELDS, FIELDS):
        largest = at if records[at + WEIGHT] > records[largest + WEIGHT] else largest
    for field in range(KIND):
        records[field], records[largest + field] = records[largest + field], records[field]


@bare
def best_split_bound(job: Job, view: View, node: Node, enough: int) -> tuple[int, int]:
    """The kind and value of the least bound of any guess. It need not go beyond `enough`."""
    heaviest = view.weights[node.rows[0]]
    ceiling = excess = excess_ceiling(job, node, heaviest, enough)
    lowest = 0
    if node.size <= _FEW:
        excess = least_candidate_excess(job, view, node)
        lowest = min(excess, heaviest)
    if excess > lowest and ceiling > lowest:
        top = job.top[0]
        lanes = allocate(job.top, LANES, job.zeros_by_column)
        excess = scan(job, view, node, min(excess, ceiling), lowest, lanes, job.counters)
        job.top[0] = top
    elif excess > lowest:
        excess = lowest
    kind = SPLIT_BOUND if excess < ceiling else BOUND
    # No collision, or one between equals, leaves nothing to search.
    if kind == SPLIT_BOUND and node.turns > 1 + excess and excess <= job.terms.uniform:
        kind = EXACT
    return kind, bound_from_excess(job, node, heaviest, excess)


@bare
def estimate(job: Job, view: View, node: Node, column: int, split: Split) -> int:
    """A number that grows with what a guess is likely to cost. It prunes nothing in a proof."""
    count, bound, _ = split_by(job, view, node, column, split)
    beyond = 0.0
    for at in range(0, count * FIELDS, FIELDS):
        weight = split.records[at + WEIGHT]
        words = weight / view.weights[split.rows[split.records[at + FIRST]]]
        # Fitted to exact costs on the classic lists.
        beyond += 0.2 * weight * logarithm(0.8 + 0.2 * words)
    job.counters[WORK] += 8 * count
    # Positive floats are ordered as their bits are.
    return int(np.float64(bound + beyond).view(np.int64))
