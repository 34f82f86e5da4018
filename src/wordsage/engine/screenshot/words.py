"""Settle doubtful tiles by the word list, and by the marks, which one answer must explain.

Everything is a cost in nats. A row has some readings, and the board's cheapest set of them wins.
"""

from typing import NamedTuple

from wordsage.engine.inlining import bare
from wordsage.engine.memory import AnyPointer, allocate, shifted
from wordsage.engine.screenshot.colours import ABSENT, ELSEWHERE, IN_PLACE, UNKNOWN
from wordsage.engine.screenshot.model import LETTERS
from wordsage.engine.screenshot.pixels import floats

# A row of the output: its word's id or -1, then for each tile its letter, mark and doubts.
WORD, TILES = 0, 1
LETTER, MARK, DOUBTS, FIELDS = range(4)
LETTER_DOUBT, MARK_DOUBT = 1, 2

# Both are well below the lead of a clearly drawn letter, which thus stays as it was read.
_UNLISTED, _INCONSISTENT = 6.5, 4.5
# The lead that settles a tile: about twelve to one.
_MARGIN = 2.5
_MAX_READINGS = 200
_NEVER = 1e9


class Rows(NamedTuple):
    """What was seen: a cost for each letter on each tile, and each tile's mark."""

    size: int
    length: int
    costs: AnyPointer
    marks: AnyPointer


class Words(NamedTuple):
    """The lexicon's `letters`, and each one's place in A to Z, or `LETTERS` if it has none."""

    size: int
    letters: AnyPointer
    shapes: AnyPointer


@bare
def settle(rows: Rows, words: Words, top: AnyPointer, out: AnyPointer) -> None:
    length, room = rows.length, rows.size * _MAX_READINGS
    # Every word in the model's letters, and after them each row as it was read.
    spelt = allocate(top, (words.size + rows.size) * length, words.shapes)
    for i in range(words.size * length):
        spelt[i] = words.shapes[words.letters[i]]
    for tile in range(rows.size * length):
        spelt[words.size * length + tile] = _cheapest(shifted(rows.costs, tile * LETTERS), LETTERS)
    ids, counts = allocate(top, room, top), allocate(top, rows.size, top)
    own = floats(top, room, 0.0)
    for row in range(rows.size):
        at = row * _MAX_READINGS
        counts[row] = _readings(rows, row, spelt, words.size, shifted(ids, at), shifted(own, at))

    # The least cost of the whole board with each reading, and with each mark on each tile.
    by_reading, by_mark = floats(top, room, _NEVER), floats(top, 3 * rows.size * length, _NEVER)
    now, least, best = floats(top, room, 0.0), floats(top, rows.size, 0.0), _NEVER
    given = allocate(top, length, top)
    for answer in range(words.size + 1):
        # The last row as it was read is an answer too, for a win with a word that is not listed.
        secret = shifted(spelt, (answer + (rows.size - 1) * (answer == words.size)) * length)
        total, row = 0.0, rows.size
        while row and total < best + _MARGIN:
            row -= 1
            least[row] = _NEVER
            for at in range(row * _MAX_READINGS, row * _MAX_READINGS + counts[row]):
                fits = _explains(secret, shifted(spelt, ids[at] * length), rows, row, given)
                now[at] = own[at] + (0.0 if fits else _INCONSISTENT)
                least[row] = min(least[row], now[at])
            total += least[row]
        if total >= best + _MARGIN:
            continue
        best = min(best, total)
        for row in range(rows.size):
            for at in range(row * _MAX_READINGS, row * _MAX_READINGS + counts[row]):
                cost = total - least[row] + now[at]
                by_reading[at] = min(by_reading[at], cost)
                fits = _explains(secret, shifted(spelt, ids[at] * length), rows, row, given)
                for place in range(length):
                    for mark in range(3):
                        forced = _INCONSISTENT if fits and mark != given[place] else 0.0
                        slot = 3 * (row * length + place) + mark
                        by_mark[slot] = min(by_mark[slot], cost + forced)

    for row in range(rows.size):
        at, line = row * _MAX_READINGS, shifted(out, row * (TILES + FIELDS * length))
        chosen = ids[at + _cheapest(shifted(by_reading, at), counts[row])]
        line[WORD] = chosen if chosen < words.size else -1
        for place in range(length):
            tile, letter = row * length + place, spelt[chosen * length + place]
            doubts, mark = LETTER_DOUBT * (counts[row] == _MAX_READINGS), rows.marks[tile]
            if chosen >= words.size or doubts:
                doubts = LETTER_DOUBT * _is_close(shifted(rows.costs, tile * LETTERS), LETTERS)
            for rival in range(at, at + counts[row]):
                other = ids[rival] * length + place
                differs = spelt[other] != letter
                if max(chosen, ids[rival]) < words.size:
                    differs = words.letters[other] != words.letters[chosen * length + place]
                if differs and by_reading[rival] < best + _MARGIN:
                    doubts |= LETTER_DOUBT
            if mark == UNKNOWN:
                mark = _cheapest(shifted(by_mark, 3 * tile), 3)
                doubts |= MARK_DOUBT * _is_close(shifted(by_mark, 3 * tile), 3)
            fields = shifted(line, TILES + FIELDS * place)
            fields[LETTER], fields[MARK], fields[DOUBTS] = letter, mark, doubts


@bare
def _readings(
    rows: Rows, row: int, spelt: AnyPointer, words: int, ids: AnyPointer, own: AnyPointer
) -> int:
    """List the words that a row may be, with their costs. If none is just as read, that is one."""
    length, reach, count = rows.length, _UNLISTED + _INCONSISTENT + _MARGIN, _MAX_READINGS
    costs, read = (
        shifted(rows.costs, row * length * LETTERS),
        shifted(spelt, (words + row) * length),
    )
    while count == _MAX_READINGS and reach > _MARGIN:
        count, exact, ids[0], own[0] = 1, False, words + row, _UNLISTED
        for word in range(words):
            cost, same = 0.0, True
            for place in range(length):
                letter = spelt[word * length + place]
                cost += costs[place * LETTERS + letter] if letter < LETTERS else _NEVER
                same &= letter == read[place]
            if cost < reach and count < _MAX_READINGS:
                at = 0 if same and not exact else count
                ids[at], own[at] = word, cost
                count, exact = max(count, at + 1), exact or same
        reach -= _INCONSISTENT
    return count


@bare
def _explains(
    answer: AnyPointer, guess: AnyPointer, rows: Rows, row: int, given: AnyPointer
) -> bool:
    """Whether `answer` gives `guess` the marks that are known. If so, `given` has them all."""
    used = 0
    for place in range(rows.length):
        used |= (guess[place] == answer[place]) << place
    for place in range(rows.length):
        mark = IN_PLACE if guess[place] == answer[place] else ABSENT
        for other in range(rows.length):
            if mark == ABSENT and answer[other] == guess[place] and not used >> other & 1:
                mark, used = ELSEWHERE, used | 1 << other
        seen, given[place] = rows.marks[row * rows.length + place], mark
        if seen != mark and seen != UNKNOWN:
            return False
    return True


@bare
def _cheapest(costs: AnyPointer, count: int) -> int:
    best = 0
    for i in range(count):
        if costs[i] < costs[best]:
            best = i
    return best


@bare
def _is_close(costs: AnyPointer, count: int) -> bool:
    bar, near = costs[_cheapest(costs, count)] + _MARGIN, 0
    for i in range(count):
        near += costs[i] < bar
    return near > 1
