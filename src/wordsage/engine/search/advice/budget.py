"""The search under a budget: exact if that is affordable, and otherwise a widening beam.

The budget is counted in work and spent on one thread from an empty table, so advice is the same
on every machine, and in a browser.
"""

import numpy as np

from wordsage.engine.arithmetic import place_of, sort_by
from wordsage.engine.inlining import bare
from wordsage.engine.lanes import LANES
from wordsage.engine.memory import Ints, allocate, allocate_records, record_at, shifted
from wordsage.engine.search.advice.findings import Findings
from wordsage.engine.search.advice.sampling import SAMPLE, sample_room, sampled
from wordsage.engine.search.core.state import (
    HASTY,
    INFINITE,
    STOPPED,
    Meter,
    Search,
    Slot,
    copy_of,
    exhausted,
)
from wordsage.engine.search.core.table import BUCKET_BYTES, forget_all
from wordsage.engine.search.root.contest import SEARCHED_FIRST, hold_contest
from wordsage.engine.search.root.layout import (
    DECISIVE,
    ESTIMATED,
    WIDEST_BEAM,
    Root,
    lay_out,
    open_search,
    promising_first,
    root_room,
    stack_room,
)
from wordsage.engine.search.root.leaders import Leaders, enter, enter_all, no_leaders, place_among
from wordsage.engine.search.root.question import NOBODY, Question
from wordsage.engine.search.solver import solve, solve_after

# Work for the proof of the best guess, for proving its runners-up, and for the beam.
_PROOF_WORK, _RUNNER_UP_WORK, _BEAM_WORK = 240_000_000, 60_000_000, 80_000_000
# Work to find a sure win that the beam has missed, for each answer.
_SURE_WIN_WORK = 500_000
# Past this many cells a sample stands in, or past the second figure if it would be a poor one.
_MAX_CELLS, _MAX_FAITHFUL_CELLS = 48_000_000, 256_000_000
# No proof fits the budget with more answers than this, in all or among those that weigh much.
_MAX_PROVABLE, _MAX_PROVABLE_HEAVY = 1200, 500
# A beam ranks this many guesses however few are wanted, so that its choice is always the same.
_RANKED = 5
_MAX_BEAM = 32


@bare
def advise(meter: Meter, q: Question) -> int:
    """Write `Findings` to `q.out`, and return 0; or if memory is short, minus the bytes needed."""
    heavy, cells = _heavy_answers(q), q.answer_count * (q.guess_count + 2 * LANES)
    even = heavy > q.answer_count // 2 and q.length <= 5
    whole = cells <= (_MAX_FAITHFUL_CELLS if even else _MAX_CELLS) * q.effort
    cells = cells if whole else min(cells, _MAX_CELLS + 2 * SAMPLE * SAMPLE)
    buckets = min(2**12 + 4 * q.answer_count**2, 2**18) * min(q.effort, 32)
    needed = root_room(q, cells) + stack_room(q) + BUCKET_BYTES * buckets + sample_room(q)
    if meter.end - meter.top < needed:
        return -needed

    search, found = open_search(meter, q), record_at(q.out, Findings, q)
    found.count = found.millionths_easier = 0
    if not whole:
        q, found.millionths_easier = sampled(search, q, _MAX_CELLS)
    table = allocate_records(search, 2 * buckets, Slot)
    root = lay_out(search, q)
    search.table, search.buckets, found.weight = table, buckets, root.node.weight
    if not meter.stopped:
        small = q.answer_count <= _MAX_PROVABLE and heavy <= _MAX_PROVABLE_HEAVY
        _find(search, q, root, found, whole, whole and (small or q.effort > 1 or q.only != NOBODY))
    return 0


@bare
def _find(
    search: Search, q: Question, root: Root, found: Findings, whole: bool, provable: bool
) -> None:
    guesses, count = allocate(search, root.guess_count, np.int64), 1
    if q.only == NOBODY:
        count = promising_first(search, q, root, guesses)
    else:
        guesses[0] = place_of(q.guesses, q.guess_count, q.only)
    leaders, found.proven = _rank(search, q, root, guesses, count, provable)

    # Where fewest losses come first, a leader that may lose gets a second look.
    if q.penalty < 0 and whole and q.turns > 0 and count:
        other, lose_under = copy_of(search), _doubtful_losses(search, root, leaders)
        if not found.proven and leaders.held[0].lost:
            other.penalty, other.max_lost = INFINITE, 1
            _report(other, q, found, _sure_win(other, q, root, guesses, count))
        elif lose_under:
            other.penalty, other.max_lost = INFINITE // lose_under + 1, lose_under
            safer, settled = _rank(other, q, root, guesses, count, provable)
            found.proven &= settled
            _report(other, q, found, safer)
    _report(search, q, found, leaders)


@bare
def _rank(
    search: Search, q: Question, root: Root, guesses: Ints, count: int, provable: bool
) -> tuple[Leaders, bool]:
    """The best guesses found, and whether the first is proven the best of them all."""
    forget_all(search)
    found, best = (
        no_leaders(search, root.tie_rank, max(q.top, _RANKED)),
        no_leaders(search, root.tie_rank, 1),
    )
    _allow(search, _PROOF_WORK * q.effort)
    proven = settled = provable and hold_contest(search, root, guesses, count, best)
    if proven and q.top > 1:
        first, best = best, no_leaders(search, root.tie_rank, q.top)
        enter_all(best, first)
        _allow(search, _RUNNER_UP_WORK * q.effort * (1 + q.top // 10))
        settled = hold_contest(search, root, guesses, count, best)
    enter_all(found, best)
    if not settled:
        _widen_beam(copy_of(search), q, root, guesses, count, found)
    return found, proven


@bare
def _widen_beam(
    search: Search, q: Question, root: Root, guesses: Ints, count: int, found: Leaders
) -> None:
    """Search with ever wider beams. The narrowest always finishes, whatever it costs."""
    latest, shortlist = (
        no_leaders(search, root.tie_rank, found.top),
        allocate(search, count, np.int64),
    )
    search.beam, finished = 1, True
    _allow(search, INFINITE)
    while finished and search.beam <= min(_MAX_BEAM * q.effort, WIDEST_BEAM):
        size = latest.count
        for i in range(size):
            shortlist[i] = latest.held[i].guess
        # Estimates are less sure further down, so a long ranking looks well past its own length.
        beyond = 4 * search.beam - 2 + min(7 * (found.top - _RANKED), 40)
        for i in range(min(count, found.top + beyond)):
            if place_among(latest.held, latest.count, guesses[i]) == latest.count:
                shortlist[size] = guesses[i]
                size += 1
        # Once the leaders are likely to be in, the guesses that are hardest to refute go first.
        first = found.top + SEARCHED_FIRST
        sort_by(shifted(shortlist, first), (size - first) * root.siftable, root.bounds)
        latest.count = 0
        finished = hold_contest(search, root, shortlist, size, latest)
        enter_all(found, latest)
        if search.beam == 1:
            _allow(search, _BEAM_WORK * q.effort)
        search.beam *= 2


@bare
def _sure_win(search: Search, q: Question, root: Root, guesses: Ints, count: int) -> Leaders:
    """The first guess that cannot lose, if one is found. The quickest-looking ones often can."""
    forget_all(search)
    found, hasty = no_leaders(search, root.tie_rank, 1), copy_of(search)
    hasty.beam, budget = HASTY, _SURE_WIN_WORK * min(root.node.size, SAMPLE) * q.effort
    deadline, each = search.meter.work + budget, budget // min(count, 12)
    # A search of the whole position is the quickest to see a family that must be lost.
    _allow(search, each // 4)
    hopeless = count > 1 and solve(hasty, root.matrix, root.node, 0, INFINITE)[0] >= INFINITE
    for i in range(0 if hopeless and not exhausted(search) else min(count, ESTIMATED * q.effort)):
        # Most are settled at once. The few that are not could take the whole budget.
        _allow(search, min(each, deadline - search.meter.work))
        cost = solve_after(hasty, root.matrix, root.node, root.column[guesses[i]], INFINITE)[0]
        if cost < INFINITE and not exhausted(search):
            _allow(search, _PROOF_WORK * q.effort)
            hold_contest(search, root, shifted(guesses, i), 1, found)
            enter(found, guesses[i], cost, 0, False)
            break
    return found


@bare
def _doubtful_losses(search: Search, root: Root, leaders: Leaders) -> int:
    """With great weights, the price of a loss must be low enough for all to be lost, and may not
    outweigh the guesses saved. Returns a loss under which a higher price would tell, if any."""
    decisive = DECISIVE * root.node.weight
    lose_under = max(2 * leaders.held[0].lost, INFINITE // decisive)
    if search.penalty < min(decisive, INFINITE // lose_under):
        for place in range(leaders.count):
            if 0 < leaders.held[place].lost < lose_under:
                return lose_under
    return 0


@bare
def _report(search: Search, q: Question, found: Findings, leaders: Leaders) -> None:
    """Add the leaders that the findings lack, with word ids, and their costs less the penalty."""
    for place in range(leaders.count):
        leader = leaders.held[place]
        word = q.guesses[leader.guess]
        if place_among(q.leaders, found.count, word) == found.count < q.top:
            q.leaders[found.count] = leader
            q.leaders[found.count].guess = word
            q.leaders[found.count].cost -= leader.lost * search.penalty
            found.count += 1


@bare
def _heavy_answers(q: Question) -> int:
    """How many of the heaviest answers hold nine tenths of the weight."""
    total, held, count = 0, 0, 0
    for row in range(q.answer_count):
        total += q.weights[row]
    while 10 * held < 9 * total:
        held += q.weights[count]
        count += 1
    return count


@bare
def _allow(search: Search, work: int) -> None:
    """Set how much more work may be done, unless the search was stopped or ran out of stack."""
    meter = search.meter
    if meter.work_limit >= 0:
        meter.work_limit = meter.work + work
    if meter.stopped:
        meter.work_limit = STOPPED
