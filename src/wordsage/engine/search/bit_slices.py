"""Count the marks that every guess gets from each of thousands of groups.

Each answer has a bit for each of 512 groups that it belongs to. ORing those bits by marks shows in
which groups each mark of a guess occurs, so one pass over the table serves 512 groups, however
large. Counts are held a bit plane at a time. Codes must fit in a byte.
"""

from typing import NamedTuple

from wordsage.engine.inlining import bare
from wordsage.engine.memory import (
    Pointer,
    address_of,
    allocate,
    as_uint8,
    as_uint32,
    prefetch,
    shifted,
)
from wordsage.engine.search.arithmetic import fill
from wordsage.engine.search.lanes import (
    LANES,
    Lanes,
    both,
    choose,
    differ,
    either,
    filled,
    first_lane,
    load,
    no_codes,
    store,
    with_codes,
)
from wordsage.engine.search.state import NORMAL, WORK, WORK_LIMIT, Job, Node, View

BATCH, CODES = 8 * LANES, 3**5
_SIDE_BY_SIDE, _AHEAD, _PLANES = 4, 3, 8
_SIDE = (CODES + 1) * LANES
# Neighbouring words often get the same marks, and each would wait for the last one's store. So
# rows are shuffled, by a prime above any number of them.
_SHUFFLE = 15_485_863


class Groups(NamedTuple):
    """`members` has, batch by batch, a vector for each row of the view with a bit for each group,
    in the order `places`. `legal` has each group's masks of legal guesses, and `marks` receives
    its count. A batch passes over the guesses that can reach no more marks than its `levels`, which
    then receive the most that those can reach."""

    members: Pointer
    places: Pointer
    legal: Pointer
    marks: Pointer
    levels: Pointer


@bare
def no_groups(job: Job, view: View, room: int) -> Groups:
    batches, byte = (room + BATCH - 1) // BATCH, job.zero_bytes_by_column
    groups = Groups(
        allocate(job.top, batches * view.height * LANES, byte),
        allocate(job.top, view.height, view.own),
        allocate(job.top, room * view.blocks if job.terms.mode != NORMAL else 0, job.top),
        allocate(job.top, room, job.top),
        allocate(job.top, batches, job.top),
    )
    fill(groups.members, batches * view.height * LANES, 0)
    fill(groups.levels, batches, CODES)
    for row in range(view.height):
        groups.places[row] = row * _SHUFFLE % view.height * LANES
    return groups


@bare
def enrol(view: View, groups: Groups, group: int, rows: Pointer, size: int, level: int) -> None:
    """Make `rows` the members of a group. Later groups must have no lower levels."""
    members = shifted(groups.members, group // BATCH * view.height * LANES + group % BATCH // 8)
    for i in range(size):
        members[groups.places[rows[i]]] |= 1 << group % 8
    groups.levels[group // BATCH] = min(groups.levels[group // BATCH], level)


@bare
def count_marks(job: Job, view: View, node: Node, groups: Groups, held: int) -> None:
    """For each group, find the most marks that a legal guess gets, plus one for a candidate.

    Past the work limit it gives up, and the counts mean nothing.
    """
    top, byte, size = job.top[0], job.zero_bytes_by_column, view.height
    batches = (held + BATCH - 1) // BATCH
    # For each of a few guesses and each code, the groups in which the code occurs.
    occurs = allocate(job.top, _SIDE_BY_SIDE * _SIDE, byte)
    used = allocate(job.top, _SIDE_BY_SIDE * 256, view.letters)
    cells = allocate(job.top, (size + _AHEAD) * LANES, byte)
    codes, seen = as_uint32(address_of(cells)), allocate(job.top, 32 * LANES, byte)
    most = allocate(job.top, batches * _PLANES * LANES, byte)
    allowed = allocate(job.top, batches * LANES * LANES, byte)
    fill(occurs, _SIDE_BY_SIDE * _SIDE, 0)
    fill(most, batches * _PLANES * LANES, 0)
    won = (3**job.terms.length - 1) * LANES

    for first in range(0, view.blocks * LANES, _SIDE_BY_SIDE):
        block, lane = first // LANES, first % LANES
        while batches and groups.levels[batches - 1] >= view.reach[block]:
            batches -= 1
            groups.levels[batches] = view.reach[block]
        if batches == 0 or job.counters[WORK] > job.counters[WORK_LIMIT]:
            break
        if lane == 0 and job.terms.mode != NORMAL:
            _transpose_legal(job, view, groups, min(held, batches * BATCH), block, allowed)
        if lane == 0:
            _copy_block(view, groups, first, cells, seen)
            job.counters[WORK] += 20 * (batches + 1) * (size + 100)
        if node.legal[block] >> lane & ((1 << _SIDE_BY_SIDE) - 1) == 0:
            continue
        _list_used(seen, lane, used)
        for batch in range(batches):
            members = shifted(groups.members, batch * size * LANES)
            _scatter(members, shifted(codes, lane // 4), size, occurs)
            for side in range(_SIDE_BY_SIDE):
                eligible = filled(byte, 255 * (node.legal[block] >> (lane + side) & 1))
                if job.terms.mode != NORMAL:
                    eligible = load(allowed, (batch * LANES + lane + side) * LANES)
                counts = _add_up(shifted(occurs, side * _SIDE), shifted(used, side * 256), won)
                _keep_greater(counts, eligible, shifted(most, batch * _PLANES * LANES))
    fill(groups.levels, batches, 0)
    for group in range(held):
        at, marks = group // BATCH * _PLANES * LANES + group % BATCH // 8, 0
        for plane in range(_PLANES):
            marks |= (most[at + plane * LANES] >> (group % 8) & 1) << plane
        groups.marks[group] = marks
    job.top[0] = top


@bare
def _copy_block(view: View, groups: Groups, first: int, cells: Pointer, seen: Pointer) -> None:
    """Copy out the codes of 64 guesses, and the set of codes of each, eight to a vector."""
    source, sets = as_uint8(address_of(shifted(view.cells, first))), no_codes()
    for row in range(view.height):
        prefetch(source, (row + 8) * view.width)
        codes = load(source, row * view.width)
        store(cells, groups.places[row], codes)
        sets = with_codes(sets, codes)
    for plane in range(len(sets)):
        store(seen, plane * LANES, sets[plane])
    store(seen, len(sets) * LANES, filled(seen, 0))


@bare
def _list_used(seen: Pointer, lane: int, used: Pointer) -> None:
    """For a few guesses, list the places in `occurs` of their codes.

    A list starts with its end, and is padded to eights with a place that stays empty.
    """
    for side in range(_SIDE_BY_SIDE):
        places, end = shifted(used, side * 256), 1
        for first in range(0, 256, LANES):
            mask = 0
            for i in range(8):
                mask |= seen[first * 8 + i * LANES + lane + side] << 8 * i
            while mask:
                places[end] = (first + first_lane(mask)) * LANES
                end, mask = end + 1, mask & (mask - 1)
        places[0] = end
        for i in range(end, end + 7):
            places[i] = CODES * LANES


@bare
def _scatter(members: Pointer, codes: Pointer, size: int, occurs: Pointer) -> None:
    """OR each row's groups into the places of its four codes, which are the bytes of one word.

    The codes are read ahead, or every load would wait to learn where the last store goes.
    """
    now, soon, later = codes[0], codes[LANES // 4], codes[LANES // 2]
    for i in range(size):
        member, four = load(members, i * LANES), now
        now, soon, later = soon, later, codes[(i + _AHEAD) * LANES // 4]
        for side in range(_SIDE_BY_SIDE):
            at = side * _SIDE + (four >> 8 * side & 255) * LANES
            store(occurs, at, either(load(occurs, at), member))


@bare
def _add_up(occurs: Pointer, places: Pointer, won: int) -> tuple[Lanes, ...]:
    """Count, in bit planes, the vectors of `occurs` at the listed places, and clear them.

    The win counts twice, since a candidate saves a guess.
    """
    p0 = load(occurs, won)
    p1 = p2 = p3 = p4 = p5 = p6 = p7 = filled(occurs, 0)
    for i in range(1, places[0], 8):
        p0, a = _add(p0, _take(occurs, places[i]), _take(occurs, places[i + 1]))
        p0, b = _add(p0, _take(occurs, places[i + 2]), _take(occurs, places[i + 3]))
        p1, fours = _add(p1, a, b)
        p0, a = _add(p0, _take(occurs, places[i + 4]), _take(occurs, places[i + 5]))
        p0, b = _add(p0, _take(occurs, places[i + 6]), _take(occurs, places[i + 7]))
        p1, more_fours = _add(p1, a, b)
        p2, carry = _add(p2, fours, more_fours)
        p3, carry = differ(p3, carry), both(p3, carry)
        p4, carry = differ(p4, carry), both(p4, carry)
        p5, carry = differ(p5, carry), both(p5, carry)
        p6, p7 = differ(p6, carry), either(p7, both(p6, carry))
    return p0, p1, p2, p3, p4, p5, p6, p7


@bare
def _take(occurs: Pointer, place: int) -> Lanes:
    found = load(occurs, place)
    store(occurs, place, filled(occurs, 0))
    return found


@bare
def _add(a: Lanes, b: Lanes, c: Lanes) -> tuple[Lanes, Lanes]:
    """The low and the high bit of a + b + c."""
    return differ(differ(a, b), c), either(both(a, b), both(differ(a, b), c))


@bare
def _keep_greater(counts: tuple[Lanes, ...], eligible: Lanes, most: Pointer) -> None:
    greater = filled(most, 0)
    for plane in range(_PLANES):
        unlike = differ(counts[plane], load(most, plane * LANES))
        greater = differ(greater, both(unlike, differ(greater, counts[plane])))
    greater = both(greater, eligible)
    for plane in range(_PLANES):
        old = load(most, plane * LANES)
        store(most, plane * LANES, differ(old, both(differ(counts[plane], old), greater)))


@bare
def _transpose_legal(
    job: Job, view: View, groups: Groups, held: int, block: int, allowed: Pointer
) -> None:
    """For each guess of a block, a vector in each batch of the groups where it is legal."""
    top = job.top[0]
    eight = allocate(job.top, LANES, allowed)
    for first in range(0, held, 8):
        bits = filled(allowed, 0)
        for group in range(first, min(first + 8, held)):
            legal = groups.legal[group * view.blocks + block]
            bits = choose(legal, either(bits, filled(allowed, 1 << (group & 7))), bits)
        store(eight, 0, bits)
        target = shifted(allowed, first // BATCH * LANES * LANES + first % BATCH // 8)
        for lane in range(LANES):
            target[lane * LANES] = eight[lane]
    job.top[0] = top
