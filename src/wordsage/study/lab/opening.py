"""Every answer, measured as an opener."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import TYPE_CHECKING, NamedTuple, Unpack

import numpy as np

from wordsage.game.drawing import table_html
from wordsage.game.errors import InputError, quoted
from wordsage.game.lexicon import Ids
from wordsage.game.position import Position
from wordsage.strategies.counting import intersections
from wordsage.strategies.splitting import measure_guesses
from wordsage.study.options import Options, Progress, split_options
from wordsage.words.setup import start_in

if TYPE_CHECKING:
    import pandas as pd

# Each measure, and whether more of it is better.
MEASURES = {
    "entropy": True,
    "expected_size": False,
    "groups": True,
    "largest": False,
    "letter_intersections": True,
    "word_intersections": True,
}
# The strategies' names for the same measures.
_ALIASES = {"most_groups": "groups", "minimax": "largest", "intersections": "letter_intersections"}
_ROWS_SHOWN = 10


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
class Openers:
    """The answers as `openers`, best first by the measure `sort`, and the words `marked`."""

    position: Position
    sort: str
    openers: tuple[Opener, ...]
    marked: tuple[Opener, ...]

    def __repr__(self) -> str:
        return f"<Openers by {self.sort}: {self.openers[0].guess} leads {len(self.openers):,}>"

    def _repr_html_(self) -> str:
        shown = dict.fromkeys([*self.openers[:_ROWS_SHOWN], *self.marked])
        return table_html(
            f"The best openers by {self.sort}", Opener._fields, map(Opener.cells, shown)
        )

    @cached_property
    def frame(self) -> pd.DataFrame:
        """A row an opener, and a column a measure."""
        import pandas as pd

        return pd.DataFrame(self.openers, columns=list(Opener._fields))


def openers(
    *,
    sort: str = "entropy",
    mark: Iterable[str] = (),
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Openers:
    """Measure each answer as an opener. `mark` names accepted words to measure and point out."""
    key = str(sort).strip().lower().replace("-", "_")
    if (key := _ALIASES.get(key, key)) not in MEASURES:
        raise InputError(f"cannot sort by {quoted(sort)}: choose from {', '.join(MEASURES)}")
    game, playing = split_options(options)
    board = start_in("original", game)
    chosen = dict.fromkeys(map(board.lexicon.id, [mark] if isinstance(mark, str) else mark))
    ids = np.array([*board.candidate_ids, *chosen], np.int32)
    rows = _measure(board, ids, playing.get("threads"), progress)
    best = sorted(rows[: board.remaining], key=lambda row: getattr(row, key), reverse=MEASURES[key])
    return Openers(board, key, tuple(best), tuple(rows[board.remaining :]))


def _measure(
    board: Position, ids: Ids, threads: int | None, progress: Progress | None
) -> list[Opener]:
    splits = []
    for measure in ("entropy", "expected_size", "groups", "largest"):
        values = measure_guesses(board, measure, ids, threads)
        whole = measure == "groups" or (measure == "largest" and not board.lexicon.weighted)
        splits.append((values.astype(int) if whole else values).tolist())
        if progress:
            progress(len(splits), 4)
    letters = intersections(board, ids, np.ones(len(board.lexicon.alphabet), np.int64)).tolist()
    columns = [board.lexicon.words(ids), *splits, letters, _word_intersections(board, ids)]
    return [Opener(*row) for row in zip(*columns, strict=True)]


def _word_intersections(board: Position, ids: Ids) -> list[int]:
    """The answers with a given letter at a given place are a set of bits. Count their unions."""
    letters = board.lexicon.letters
    having = [
        {c: int.from_bytes(np.packbits(place == c).tobytes()) for c in np.unique(place).tolist()}
        for place in letters[board.candidate_ids].T
    ]
    return [
        reduce(or_, (sets.get(c, 0) for sets, c in zip(having, word, strict=True))).bit_count()
        for word in letters[ids].tolist()
    ]
