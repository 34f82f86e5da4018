"""Lay a question out for the search: its marks table, and what is known of each guess at once."""

from typing import NamedTuple

from wordsage.engine.inlining import bare
from wordsage.engine.marks import MARKING_ROOM, mark_rows
from wordsage.engine.memory import (
    Pointer,
    allocate,
    as_int32,
    as_int64,
    as_uint8,
    as_uint16,
    as_uint32,
    shifted,
)
from wordsage.engine.search.arithmetic import fill, place_of
from wordsage.engine.search.atoms import most_atoms, number_atoms
from wordsage.engine.search.compaction import order_columns
from wordsage.engine.search.dominance import ATOM_FIELDS
from wordsage.engine.search.groups import forfeit
from wordsage.engine.search.lanes import LANES, width_for
from wordsage.engine.search.question import Question
from wordsage.engine.search.scan import SHORT_CODES
from wordsage.engine.search.sieve import can_sift, sieve_room
from wordsage.engine.search.state import (
    INFINITE,
    NORMAL,
    STOPPED,
    TOP,
    UNLIMITED,
    Job,
    Node,
    Terms,
    View,
)
from wordsage.engine.search.table import scramble

# What `Sheet.sizes` holds.
USEFUL, ATOM_COUNT, _SIZES = range(3)
# For fewest losses first, a loss costs this many times the whole weight, if the sums allow.
DECISIVE = 256
# Where hints must be reused, few guesses are legal in a group, so scans stay cheap for longer.
_LEAST_SIFTED, _LEAST_SIFTED_HARD = 100, 500
_MARKED_AT_ONCE, _MOST_MOVED = 4096, 400


class Sheet(NamedTuple):
    """A guess is known by its place among the question's `guesses`. For each, `column` is where
    `marks` has it, `dominator` a guess that is at least as good, and `bounds` the least that it
    can cost: INFINITE if it tells nothing. Of guesses that cost the same, the lower `tie_rank`
    wins. `guess_in` is the reverse of `column`; the useful columns come first, best first."""

    marks: View
    root: Node
    guess_count: int
    sizes: Pointer
    atom_records: Pointer
    column: Pointer
    guess_in: Pointer
    dominator: Pointer
    bounds: Pointer
    tie_rank: Pointer


@bare
def sheet_room(q: Question) -> int:
    """The bytes that a sheet takes, its marks left out."""
    return (
        (48 + 6 * q.length) * width_for(q.guess_count)
        + 40 * q.answer_count
        + level_room(q)
        + 2 * MARKING_ROOM
    )


@bare
def level_room(q: Question) -> int:
    """What one level of the search can allocate, with its copy of the marks left out."""
    tallies: int = 4 * 3**q.length + 4 * ((q.alphabet + 1) << q.length)
    return (
        400 * width_for(q.guess_count) + 200 * q.answer_count + 64 * most_atoms(q) + tallies + 2**17
    )


@bare
def stack_room(q: Question) -> int:
    height, width = q.answer_count, width_for(q.guess_count)
    copies = min(6 * height * width, 2**26) + sieve_room(height, width)
    return 6 * level_room(q) + copies + 256 * (5 * width + 200)


@bare
def sheet_at(top: Pointer, q: Question, like: Pointer, laid_out: bool) -> Sheet:
    """The sheet whose arrays start at `top[0]`. Its marks are of the type `like`."""
    height, width, ids = q.answer_count, width_for(q.guess_count), as_int32(0)
    sizes = allocate(top, _SIZES, top)
    if not laid_out:
        sizes[USEFUL], sizes[ATOM_COUNT] = q.guess_count, 0
    view = View(
        allocate(top, height * width, like),
        height,
        width,
        (sizes[USEFUL] + LANES - 1) // LANES,
        as_int64(q.weights),
        allocate(top, 2 * height, top),
        allocate(top, height, ids),
        allocate(top, q.length * width, as_uint16(0)),
        allocate(top, q.length * width, ids),
        allocate(top, width // LANES, top),
    )
    weight = 0
    for row in range(height):
        weight += view.weights[row]
    turns = q.turns if 0 < q.turns <= height else UNLIMITED
    legal = allocate(top, width // LANES, top)
    return Sheet(
        view,
        Node(allocate(top, height, ids), height, weight, legal, 0, 0, turns),
        q.guess_count,
        sizes,
        allocate(top, ATOM_FIELDS * most_atoms(q), ids),
        allocate(top, width, top),
        allocate(top, width, top),
        allocate(top, width, top),
        allocate(top, width, top),
        allocate(top, width, top),
    )


@bare
def job_for(block: Pointer, q: Question, sheet: Sheet, table: Pointer, buckets: int) -> Job:
    """A job on the question's own terms, with its scratch arrays taken from the stack."""
    top, width, weight = shifted(block, TOP), sheet.marks.width, sheet.root.weight
    price = min(DECISIVE * weight, 2**60 // weight) if q.penalty < 0 else q.penalty
    terms = Terms(
        q.length,
        q.mode,
        q.marking,
        int(sheet.marks.weights[0] == 1),
        INFINITE if q.must_win else price,
        1 if q.must_win else weight,
        q.beam,
        q.patience,
        buckets,
        sheet.sizes[ATOM_COUNT],
        q.narrow,
        q.lenient,
    )
    codes = max(3**q.length, SHORT_CODES * LANES * q.narrow)
    by_code = allocate(top, codes, as_int32(0))
    by_column, bytes_by_column = (
        allocate(top, width, as_uint32(0)),
        allocate(top, width, as_uint8(0)),
    )
    fill(by_code, codes, 0)
    fill(by_column, width, 0)
    fill(bytes_by_column, width, 0)
    return Job(terms, table, sheet.atom_records, block, top, by_code, by_column, bytes_by_column)


@bare
def worth_sifting(job: Job, sheet: Sheet) -> bool:
    least = _LEAST_SIFTED if job.terms.mode == NORMAL else _LEAST_SIFTED_HARD
    return bool(sheet.root.size >= least and can_sift(job, sheet.marks, sheet.root))


@bare
def lay_out(block: Pointer, q: Question, like: Pointer) -> Sheet:
    """Make the sheet on the stack. If the caller stops this, the sheet means nothing."""
    top = shifted(block, TOP)
    start = top[0]
    sheet = sheet_at(top, q, like, False)
    _mark_everything(block, q, sheet)
    sheet.sizes[ATOM_COUNT] = number_atoms(top, q, sheet.marks, sheet.atom_records)
    if not block[STOPPED]:
        _put_best_first(job_for(block, q, sheet, block, 1), q, sheet)
    top[0] = start
    return sheet_at(top, q, like, True)


@bare
def spell_by_place(q: Question, first: int, width: int, places: Pointer) -> None:
    """Write a row for each place, with that letter of `width` guesses. The last guess pads them."""
    for column in range(width):
        word = as_int32(q.guesses)[min(first + column, q.guess_count - 1)]
        for place in range(q.length):
            places[place * width + column] = as_uint16(q.letters)[word * q.length + place]


@bare
def spell_answer(q: Question, row: int, word: Pointer) -> None:
    for place in range(q.length):
        word[place] = as_uint16(q.letters)[as_int32(q.answers)[row] * q.length + place]


@bare
def _mark(block: Pointer, q: Question, view: View) -> None:
    top = block[TOP]
    room = allocate(shifted(block, TOP), MARKING_ROOM, view.letters)
    words = allocate(shifted(block, TOP), _MARKED_AT_ONCE * q.length, view.letters)
    for first in range(0, view.height, _MARKED_AT_ONCE):
        count = 0 if block[STOPPED] else min(_MARKED_AT_ONCE, view.height - first)
        for row in range(count):
            spell_answer(q, first + row, shifted(words, row * q.length))
        cells = shifted(view.cells, first * view.width)
        mark_rows(words, count, view.letters, q.length, view.width, q.marking, room, cells)
    block[TOP] = top


@bare
def _mark_everything(block: Pointer, q: Question, sheet: Sheet) -> None:
    view, answers = sheet.marks, as_int32(q.answers)
    spell_by_place(q, 0, view.width, view.letters)
    for guess in range(sheet.guess_count):
        sheet.tie_rank[guess] = sheet.guess_count + guess
    for row in range(view.height):
        own = place_of(as_int32(q.guesses), q.guess_count, answers[row])
        sheet.root.rows[row], view.own[row], sheet.tie_rank[own] = row, own, own
        for i in range(2 * row, 2 * row + 2):
            view.keys[i] = scramble(i + (1 << 56))
    _mark(block, q, view)
    fill(view.reach, view.width // LANES, sheet.root.weight)
    allow_first(sheet.root.legal, sheet.guess_count)


@bare
def _put_best_first(job: Job, q: Question, sheet: Sheet) -> None:
    """Sort the useful guesses by their excess, and move the others out of the scans' way."""
    view, root, width = sheet.marks, sheet.root, sheet.marks.width
    dominator, order = allocate(job.top, width, view.own), allocate(job.top, width, view.own)
    excess, heaviest = allocate(job.top, width, job.counters), view.weights[0]
    useful = sheet.sizes[USEFUL] = order_columns(job, view, root, dominator, order, excess)
    fill(sheet.bounds, width, INFINITE)
    fill(sheet.column, width, -1)
    for column in range(useful):
        sheet.column[order[column]] = column
        sheet.bounds[order[column]] = 2 * root.weight - heaviest + excess[column]
        if column % LANES == 0:
            view.reach[column // LANES] = root.weight + heaviest - excess[column]
    if root.turns == 1 and job.terms.penalty < INFINITE:
        for column in range(useful):
            sheet.bounds[order[column]] += forfeit(job, root.weight)
        for row in range(root.size):
            sheet.bounds[view.own[row]] -= forfeit(job, view.weights[row])
    placed = useful
    for guess in range(width):
        if sheet.column[guess] < 0:
            sheet.column[guess], order[placed] = placed, guess
            placed += 1
        sheet.guess_in[sheet.column[guess]] = guess
    for guess in range(sheet.guess_count):
        sheet.dominator[guess] = dominator[guess]
        sheet.bounds[guess] = sheet.bounds[dominator[guess]]

    for row in range(root.size):
        view.own[row] = sheet.column[view.own[row]]
    for place in range(job.terms.length):
        _permute(job, shifted(view.letters, place * width), order, width, 1)
    _permute(job, view.atoms, order, width, job.terms.length)
    # Many rows are marked afresh in less time than their cells are moved.
    if root.size > _MOST_MOVED:
        _mark(job.counters, q, view)
    else:
        for row in range(root.size):
            _permute(job, shifted(view.cells, row * width), order, width, 1)
    allow_first(root.legal, useful)


@bare
def _permute(job: Job, values: Pointer, order: Pointer, count: int, each: int) -> None:
    """Put `count` runs of `each` values into this order."""
    top = job.top[0]
    spare = allocate(job.top, count * each, values)
    for i in range(count * each):
        spare[i] = values[i]
    for within in range(each):
        for i in range(count):
            values[i * each + within] = spare[order[i] * each + within]
    job.top[0] = top


@bare
def allow_first(legal: Pointer, count: int) -> None:
    fill(legal, count // LANES, -1)
    if count % LANES:
        legal[count // LANES] = (1 << count % LANES) - 1
