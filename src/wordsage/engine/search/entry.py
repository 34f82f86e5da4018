"""The way into the search. It holds no search logic.

Each routine takes the address of a `Meter` that a `Question` follows. It returns the number of
results, or if memory is short, minus the bytes needed. Longer words need codes of two bytes, and
so routines of their own. Advice stands apart so that someone who waits for it waits for no more.
"""

import numpy as np

from wordsage.engine.inlining import bare
from wordsage.engine.lanes import LANES
from wordsage.engine.memory import address_of, allocate, pointer_at, record_at, records_at
from wordsage.engine.search.advice.budget import advise
from wordsage.engine.search.core.state import INFINITE, Meter, Search, with_rows
from wordsage.engine.search.proof.claims import break_claims
from wordsage.engine.search.proof.pairs import best_seconds
from wordsage.engine.search.root.contest import (
    Contest,
    drop_decided,
    open_contest,
    record,
    release,
    run,
    take,
)
from wordsage.engine.search.root.layout import (
    Root,
    lay_out,
    open_search,
    promising_first,
    root_room,
    set_terms,
    stack_room,
)
from wordsage.engine.search.root.leaders import no_leaders
from wordsage.engine.search.root.paths import Step, follow, start_of_path
from wordsage.engine.search.root.question import (
    CLAIM,
    EVALUATE,
    LAY_OUT,
    METER_BYTES,
    NOBODY,
    OPEN,
    PAIR,
    RUN,
    TAKE,
    Question,
)
from wordsage.engine.search.solver import solve, solve_after


@bare
def advise_short(address: int) -> int:
    meter = record_at(address, Meter, np.uint8)
    return advise(meter, record_at(address + METER_BYTES, Question, meter))


@bare
def advise_long(address: int) -> int:
    meter = record_at(address, Meter, np.uint16)
    return advise(meter, record_at(address + METER_BYTES, Question, meter))


@bare
def prove_short(address: int) -> int:
    meter = record_at(address, Meter, np.uint8)
    return _perform(meter, record_at(address + METER_BYTES, Question, meter))


@bare
def prove_long(address: int) -> int:
    meter = record_at(address, Meter, np.uint16)
    return _perform(meter, record_at(address + METER_BYTES, Question, meter))


@bare
def _perform(meter: Meter, q: Question) -> int:
    cells = q.answer_count * (q.guess_count + 2 * LANES)
    needed = stack_room(q) + (root_room(q, cells) if q.operation == LAY_OUT else 0)
    if meter.end - meter.top < needed:
        return -needed
    search = open_search(meter, q)
    if q.operation == LAY_OUT:
        return _lay_out(search, q)
    root = record_at(q.root, Root, q)
    set_terms(search, q, root)
    if q.operation == CLAIM:
        return break_claims(search, q, root)
    if q.operation == PAIR:
        leaders = no_leaders(search, root.tie_rank, q.top)
        leaders.held = q.leaders
        best_seconds(search, root, q.trials[0].guess, q.turns, q.trials[0].beta, leaders)
        return leaders.count
    if q.operation == EVALUATE:
        return _evaluate(search, q, root)
    if q.operation == RUN:
        node = with_rows(root.matrix, root.node, q.rows, q.row_count) if q.row_count else root.node
        return run(search, root, node, q.trials, q.count, q.to_sift)
    return _referee(search, q, root)


@bare
def _lay_out(search: Search, q: Question) -> int:
    root = lay_out(search, q)
    if not search.meter.stopped:
        root.promising = allocate(search, root.guess_count, np.int64)
        root.promising_count = promising_first(search, q, root, root.promising)
    pointer_at(q.out, np.int64)[0] = address_of(root)
    return 1


@bare
def _evaluate(search: Search, q: Question, root: Root) -> int:
    matrix, path, trial = root.matrix, records_at(q.path, Step, q), q.trials[0]
    node = start_of_path(search, root, matrix, root.useful)
    for depth in range(q.depth):
        node = follow(search, matrix, node, path[depth], node.rows, q.turns - depth - 1)
    if trial.guess == NOBODY:
        trial.cost, trial.lost = solve(search, matrix, node, 0, INFINITE)
    else:
        trial.cost, trial.lost = solve_after(
            search, matrix, node, root.column[trial.guess], INFINITE
        )
    return 1


@bare
def _referee(search: Search, q: Question, root: Root) -> int:
    if q.operation == OPEN:
        contest = open_contest(
            search, root, q.guess_list, q.count, no_leaders(search, root.tie_rank, q.top)
        )
        contest.leaders.beta = q.beta
        pointer_at(q.out, np.int64)[0] = address_of(contest)
        return 1
    contest = record_at(q.contest, Contest, q)
    if q.operation == TAKE:
        return take(root, contest, q.trials, q.count)
    record(search, root, contest, q.trials, q.done, q.to_sift)
    release(contest, q.trials, q.count)
    drop_decided(root, contest)
    return q.done
