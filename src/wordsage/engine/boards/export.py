"""The estimate and the playouts as a routine, for a browser to call."""

from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic
from numba.np.arrayobj import np_cfarray

from wordsage.engine.boards.estimate import FACTORS
from wordsage.engine.boards.playouts import Words, multiply_factors, play_games
from wordsage.engine.inlining import bare
from wordsage.engine.marks import mark_rows
from wordsage.engine.memory import Record, Shorts, pointer_at, record_at


class Weighing(Record):
    """The arguments of `mark_rows`, which fills the `table` of `Words`, and of what uses that.

    An array is given by its address. With no `games`, `out` has factors for each of the `width`
    guesses. Otherwise it has the results of playing out each of the `guesses`, whose `probes` lie
    between its `probe_edges`.
    """

    answers: Shorts
    answer_count: int
    places: Shorts
    length: int
    width: int
    marking: int
    room: Shorts
    table: int
    word_count: int
    rows: int
    weights: int
    squares: int
    curves: int
    sizes: int
    tally: int
    groups: int
    members: int
    out: int
    games: int
    secrets: int
    boards: int
    edges: int
    ends: int
    factors: int
    guesses: int
    guess_count: int
    probes: int
    probe_edges: int


@intrinsic  # type: ignore[untyped-decorator]
def _array(context: Any, address: Any, shape: Any, kind: Any) -> Any:
    """Numba's `carray`, which bare code cannot call, for an address."""
    array = types.Array(kind.dtype, getattr(shape, "count", 1), "C")

    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        start = builder.inttoptr(operands[0], context.get_value_type(types.voidptr))
        return np_cfarray(context, builder, signature, [start, operands[1]])

    return array(types.int64, types.unliteral(shape), kind), emit


@bare
def weigh_boards(address: int) -> int:
    w = record_at(address, Weighing, np.uint16)
    cells = pointer_at(w.table, np.uint16)
    mark_rows(w.answers, w.answer_count, w.places, w.length, w.width, w.marking, w.room, cells)
    words = Words(
        _array(w.table, (w.answer_count, w.width), np.uint16),
        _array(w.rows, w.word_count, np.int32),
        _array(w.weights, w.word_count, np.float32),
        _array(w.squares, w.word_count, np.float32),
        _array(w.curves, (w.sizes, FACTORS), np.float32),
        _array(w.tally, (3**w.length + 1, FACTORS), np.float32),
        _array(w.groups, 3**w.length + 1, np.uint16),
    )
    members = _array(w.members, w.word_count, np.int32)
    if not w.games:
        multiply_factors(words, members, _array(w.out, (w.width, FACTORS), np.float32))
    guesses = _array(w.guesses, w.guess_count, np.int32)
    bounds = _array(w.probe_edges, w.guess_count + 1, np.int32)
    for i in range(w.guess_count):
        play_games(
            words,
            _array(w.edges, w.boards + 1, np.int32),
            _array(w.probes + 4 * bounds[i], bounds[i + 1] - bounds[i], np.int32),
            int(guesses[i]),
            _array(w.secrets, (w.games, w.boards), np.int32),
            members,
            _array(w.ends, w.boards, np.int32),
            _array(w.factors, FACTORS, np.float32),
            _array(w.out + 16 * w.games * i, (2, w.games), np.float64),
        )
    return 0
