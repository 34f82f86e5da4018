"""Every answer, or every accepted word, measured as an opener."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Annotated, Any, NamedTuple, Unpack, cast

import numpy as np

from wordsage.api.flags import Flag
from wordsage.api.options import Options, split_options
from wordsage.api.start import empty_board
from wordsage.errors import InputError, quoted
from wordsage.game.arguments import several, whole
from wordsage.game.lexicon import Ids
from wordsage.game.position import Position
from wordsage.game.progress import Progress, tracked
from wordsage.game.result import NOT_JSON, GameResult, Rows, Tabular
from wordsage.strategies.letters import intersections
from wordsage.strategies.splitters import measure_guesses

DEFAULT_LEXICON = "original"
# Each measure, and whether more of it is better.
MEASURES = {
    "entropy": True,
    "expected_size": False,
    "groups": True,
    "largest": False,
    "letter_intersections": True,
    "word_intersections": True,
}
_USUALLY_SHOWN = 20


class Opener(NamedTuple):
    """A guess and its measures.

    The first four describe the groups into which its marks split the answers. The last two count
    the answers' letters that it has in place, and the answers that have one or more of those.
    """

    guess: str
    entropy: float
    expected_size: float
    groups: int
    largest: float
    letter_intersections: int
    word_intersections: int

    def cells(self) -> list[str]:
        """Its fields as text."""
        formats = ["", ".4f", ",.2f", ",", ",.0f", ",", ","]
        return [format(value, spec) for value, spec in zip(self, formats, strict=True)]


@dataclass(frozen=True)
class Openers(GameResult, Tabular):
    """The answers or `all_guesses` as `openers`, best first by `sort`, and the words `marked`.

    If only the `top` few were asked for, the others are the `rest`.
    """

    position: Position = field(metadata=NOT_JSON)
    sort: str
    openers: tuple[Opener, ...]
    marked: tuple[Opener, ...]
    top: int | None = field(default=None, metadata=NOT_JSON)
    rest: tuple[Opener, ...] = field(default=(), metadata=NOT_JSON)
    all_guesses: bool = False

    def __repr__(self) -> str:
        return f"<Openers by {self.sort}: {self.openers[0].guess} leads {len(self._every):,}>"

    @property
    def strategy(self) -> str:
        return self.sort

    @property
    def _every(self) -> tuple[Opener, ...]:
        return self.openers + self.rest

    def _shown(self) -> list[tuple[int | None, Opener]]:
        """The leaders and the marked words, each with its place if it has one."""
        places = {each.guess: place for place, each in enumerate(self._every, 1)}
        shown = dict.fromkeys([*self.openers[: self.top or _USUALLY_SHOWN], *self.marked])
        return [(places.get(each.guess), each) for each in shown]

    def _rows(self) -> Rows:
        return Opener._fields, self._every


def openers(
    *,
    sort: Annotated[str, Flag(str, f"One of {', '.join(MEASURES)}.", "KEY")] = "entropy",
    top: Annotated[
        int | None, Flag(int, "How many to list, 1 or more. Default: 20; in JSON all.")
    ] = None,
    mark: Annotated[
        Iterable[str], Flag(list[str], "A word to point out, in the list and on the chart.", "WORD")
    ] = (),
    all_guesses: Annotated[
        bool, Flag(bool, "Measure every accepted word, not only the answers.")
    ] = False,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Openers:
    """Measure each answer as an opener, or with `all_guesses` each accepted word.

    `mark` names accepted words to measure and point out.
    """
    key = str(sort).strip().lower().replace("-", "_")
    if key not in MEASURES:
        raise InputError(f"cannot sort by {quoted(sort)}: choose from {', '.join(MEASURES)}")
    game, player = split_options(options)
    board = empty_board(DEFAULT_LEXICON, game)
    listed = board.legal_ids if all_guesses else board.ids
    shown = len(listed) if top is None else whole(top, "top", 1)
    words = (word for text in several(mark) for word in text.replace(",", " ").split())
    chosen = dict.fromkeys(map(board.lexicon.id, words))
    ids = np.array([*listed, *chosen], np.int32)
    rows = _measure(board, ids, player["threads"], progress)
    best = sorted(rows[: len(listed)], key=lambda row: getattr(row, key), reverse=MEASURES[key])
    leaders, rest, marked = map(tuple, (best[:shown], best[shown:], rows[len(listed) :]))
    return Openers(board, key, leaders, marked, top, rest, bool(all_guesses))


def _measure(
    board: Position, ids: Ids, threads: int | None, progress: Progress | None
) -> list[Opener]:
    splits = []
    for measure in tracked(cast(Any, list(MEASURES)[:4]), 4, progress):
        values = measure_guesses(board, measure, ids, threads)
        counts = measure == "groups" or (measure == "largest" and not board.lexicon.weighted)
        splits.append((values.astype(int) if counts else values).tolist())
    letters = intersections(board, ids, np.ones(len(board.lexicon.alphabet), np.int64)).tolist()
    columns = [board.lexicon.words(ids), *splits, letters, _word_intersections(board, ids)]
    return [Opener(*row) for row in zip(*columns, strict=True)]


def _word_intersections(board: Position, ids: Ids) -> list[int]:
    """The answers with a given letter at a given place are a set of bits. Count their unions."""
    letters = board.lexicon.letters
    having = [
        {c: int.from_bytes(np.packbits(place == c).tobytes()) for c in np.unique(place).tolist()}
        for place in letters[board.ids].T
    ]
    return [
        reduce(or_, (sets.get(c, 0) for sets, c in zip(having, word, strict=True))).bit_count()
        for word in letters[ids].tolist()
    ]
