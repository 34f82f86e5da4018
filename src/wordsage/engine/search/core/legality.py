"""Which guesses stay legal after a clue, in hard and strict mode."""

from wordsage.engine.inlining import bare
from wordsage.engine.lanes import LANES, below, choose, count_bits, equal, filled, load
from wordsage.engine.marks import COUNT, NAIVE
from wordsage.engine.memory import Ints
from wordsage.engine.search.core.state import HARD, NORMAL, STRICT, Matrix, Node, Search, spend
from wordsage.engine.search.core.table import scramble

_YELLOW, _GREEN = 1, 2


@bare
def rule_keys(
    search: Search, matrix: Matrix, node: Node, column: int, code: int
) -> tuple[int, int]:
    """Two hashes that identify the guesses which are legal after this clue.

    In hard mode the latest clue repeats every earlier hint, so its hints alone are named, and
    other guesses that reveal the same share the name. In strict mode every clue counts.
    """
    key, check = 0, 0
    if search.mode == NORMAL:
        return key, check
    whole = code
    for place in range(search.length - 1, -1, -1):
        letter, shown = matrix.letters[place * matrix.width + column], code % 3
        code //= 3
        if search.mode == STRICT:
            key, check = scramble(key + letter + whole * 65536), scramble(~check + letter - whole)
        elif shown:
            hint = letter * 32 + (place + 1 if shown == _GREEN else 0)
            key, check = key + scramble(hint), check + scramble(~hint)
    if search.mode == HARD:
        return key, check
    return node.rule_key + key, node.rule_check + check


@bare
def restrict(
    search: Search, matrix: Matrix, node: Node, column: int, code: int, legal: Ints
) -> None:
    """Write to `legal` those of the node's legal guesses that this clue still allows."""
    length, letters, strict = search.length, matrix.letters, search.mode == STRICT
    greens = yellows = 0
    for place in range(length - 1, -1, -1):
        greens |= (code % 3 == _GREEN) << place
        yellows |= (code % 3 == _YELLOW) << place
        code //= 3
    for block in range(matrix.blocks):
        legal[block] = node.legal[block]
    if search.marking == COUNT:
        _keep_counts(
            search, matrix, column, count_bits(greens), count_bits(greens | yellows), legal
        )
        return

    for place in range(length):
        green = greens >> place & 1
        if green or strict:
            letter = filled(letters, letters[place * matrix.width + column])
            for block in range(matrix.blocks):
                if legal[block]:
                    same = equal(load(letters, place * matrix.width + block * LANES), letter)
                    legal[block] &= same if green else ~same
            spend(search, matrix.blocks)

    for place in range(length):
        if not (yellows >> place & 1 or (strict and not greens >> place & 1)):
            continue
        copies = shown = 0
        for other in range(length):
            if letters[other * matrix.width + column] == letters[place * matrix.width + column]:
                copies += 1
                shown += (greens | yellows) >> other & 1
        # A grey copy fixes the count. Naive marking only ever tells of one copy.
        fewest = min(shown, 1) if search.marking == NAIVE else shown
        most = shown if strict and shown < copies else length
        letter = filled(letters, letters[place * matrix.width + column])
        for block in range(matrix.blocks):
            if legal[block]:
                count = filled(letters, 0)
                for other in range(length):
                    same = equal(load(letters, other * matrix.width + block * LANES), letter)
                    count = choose(same, count + filled(letters, 1), count)
                too_few = below(count, filled(letters, fewest))
                legal[block] &= below(count, filled(letters, most + 1)) & ~too_few
        spend(search, 3 * matrix.blocks)


@bare
def _keep_counts(
    search: Search, matrix: Matrix, column: int, greens: int, shared: int, legal: Ints
) -> None:
    """Keep the guesses that have so many of this one's letters in place, and so many in all."""
    length, letters = search.length, matrix.letters
    none, one = filled(letters, 0), filled(letters, 1)
    for block in range(matrix.blocks):
        in_place = in_all = none
        for place in range(length if legal[block] else 0):
            letter, copies, nth = letters[place * matrix.width + column], none, 0
            for other in range(length):
                same = equal(
                    load(letters, other * matrix.width + block * LANES), filled(none, letter)
                )
                copies = choose(same, copies + one, copies)
                in_place = choose(same if other == place else 0, in_place + one, in_place)
                nth += other < place and letters[other * matrix.width + column] == letter
            in_all = choose(below(filled(none, nth), copies), in_all + one, in_all)
        legal[block] &= equal(in_place, filled(none, greens)) & equal(in_all, filled(none, shared))
    spend(search, 4 * length * matrix.blocks)
