"""The claims of a certificate, made a layer at a time, so that each is broken up only once."""

import itertools
import threading
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.search import claims
from wordsage.engine.search.contest import MOST_SIFTED
from wordsage.engine.search.cores import CORE_ROOM
from wordsage.engine.search.layout import Layout
from wordsage.engine.search.puzzle import Puzzle
from wordsage.engine.search.question import BREAK
from wordsage.engine.search.state import INFINITE
from wordsage.engine.search.worker import Numbers, Worker
from wordsage.engine.threads import parallel_map
from wordsage.errors import JobError
from wordsage.game.progress import Progress

MAX_CLAIMS = 10**7
_ROWS_AT_ONCE, _MOST_TASKS = 2**17, 64


class Layer(NamedTuple):
    """Claims: each is about a group of a claim above, and is `plain` if it needs none below."""

    parents: Numbers
    guesses: Numbers
    marks: Numbers
    bounds: Numbers
    plain: Numbers


class Core(NamedTuple):
    """Some `rows` of a claim's answers, which alone cannot be won in time."""

    depth: int
    claim: int
    rows: NDArray[np.int32]


def prove_bound(
    layout: Layout, given: list[Layer], bound: int, threads: int, report: Progress
) -> tuple[list[Layer], list[Core]]:
    """The `given` layers and those that prove the last; if none is given, the root's `bound`.

    `report` gets the claims of the present layer that are broken up, and their number.
    """
    paths, bounds, plain = np.zeros((1, 1), np.int64), np.array([bound]), np.zeros(1, np.int64)
    layers, cores, workers = list(given), [], threading.local()

    def work(tasks: Numbers) -> Numbers:
        worker = workers.own = getattr(workers, "own", None) or Worker(layout)
        return _break_up(worker, tasks)

    for depth in itertools.count():
        if depth == len(layers):
            lost = np.flatnonzero((bounds >= INFINITE) & (plain == 0))
            room = np.zeros((len(lost), CORE_ROOM), np.int32)
            paths[lost, -1] = room.ctypes.data + room.strides[0] * np.arange(len(lost))
            tasks = _tasks(paths, bounds, plain, len(layout.puzzle.guesses))
            size = min(len(tasks) // (16 * threads) + 1, _MOST_TASKS)
            batches = [tasks[first : first + size] for first in range(0, len(tasks), size)]
            rows, count = [np.empty((0, claims.ROW), np.int64)], sum(len(a.bounds) for a in layers)
            for found in parallel_map(work, batches, threads):
                rows.append(found)
                if (count := count + len(found)) > MAX_CLAIMS:
                    raise JobError(f"its proof takes more than the limit of {MAX_CLAIMS:,} claims")
                report(min((len(rows) - 1) * size, len(tasks)), len(tasks))
            # Later paths point into `room`, which these views of it keep alive.
            cores += [
                Core(depth, c, core[1:][: max(core[0], 0)])
                for c, core in zip(lost.tolist(), room, strict=True)
            ]
            layers.append(_strongest(np.concatenate(rows), layout.puzzle))
        if not len((layer := layers[depth]).bounds):
            break
        clues = layout.column[layer.guesses], layer.marks, 0 * layer.marks
        paths = np.column_stack([paths[layer.parents], *clues])
        bounds, plain = layer.bounds, layer.plain
    return layers[:-1], [core for core in cores if len(core.rows)]


def _tasks(paths: Numbers, bounds: Numbers, plain: Numbers, width: int) -> Numbers:
    """The root is the only claim of its layer, so unless it may have a core, it is shared out."""
    if paths.shape[1] == 1 and bounds[0] < INFINITE:
        firsts = range(0, width, MOST_SIFTED)
        return np.array([[0, bounds[0], at, min(at + MOST_SIFTED, width), 0] for at in firsts])
    deep = np.flatnonzero(plain == 0)
    return np.column_stack([deep, bounds[deep], 0 * deep, 0 * deep + width, paths[deep]])


def _break_up(worker: Worker, tasks: Numbers) -> Numbers:
    layout, found = worker.layout, []
    # One more guess can make a claim for each answer.
    out = np.empty((_ROWS_AT_ONCE + len(layout.puzzle.answers), claims.ROW), np.int64)
    question = layout.question._replace(
        task=BREAK,
        out=out.ctypes.data,
        top=_ROWS_AT_ONCE,
        batch=tasks.ctypes.data,
        batch_size=len(tasks),
        depth=(tasks.shape[1] - claims.PATH) // claims.STEP,
    )
    while (tasks[:, claims.FROM] < tasks[:, claims.UNTIL]).any():
        found.append(out[: worker.ask(question, tasks, out)].copy())
        if (tasks[:, claims.FROM] == claims.STUCK).any():
            raise JobError("the search contradicts itself")
    return np.concatenate(found)


def _strongest(rows: Numbers, puzzle: Puzzle) -> Layer:
    """The highest claim about each position."""
    columns = rows.T
    rows = rows[
        np.lexsort((-columns[claims.PLAIN], -columns[claims.CLAIMED], columns[claims.NAME]))
    ]
    names = rows[:, claims.NAME :]
    first = np.ones(len(rows), np.bool_)
    first[1:] = (names[1:] != names[:-1]).any(axis=1)
    layer = Layer(*rows[first].T[: claims.NAME])
    order = np.lexsort([*_traits(layer, puzzle).T[::-1], layer.parents])
    return Layer(*(column[order] for column in layer))


def _traits(layer: Layer, puzzle: Puzzle) -> Numbers:
    """What each clue says of its answers, rarest first. Sorted by that, neighbouring claims are
    about much the same answers, which the checker then reads once for all of them."""
    answers = puzzle.letters[puzzle.answers]
    letters = puzzle.letters[puzzle.guesses[layer.guesses]].astype(np.int64)
    places, alphabet = np.arange(letters.shape[1]), int(puzzle.letters.max()) + 1
    digits = layer.marks[:, None] // 3 ** places[::-1] % 3
    in_place = np.array([np.bincount(column, minlength=alphabet) for column in answers.T])
    anywhere = np.minimum(in_place.sum(axis=0), len(answers))[letters]
    sharers = np.choose(digits, [len(answers) - anywhere, anywhere, in_place[places, letters]])
    return np.sort((sharers * alphabet + letters) * 16 + np.where(digits == 2, places + 2, digits))
