"""Rank guesses on one thread, for advice. `ranking.py` does it on many, for proofs."""

from typing import NamedTuple

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Pointer, allocate, shifted
from wordsage.engine.search.arithmetic import sort_by
from wordsage.engine.search.groups import estimate, make_room
from wordsage.engine.search.sheet import USEFUL, Sheet, worth_sifting
from wordsage.engine.search.sieve import sift
from wordsage.engine.search.solver import solve
from wordsage.engine.search.state import INFINITE, TO_TRY, TRIED, WORK, WORK_LIMIT, Job

# A record for each leader, with these fields.
GUESS, COST, LOST, EXACT, RECORD = range(5)
# Estimates order the guesses better than bounds do, but cost too much to make for all.
ESTIMATED = 200
# Guesses searched beyond the leaders before the rest are sifted against them.
SEARCHED_FIRST = 4
LEAST_SIFTED, MOST_SIFTED = 128, 768


class Leaders(NamedTuple):
    """The `top` best guesses so far, best first. There are `held[0]` of them."""

    records: Pointer
    held: Pointer
    top: int


@bare
def no_leaders(job: Job, top: int) -> Leaders:
    held = allocate(job.top, 1, job.counters)
    held[0] = 0
    return Leaders(allocate(job.top, (top + 1) * RECORD, job.counters), held, top)


@bare
def place_among(leaders: Leaders, guess: int) -> int:
    """Where a guess stands, which is after the last if it is no leader."""
    place = 0
    while place < leaders.held[0] and leaders.records[place * RECORD + GUESS] != guess:
        place += 1
    return place


@bare
def enter(sheet: Sheet, leaders: Leaders, record: Pointer) -> None:
    """Every cost is that of a real way to play, so the least one known for a guess stands."""
    records, at = leaders.records, place_among(leaders, record[GUESS]) * RECORD
    if at == leaders.held[0] * RECORD:
        leaders.held[0] = min(leaders.held[0] + 1, leaders.top)
    elif records[at + COST] <= record[COST]:
        return
    standing = record[COST], sheet.tie_rank[record[GUESS]]
    while at and (records[at - RECORD + COST], sheet.tie_rank[records[at - RECORD]]) > standing:
        at -= RECORD
        for field in range(RECORD):
            records[at + RECORD + field] = records[at + field]
    for field in range(RECORD):
        records[at + field] = record[field]


@bare
def enter_all(sheet: Sheet, leaders: Leaders, others: Leaders) -> None:
    for place in range(others.held[0]):
        enter(sheet, leaders, shifted(others.records, place * RECORD))


@bare
def promising_first(job: Job, sheet: Sheet, wanted: Pointer, order: Pointer) -> int:
    """List the `wanted` guesses that tell something, in the order in which to search them.

    Redundant guesses come last: most are refuted with the guess that dominates them.
    """
    top, count, head = job.top[0], 0, 0
    for column in range(sheet.marks.width):
        guess = sheet.guess_in[column]
        if guess < sheet.guess_count and wanted[guess] and sheet.bounds[guess] < INFINITE:
            order[count] = guess
            count += 1
            head += column < sheet.sizes[USEFUL]
    # Where some are not wanted, a redundant guess may be the best of the rest.
    for guess in range(sheet.guess_count):
        head = head if wanted[guess] else count
    sort_by(order, head, sheet.bounds)

    head, split = min(head, ESTIMATED), make_room(job, sheet.marks, sheet.root)
    estimates = allocate(job.top, sheet.guess_count, job.counters)
    for i in range(head):
        estimates[order[i]] = estimate(job, sheet.marks, sheet.root, sheet.column[order[i]], split)
    sort_by(order, head, estimates)
    job.top[0] = top
    return count


@bare
def contest(job: Job, sheet: Sheet, guesses: Pointer, count: int, leaders: Leaders) -> bool:
    """Set each guess against the leaders. Returns whether the work allowed was enough."""
    top, counters = job.top[0], job.counters
    bounds, order = (
        allocate(job.top, sheet.guess_count, counters),
        allocate(job.top, count, counters),
    )
    for guess in range(sheet.guess_count):
        bounds[guess] = sheet.bounds[guess] if sheet.bounds[guess] < INFINITE else 0
    for i in range(count):
        order[i] = guesses[i]
    record, sifted = allocate(job.top, RECORD, counters), not worth_sifting(job, sheet)
    for i in range(count):
        if not sifted and i >= leaders.top + SEARCHED_FIRST and leaders.held[0] == leaders.top:
            _sift_all(job, sheet, shifted(order, i), count - i, leaders, bounds)
            sifted = True
        counters[TRIED], counters[TO_TRY] = i, count
        guess, beta = order[i], beta_of(sheet, leaders, order[i])
        if max(bounds[guess], bounds[sheet.dominator[guess]]) >= beta:
            continue
        if place_among(leaders, guess) < leaders.held[0]:
            continue
        cost, lost = solve(job, sheet.marks, sheet.root, 0, beta, sheet.column[guess])
        if counters[WORK] > counters[WORK_LIMIT]:
            break
        bounds[guess] = max(bounds[guess], cost)
        if cost < beta:
            record[GUESS], record[COST], record[LOST] = guess, cost, lost
            record[EXACT] = job.terms.beam == 0
            enter(sheet, leaders, record)
    job.top[0] = top
    return bool(counters[WORK] <= counters[WORK_LIMIT])


@bare
def beta_of(sheet: Sheet, leaders: Leaders, guess: int) -> int:
    """The cost to beat, which is one higher for a guess that would win a tie."""
    if leaders.held[0] < leaders.top:
        return INFINITE
    last = shifted(leaders.records, (leaders.top - 1) * RECORD)
    return int(last[COST] + (sheet.tie_rank[guess] < sheet.tie_rank[last[GUESS]]))


@bare
def _sift_all(
    job: Job, sheet: Sheet, guesses: Pointer, count: int, leaders: Leaders, bounds: Pointer
) -> None:
    """Raise the bounds of the guesses that are not redundant, and sort those by them."""
    top, own = job.top[0], 0
    while own < count and sheet.dominator[guesses[own]] == guesses[own]:
        own += 1
    columns = allocate(job.top, 3 * MOST_SIFTED, job.counters)
    betas, raised = shifted(columns, MOST_SIFTED), shifted(columns, 2 * MOST_SIFTED)
    for first in range(0, own - LEAST_SIFTED, MOST_SIFTED):
        size = min(MOST_SIFTED, own - first)
        for i in range(size):
            guess = guesses[first + i]
            columns[i], betas[i] = sheet.column[guess], beta_of(sheet, leaders, guess)
            raised[i] = bounds[guess]
        sift(job, sheet.marks, sheet.root, columns, size, betas, raised)
        for i in range(size):
            bounds[guesses[first + i]] = max(bounds[guesses[first + i]], raised[i])
    sort_by(guesses, own, bounds)
    job.top[0] = top
