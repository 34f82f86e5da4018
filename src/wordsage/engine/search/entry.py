"""The one kernel that Python calls, with one block of integers. It holds no search logic.

With several, each would compile and load its own copy of the code that they share.
"""

from typing import Any

from numpy.typing import NDArray

from wordsage.engine.inlining import bare
from wordsage.engine.jit import kernel
from wordsage.engine.memory import (
    Pointer,
    address_of,
    allocate,
    as_int32,
    as_int64,
    as_uint8,
    pointer,
    read_record,
    shifted,
)
from wordsage.engine.search.arithmetic import fill
from wordsage.engine.search.budgeted import advise
from wordsage.engine.search.claims import break_claims
from wordsage.engine.search.contest import Leaders, promising_first
from wordsage.engine.search.pairs import best_seconds
from wordsage.engine.search.question import ADVISE, BREAK, LAY_OUT, PAIR, QUESTION, SIFT, Question
from wordsage.engine.search.sheet import (
    job_for,
    lay_out,
    level_room,
    sheet_at,
    sheet_room,
    stack_room,
    worth_sifting,
)
from wordsage.engine.search.sieve import sift
from wordsage.engine.search.solver import solve
from wordsage.engine.search.state import END, STACK_LIMIT, STOPPED, TOP, WORK, WORK_LIMIT, Node


@kernel
def perform(block: NDArray[Any], like: NDArray[Any]) -> int:
    """Carry out the question's task, with marks of the type `like`.

    Returns the number of results, or if memory is short, minus the bytes needed.
    """
    q = read_record(shifted(pointer(block), QUESTION), Question)
    if q.task == ADVISE:
        return advise(pointer(block), q, pointer(like))
    if q.task == LAY_OUT:
        return _share_out(pointer(block), q, pointer(like))
    return _search_batch(pointer(block), q, pointer(like))


@bare
def _share_out(block: Pointer, q: Question, like: Pointer) -> int:
    """Lay out a sheet for threads to share, and say where its arrays are."""
    cells = q.answer_count * (q.guess_count + 128) * (1 + (q.length > 5))
    needed = cells + 2 * sheet_room(q)
    if block[END] - block[TOP] < needed:
        return -needed
    out = as_int64(q.out)
    out[0], sheet = block[TOP], lay_out(block, q, like)
    if block[STOPPED]:
        return 0
    job = job_for(block, q, sheet, block, 1)
    order, wanted = (
        allocate(job.top, sheet.guess_count, block),
        allocate(job.top, sheet.guess_count, as_uint8(0)),
    )
    fill(wanted, sheet.guess_count, 1)
    out[1], out[2], out[3] = (
        sheet.marks.width,
        worth_sifting(job, sheet),
        address_of(sheet.marks.cells),
    )
    for i, array in enumerate((order, sheet.column, sheet.dominator, sheet.bounds, sheet.tie_rank)):
        out[4 + i] = address_of(array)
    return promising_first(job, sheet, wanted, order)


@bare
def _search_batch(block: Pointer, q: Question, like: Pointer) -> int:
    """Stops at the work limit, or after a guess that beats its beta: the others are then stale."""
    if block[END] - block[TOP] < stack_room(q):
        return -stack_room(q)
    block[STACK_LIMIT] = block[TOP] + stack_room(q) - level_room(q)
    shared = allocate(shifted(block, TOP), 1, block)
    shared[0] = q.sheet
    sheet = sheet_at(shared, q, like, True)
    if q.task == BREAK:
        return break_claims(block, q, sheet)
    job, node = job_for(block, q, sheet, as_int64(q.table), q.buckets), sheet.root
    if q.rows:
        weight = 0
        for i in range(q.row_count):
            weight += sheet.marks.weights[as_int32(q.rows)[i]]
        node = Node(as_int32(q.rows), q.row_count, weight, node.legal, 0, 0, node.turns)
    columns, betas, out, count = as_int64(q.batch), as_int64(q.betas), as_int64(q.out), q.batch_size
    if q.task == PAIR:
        held = allocate(job.top, 1, block)
        held[0] = 0
        best_seconds(
            job, sheet, sheet.guess_in[columns[0]], q.turns, betas[0], Leaders(out, held, q.top)
        )
        return int(held[0])
    if q.task == SIFT:
        sift(job, sheet.marks, node, columns, count, betas, out)
        return count
    for i in range(count):
        out[i], out[count + i] = solve(job, sheet.marks, node, 0, betas[i], columns[i])
        if block[WORK] > block[WORK_LIMIT]:
            return i
        if out[i] < betas[i]:
            return i + 1
    return count
