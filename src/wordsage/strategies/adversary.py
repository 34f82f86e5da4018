"""The shortest win against the opponent that dodges.

The opponent leaves nothing to chance, so a win is one line of guesses. Greedy play gives a first
line. Then a depth-first search asks for a line one guess shorter, again and again, trying ever more
guesses at each step. A search that fails having left out no guess is a proof.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.threads import in_slices
from wordsage.game.lexicon import Ids
from wordsage.game.opponents import dodge
from wordsage.game.position import Position

Line = tuple[str, ...]

# Work is counted in marks computed, so that the result is the same on every machine.
_BUDGET = 800_000_000
_MARKS_PER_POSITION = 300_000_000
_MARKS_PER_SLICE = 4_000_000
_COST_OF_A_STEP = 100_000


class Win(NamedTuple):
    """Guesses that beat the opponent. `proven` says that no fewer would."""

    guesses: Line
    proven: bool


def shortest_win(position: Position, threads: int | None = None) -> Win:
    """The shortest win that a bounded search finds from `position`, which has a candidate."""
    if position.won:
        return Win((), True)
    search = _DuelSearch(threads)
    best, width = search.greedy(position), 2
    while search.work < _BUDGET:
        outcome = search.within(position, len(best) - 1, width)
        if outcome.guesses:
            best = outcome.guesses
        elif outcome.proven:
            return Win(best, True)
        else:
            width *= 3
            if width > 3 * len(position.legal_ids):
                break
    return Win(best, False)


class _Splits(NamedTuple):
    """Guesses by how few words they leave the opponent, and the most groups that any makes."""

    ids: Ids
    kept: NDArray[np.int32]
    most_groups: int
    complete: bool


class _DuelSearch:
    def __init__(self, threads: int | None) -> None:
        self.threads, self.work = threads, 0
        self._splits: dict[tuple[bytes, bytes], _Splits] = {}

    def greedy(self, position: Position) -> Line:
        line = []
        while position.remaining > 1:
            line.append(position.lexicon.guesses[self._split(position).ids[0]])
            position = dodge(position, line[-1])
        return (*line, position.candidates[0])

    def within(self, position: Position, turns: int, width: int) -> Win:
        """A win in `turns`, trying `width` guesses a step. With no guesses, `proven` means none."""
        if position.remaining == 1 or turns < 2:
            return Win(position.candidates if turns >= position.remaining else (), True)
        splits = self._split(position)
        # No later guess makes more groups than the best does now, since it has fewer words to
        # split. The last guess only names the one word left.
        limit = min(splits.most_groups ** (turns - 2), position.remaining - 1)
        hopeful = splits.ids[splits.kept <= limit]
        proven = splits.complete and len(hopeful) <= width
        for guess in position.lexicon.words(hopeful[:width]):
            if self.work >= _BUDGET:
                return Win((), False)
            self.work += _COST_OF_A_STEP + 20 * position.remaining
            rest = self.within(dodge(position, guess), turns - 1, width)
            if rest.guesses:
                return Win((guess, *rest.guesses), True)
            proven &= rest.proven
        return Win((), proven)

    def _split(self, position: Position) -> _Splits:
        legal = b"" if position.rules.mode == "normal" else position.legal_ids.tobytes()
        key = position.ids.tobytes(), legal
        if key not in self._splits:
            ids = _affordable_guesses(position)
            kept, groups = _count_groups(position, ids, self.threads)
            # Of guesses that split alike, a likely answer is the more familiar word.
            order = np.lexsort((-position.lexicon.weights[ids], -groups, kept))
            complete = len(ids) == len(position.legal_ids)
            self._splits[key] = _Splits(ids[order], kept[order], int(groups.max()), complete)
            # Sorting and keeping the result count too, which bounds the memory.
            self.work += (position.remaining + 40) * len(ids)
        return self._splits[key]


def _affordable_guesses(position: Position) -> Ids:
    """The legal guesses. On a huge list, an even spread of the candidates, which always gain."""
    if position.remaining * len(position.legal_ids) <= _MARKS_PER_POSITION:
        return position.legal_ids
    return position.ids[:: 1 + position.remaining**2 // _MARKS_PER_POSITION]


def _count_groups(position: Position, ids: Ids, threads: int | None) -> NDArray[np.int32]:
    from wordsage.engine.boards.groups import count_groups
    from wordsage.engine.marks import marks_table

    letters, marking = position.lexicon.letters, position.rules.marking
    answers, counts = letters[position.ids], np.empty((2, len(ids)), np.int32)

    def count(part: slice) -> None:
        table = marks_table(answers, letters[ids[part]], marking, 1)
        counts[:, part] = count_groups(table, 3**position.lexicon.length)

    in_slices(count, len(ids), max(200, _MARKS_PER_SLICE // len(answers)), threads)
    return counts
