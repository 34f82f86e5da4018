"""The kernels that Python calls. They turn arrays into pointers, and hold no search logic."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from wordsage.engine.jit import kernel, subkernel
from wordsage.engine.search.compaction import order_columns
from wordsage.engine.search.groups import estimate, make_room
from wordsage.engine.search.memory import pointer
from wordsage.engine.search.solver import solve
from wordsage.engine.search.state import WORK, WORK_LIMIT, Job, Node, Terms, View

Array = NDArray[Any]


class Arrays(NamedTuple):
    """The arrays behind a `Job`, a `View` and the root `Node`, under the same names."""

    table: Array
    atom_records: Array
    meter: Array
    top: Array
    zeros_by_code: Array
    zeros_by_column: Array
    zero_bytes_by_column: Array
    cells: Array
    weights: Array
    keys: Array
    own: Array
    letters: Array
    atoms: Array
    reach: Array
    rows: Array
    legal: Array


@subkernel
def _unpack(a: Arrays, terms: Terms, turns: int) -> tuple[Job, View, Node]:
    job = Job(
        terms,
        pointer(a.table),
        pointer(a.atom_records),
        pointer(a.meter),
        pointer(a.top),
        pointer(a.zeros_by_code),
        pointer(a.zeros_by_column),
        pointer(a.zero_bytes_by_column),
    )
    view = View(
        pointer(a.cells),
        a.cells.shape[0],
        a.cells.shape[1],
        len(a.legal),
        pointer(a.weights),
        pointer(a.keys),
        pointer(a.own),
        pointer(a.letters),
        pointer(a.atoms),
        pointer(a.reach),
    )
    weight = 0
    for i in range(len(a.rows)):
        weight += view.weights[a.rows[i]]
    return job, view, Node(pointer(a.rows), len(a.rows), weight, pointer(a.legal), 0, 0, turns)


@kernel
def survey(
    arrays: Arrays, terms: Terms, turns: int, dominator: Array, order: Array, excess: Array
) -> int:
    """As `order_columns`, at the root."""
    job, view, node = _unpack(arrays, terms, turns)
    return order_columns(job, view, node, pointer(dominator), pointer(order), pointer(excess))


@kernel
def reorder_columns(cells: Array, order: Array, spare: Array) -> None:
    """Permute each row in place, by way of the `spare` row."""
    for row in range(len(cells)):
        for column in range(len(order)):
            spare[column] = cells[row, order[column]]
        for column in range(len(order)):
            cells[row, column] = spare[column]


@kernel
def estimate_guesses(arrays: Arrays, terms: Terms, turns: int, columns: Array, out: Array) -> None:
    job, view, node = _unpack(arrays, terms, turns)
    top, split = job.top[0], make_room(job, view, node)
    for i in range(len(columns)):
        out[i] = estimate(job, view, node, columns[i], split)
    job.top[0] = top


@kernel
def try_guesses(
    arrays: Arrays, terms: Terms, turns: int, columns: Array, betas: Array, out: Array
) -> int:
    """Write each guess's cost and lost weight to a row of `out`, as `solve` gives them.

    Stops after a guess that costs less than its beta, since the other betas are then stale, or at
    the work limit. Returns the number of guesses finished.
    """
    job, view, node = _unpack(arrays, terms, turns)
    for i in range(len(columns)):
        out[i, 0], out[i, 1] = solve(job, view, node, 0, betas[i], columns[i])
        if job.meter[WORK] > job.meter[WORK_LIMIT]:
            return i
        if out[i, 0] < betas[i]:
            return i + 1
    return len(columns)
