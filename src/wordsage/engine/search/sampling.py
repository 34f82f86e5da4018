"""Stand-ins for questions whose marks table would be too large to build."""

from wordsage.engine.inlining import bare
from wordsage.engine.marks import MARKING_ROOM, mark_rows
from wordsage.engine.memory import (
    Pointer,
    address_of,
    allocate,
    as_int32,
    as_int64,
    as_uint16,
    read_record,
    shifted,
)
from wordsage.engine.search.arithmetic import fill, logarithm, place_of, sort_by
from wordsage.engine.search.question import NOBODY, QUESTION, Question
from wordsage.engine.search.sheet import spell_answer, spell_by_place
from wordsage.engine.search.state import STOPPED, TOP

SAMPLE = 2400
# The guesses that a nat of uncertainty costs, times the length of a word. It is the slope from
# the optimum of `original` to that of `course`.
_GUESSES_PER_NAT = 1.6
# Guesses are chosen by how they split this many answers, so many guesses at a time.
_JUDGES, _AT_A_TIME = 600, 1024

_FIELDS = len(Question._fields)
_GUESSES, _GUESS_COUNT, _ANSWERS, _WEIGHTS, _ANSWER_COUNT = map(
    Question._fields.index, ("guesses", "guess_count", "answers", "weights", "answer_count")
)


@bare
def sampled(block: Pointer, q: Question, cells: int) -> tuple[Question, float]:
    """A question of about `cells` that plays like this one, and how many guesses easier it is."""
    fields = allocate(shifted(block, TOP), _FIELDS, block)
    for field in range(_FIELDS):
        fields[field] = block[QUESTION + field]
    if q.answer_count > SAMPLE:
        _merge_light_answers(shifted(block, TOP), q, fields)
    small = read_record(fields, Question)
    if small.answer_count * small.guess_count > cells:
        _keep_best_guesses(block, small, cells // small.answer_count // 4, fields)
    lost_information = max(_entropy(q) - _entropy(small), 0.0)
    return read_record(fields, Question), lost_information * _GUESSES_PER_NAT / q.length


@bare
def _merge_light_answers(top: Pointer, q: Question, fields: Pointer) -> None:
    """Heavy answers stay. A run of light ones is merged into one, which takes their weight."""
    weights, light = as_int64(q.weights), 0
    heavy = SAMPLE // 2 if weights[0] > weights[SAMPLE] else 0
    for row in range(heavy, q.answer_count):
        light += weights[row]
    firsts, lightness = allocate(top, SAMPLE, top), allocate(top, q.answer_count, top)
    count, before, latest = 0, 0, -1
    for row in range(q.answer_count):
        step = row if row < heavy else heavy + before * (SAMPLE - heavy) // light
        if step != latest:
            firsts[count], lightness[row], latest = row, 0, step
            count += 1
        lightness[firsts[count - 1]] -= weights[row]
        before += weights[row] if row >= heavy else 0
    if weights[0] == 1:
        fill(lightness, q.answer_count, -1)
    sort_by(firsts, count, lightness)
    answers, merged = allocate(top, count, as_int32(0)), allocate(top, count, top)
    for i in range(count):
        answers[i], merged[i] = as_int32(q.answers)[firsts[i]], -lightness[firsts[i]]
    fields[_ANSWERS], fields[_WEIGHTS] = address_of(answers), address_of(merged)
    fields[_ANSWER_COUNT] = count


@bare
def _keep_best_guesses(block: Pointer, q: Question, most: int, fields: Pointer) -> None:
    """Keep the candidates, the guess asked about, and the `most` others that split best."""
    top, guesses, count = shifted(block, TOP), as_int32(q.guesses), q.guess_count
    clashes, order = allocate(top, count + _AT_A_TIME, top), allocate(top, count, top)
    for first in range(0, count, _AT_A_TIME):
        if not block[STOPPED]:
            _count_clashes(top, q, first, shifted(clashes, first))
    for guess in range(count):
        order[guess] = guess
    sort_by(order, count, clashes)
    for i in range(min(most, count)):
        clashes[order[i]] = -1
    for row in range(q.answer_count):
        clashes[place_of(guesses, count, as_int32(q.answers)[row])] = -1
    if q.only != NOBODY:
        clashes[place_of(guesses, count, q.only)] = -1
    kept, size = allocate(top, count, guesses), 0
    for guess in range(count):
        kept[size] = guesses[guess]
        size += clashes[guess] == -1
    fields[_GUESSES], fields[_GUESS_COUNT] = address_of(kept), size


@bare
def _count_clashes(top: Pointer, q: Question, first: int, clashes: Pointer) -> None:
    """For some guesses from the `first` on, the pairs of judging answers that they mark alike."""
    before, letters = top[0], as_uint16(q.letters)
    judges, room = min(_JUDGES, q.answer_count), allocate(top, MARKING_ROOM, letters)
    places = allocate(top, q.length * _AT_A_TIME, letters)
    codes, sizes = allocate(top, judges * _AT_A_TIME, letters), allocate(top, 3**q.length, letters)
    spell_by_place(q, first, _AT_A_TIME, places)
    words = allocate(top, judges * q.length, letters)
    for judge in range(judges):
        spell_answer(q, judge * q.answer_count // judges, shifted(words, judge * q.length))
    mark_rows(words, judges, places, q.length, _AT_A_TIME, q.marking, room, codes)
    fill(sizes, 3**q.length, 0)
    for guess in range(_AT_A_TIME):
        clashes[guess] = 0
        for cell in range(guess, judges * _AT_A_TIME, _AT_A_TIME):
            clashes[guess] += sizes[codes[cell]]
            sizes[codes[cell]] += 1
        for cell in range(guess, judges * _AT_A_TIME, _AT_A_TIME):
            sizes[codes[cell]] = 0
    top[0] = before


@bare
def _entropy(q: Question) -> float:
    total = surprise = 0.0
    for row in range(q.answer_count):
        weight = float(as_int64(q.weights)[row])
        total += weight
        surprise -= weight * logarithm(weight)
    return logarithm(total) + surprise / total
