"""Lay a question out for the search: its matrix, and what is known of each guess at once."""

import numpy as np

from wordsage.engine.arithmetic import fill, place_of, sort_by
from wordsage.engine.inlining import bare, scoped
from wordsage.engine.lanes import LANES
from wordsage.engine.marks import MARKING_ROOM, mark_rows
from wordsage.engine.memory import (
    ALIGNMENT,
    Element,
    Ints,
    Pointer,
    Record,
    Records,
    Shorts,
    address_of,
    allocate,
    allocate_records,
    record_at,
    shifted,
)
from wordsage.engine.search.beam import estimate
from wordsage.engine.search.bounds.compaction import (
    Ordering,
    matrix_room,
    new_matrix,
    order_columns,
    ordering_room,
    set_reach,
    with_blocks,
)
from wordsage.engine.search.bounds.sieve import can_sift, sieve_room
from wordsage.engine.search.core.groups import new_split
from wordsage.engine.search.core.state import (
    INFINITE,
    NORMAL,
    SHORT_CODES,
    UNLIMITED,
    Atom,
    Matrix,
    Meter,
    Node,
    Search,
    allow_first,
    forfeit,
    width_for,
)
from wordsage.engine.search.core.table import scramble
from wordsage.engine.search.root.atoms import atoms_room, most_atoms, number_atoms
from wordsage.engine.search.root.question import NOBODY, Question
from wordsage.engine.search.solver import level_room

# For fewest losses first, a loss costs this many times the whole weight, if the sums allow.
DECISIVE = 256
# Estimates order the guesses better than bounds do, but cost too much to make for all.
ESTIMATED = 200
# Where hints must be reused, few guesses are legal in a group, so scans stay cheap for longer.
_FEWEST_ANSWERS_SIFTED, _FEWEST_HARD_ANSWERS_SIFTED = 100, 500
_MARKED_AT_ONCE, _MOST_MOVED = 4096, 400
# The stack has room for this many nodes as large as the root, many small ones, and some copies.
_LARGE_LEVELS, _SMALL_LEVELS, _COPIES, _MOST_COPIED = 6, 256, 6, 2**26
WIDEST_BEAM = 2**12
# No operation keeps more than this many integers for each guess and each answer: its lists, bounds
# and leaders.
_LISTS_AT_THE_ROOT = 16


class Root(Record):
    """Each array has an entry for each guess. The useful ones have the first columns."""

    guess_count: int
    column: Ints
    # A guess that is at least as good.
    dominator: Ints
    # The least that it can cost: INFINITE if it tells nothing.
    bounds: Ints
    # Of guesses that cost the same, the lower rank wins.
    tie_rank: Ints
    # For a proof: those that tell something, in the order in which to search them.
    promising: Ints
    promising_count: int
    # The reverse of `column`.
    guess_in: Ints
    useful: int
    siftable: int
    atoms: Records[Atom]
    atom_count: int
    matrix: Matrix
    node: Node


_SEARCH_BYTES = Search.layout().itemsize


@bare
def open_search(meter: Meter, q: Question) -> Search:
    """One that can allocate, and no more until it is given its terms."""
    search = record_at(meter.top, Search, meter)
    meter.top += (_SEARCH_BYTES // ALIGNMENT + 1) * ALIGNMENT
    search.meter, search.length = meter, q.length
    return search


@bare
def set_terms(search: Search, q: Question, root: Root) -> None:
    """Take the question's terms, and the scratch arrays from the stack."""
    weight, width = root.node.weight, root.matrix.width
    price = min(DECISIVE * weight, 2**60 // weight) if q.penalty < 0 else q.penalty
    search.mode, search.marking, search.uniform = q.mode, q.marking, q.weights[0] == 1
    search.penalty, search.max_lost = (INFINITE, 1) if q.must_win else (price, weight)
    search.lenient, search.beam, search.patience = q.lenient, q.beam, q.patience
    search.small_vectors, search.table, search.buckets = q.small_vectors, q.table, q.buckets
    search.atoms, search.atom_count = root.atoms, root.atom_count
    search.zeros_by_code = allocate(search, _codes(q), np.int32)
    search.zeros_by_column = allocate(search, width, np.uint32)
    search.zero_bytes_by_column = allocate(search, width, np.uint8)
    fill(search.zeros_by_code, _codes(q), 0)
    fill(search.zeros_by_column, width, 0)
    fill(search.zero_bytes_by_column, width, 0)
    level = level_room(q.answer_count, width, WIDEST_BEAM)
    search.meter.deepest = search.meter.top + _depth_room(q) - level


@bare
def _codes(q: Question) -> int:
    return max(3**q.length, SHORT_CODES * LANES * q.small_vectors)


@bare
def stack_room(q: Question) -> int:
    """The bytes that a search takes, from `open_search` on, with its root and table left out."""
    return 4 * _codes(q) + (4 + 1) * width_for(q.guess_count) + _depth_room(q) + 2**12


@bare
def _depth_room(q: Question) -> int:
    height, width = q.answer_count, width_for(q.guess_count)
    large = level_room(height, width, WIDEST_BEAM) + ordering_room(width, most_atoms(q))
    lists = 8 * _LISTS_AT_THE_ROOT * (width + height)
    copies = min(_COPIES * matrix_room(height, width, q.length), _MOST_COPIED)
    small = _SMALL_LEVELS * level_room(LANES // 4, width, 0)
    return _LARGE_LEVELS * large + lists + small + copies + sieve_room(height, width)


@bare
def root_room(q: Question, cells: int) -> int:
    """The bytes of a root whose matrix has this many cells, and of the work of making it."""
    width = width_for(q.guess_count)
    own = matrix_room(q.answer_count, 0, q.length) + matrix_room(0, width, q.length)
    marking = 2 * (MARKING_ROOM + _MARKED_AT_ONCE * q.length)
    return cells * (1 + (q.length > 5)) + own + 6 * 8 * width + marking + atoms_room(q) + 2**12


@bare
def lay_out(search: Search, q: Question) -> Root:
    """Make the root, and give the search its terms. If it is stopped, the root means nothing."""
    root = _new_root(search, q)
    _mark(search, q, root.matrix)
    root.atom_count = number_atoms(search, q, root.matrix, root.atoms)
    set_terms(search, q, root)
    if not search.meter.stopped:
        _put_best_first(search, q, root)
    least = _FEWEST_ANSWERS_SIFTED if q.mode == NORMAL else _FEWEST_HARD_ANSWERS_SIFTED
    root.siftable = q.answer_count >= least and can_sift(search, root.matrix, root.node)
    return root


@bare
def _new_root(search: Search, q: Question) -> Root:
    """Each guess is still in the column of its own number."""
    root, height = allocate_records(search, 1, Root)[0], q.answer_count
    root.matrix = matrix = new_matrix(search, height, q.guess_count)
    root.guess_count, width = q.guess_count, matrix.width
    root.atoms = allocate_records(search, most_atoms(q), Atom)
    root.column, root.guess_in = (
        allocate(search, width, np.int64),
        allocate(search, width, np.int64),
    )
    root.dominator, root.bounds = (
        allocate(search, width, np.int64),
        allocate(search, width, np.int64),
    )
    root.tie_rank = allocate(search, width, np.int64)
    rows, legal = allocate(search, height, np.int32), allocate(search, width // LANES, np.int64)
    spell_by_place(q, 0, width, matrix.letters)
    for guess in range(q.guess_count):
        root.tie_rank[guess] = q.guess_count + guess
    weight = 0
    for row in range(height):
        own = place_of(q.guesses, q.guess_count, q.answers[row])
        rows[row], matrix.own[row], root.tie_rank[own] = row, own, own
        matrix.weights[row], weight = q.weights[row], weight + q.weights[row]
        for i in range(2 * row, 2 * row + 2):
            matrix.keys[i] = scramble(i + (1 << 56))
    fill(matrix.reach, width // LANES, weight)
    allow_first(legal, q.guess_count)
    turns = q.turns if 0 < q.turns <= height else UNLIMITED
    root.node = Node(rows, height, weight, legal, 0, 0, turns)
    return root


@bare
def spell_by_place(q: Question, first: int, width: int, places: Shorts) -> None:
    """Write a row for each place, with that letter of `width` guesses. The last guess pads them."""
    letters, length = q.letters, q.length
    for column in range(width):
        word = q.guesses[min(first + column, q.guess_count - 1)]
        for place in range(length):
            places[place * width + column] = letters[word * length + place]


@bare
def spell_answer(q: Question, row: int, word: Shorts) -> None:
    for place in range(q.length):
        word[place] = q.letters[q.answers[row] * q.length + place]


@scoped
def _mark(search: Search, q: Question, matrix: Matrix) -> None:
    room = allocate(search, MARKING_ROOM, np.uint16)
    words = allocate(search, _MARKED_AT_ONCE * q.length, np.uint16)
    for first in range(0, matrix.height, _MARKED_AT_ONCE):
        count = 0 if search.meter.stopped else min(_MARKED_AT_ONCE, matrix.height - first)
        for row in range(count):
            spell_answer(q, first + row, shifted(words, row * q.length))
        codes = shifted(matrix.codes, first * matrix.width)
        mark_rows(words, count, matrix.letters, q.length, matrix.width, q.marking, room, codes)


@scoped
def _put_best_first(search: Search, q: Question, root: Root) -> None:
    """Sort the useful guesses by their excess, and move the others out of the scans' way."""
    matrix, node = root.matrix, root.node
    order = order_columns(search, matrix, node)
    set_reach(matrix.reach, matrix, node, order)
    _set_bounds(search, root, order)
    column, placed = root.column, order.size
    fill(column, matrix.width, NOBODY)
    for place in range(order.size):
        column[order.columns[place]] = place
    for guess in range(matrix.width):
        if column[guess] == NOBODY:
            column[guess], order.columns[placed] = placed, guess
            placed += 1
        root.guess_in[column[guess]] = guess

    for row in range(node.size):
        matrix.own[row] = column[matrix.own[row]]
    for place in range(q.length):
        _permute(search, shifted(matrix.letters, place * matrix.width), order, matrix.width, 1)
    _permute(search, matrix.atoms, order, matrix.width, q.length)
    # Many rows are marked afresh in less time than their codes are moved.
    if node.size > _MOST_MOVED:
        _mark(search, q, matrix)
    else:
        for row in range(node.size):
            _permute(search, shifted(matrix.codes, row * matrix.width), order, matrix.width, 1)
    allow_first(node.legal, order.size)
    root.useful = order.size
    root.matrix = with_blocks(matrix, (order.size + LANES - 1) // LANES, matrix.reach)


@bare
def _set_bounds(search: Search, root: Root, order: Ordering) -> None:
    matrix, node, bounds = root.matrix, root.node, root.bounds
    last_turn = node.turns == 1 and search.penalty < INFINITE
    floor = 2 * node.weight - matrix.weights[0] + (forfeit(search, node.weight) if last_turn else 0)
    fill(bounds, matrix.width, INFINITE)
    for place in range(order.size):
        bounds[order.columns[place]] = floor + order.excess[place]
    for row in range(node.size if last_turn else 0):
        bounds[matrix.own[row]] -= forfeit(search, matrix.weights[row])
    for guess in range(root.guess_count):
        root.dominator[guess] = order.dominator[guess]
        bounds[guess] = bounds[order.dominator[guess]]


@scoped
def _permute(
    search: Search, values: Pointer[Element], order: Ordering, count: int, each: int
) -> None:
    """Put `count` runs of `each` values into this order."""
    spare = allocate(search, count * each, values)
    for i in range(count * each):
        spare[i] = values[i]
    for within in range(each):
        for i in range(count):
            values[i * each + within] = spare[order.columns[i] * each + within]


@scoped
def promising_first(search: Search, q: Question, root: Root, guesses: Ints) -> int:
    """List the guesses asked about that tell something, in the order in which to search them.

    Redundant guesses come last: most are refuted with the guess that dominates them.
    """
    count, head, restricted = 0, 0, False
    for column in range(root.matrix.width):
        guess = root.guess_in[column]
        if guess >= root.guess_count:
            continue
        if address_of(q.among) and not q.among[q.guesses[guess]]:
            restricted = True
        elif root.bounds[guess] < INFINITE:
            guesses[count] = guess
            count += 1
            head += column < root.useful
    # Where some are not asked about, a redundant guess may be the best of the rest.
    head = count if restricted else head
    sort_by(guesses, head, root.bounds)

    head, split = min(head, ESTIMATED), new_split(search, root.matrix, root.node)
    estimates = allocate(search, root.guess_count, np.int64)
    for i in range(head):
        column = root.column[guesses[i]]
        estimates[guesses[i]] = estimate(search, root.matrix, root.node, column, split)
    sort_by(guesses, head, estimates)
    return count


@bare
def with_every_guess(search: Search, root: Root, blocks: int) -> Matrix:
    """The root's matrix with its redundant guesses too, for those who may not skip them."""
    reach = allocate(search, blocks, np.int64)
    fill(reach, blocks, root.node.weight)
    return with_blocks(root.matrix, blocks, reach)
