"""Stand-ins for questions whose matrix would be too large to build."""

import numpy as np

from wordsage.engine.arithmetic import fill, logarithm, place_of, sort_by
from wordsage.engine.inlining import bare, scoped
from wordsage.engine.marks import MARKING_ROOM, mark_rows
from wordsage.engine.memory import Ints, allocate, allocate_records, shifted
from wordsage.engine.search.core.state import Search
from wordsage.engine.search.root.layout import spell_answer, spell_by_place
from wordsage.engine.search.root.question import NOBODY, Question

SAMPLE = 2400
# The guesses that a nat of uncertainty costs, times the length of a word. It is the slope from
# the optimum of `original` to that of `course`.
_GUESSES_PER_NAT = 1.6
# Guesses are chosen by how they split this many answers, so many guesses at a time.
_JUDGES, _AT_A_TIME = 600, 1024


@bare
def sampled(search: Search, q: Question, cells: int) -> tuple[Question, int]:
    """A question of about `cells` that plays like this one, and how many millionths of a guess
    easier it is."""
    copy = allocate_records(search, 1, Question)
    copy[0] = q
    small = copy[0]
    if small.answer_count > SAMPLE:
        _merge_light_answers(search, small)
    if small.answer_count * small.guess_count > cells:
        _keep_best_guesses(search, small, cells // small.answer_count // 4)
    lost_information = max(_entropy(q) - _entropy(small), 0.0)
    return small, int(1e6 * (lost_information * _GUESSES_PER_NAT / q.length))


@bare
def sample_room(q: Question) -> int:
    """What stays on the stack. The rest is freed before the far larger matrix is made."""
    return (8 + 4 + 8) * SAMPLE + 8 * q.answer_count + (8 + 8 + 4) * (q.guess_count + _AT_A_TIME)


@bare
def _merge_light_answers(search: Search, q: Question) -> None:
    """Heavy answers stay. A run of light ones is merged into one, which takes their weight."""
    weights, light = q.weights, 0
    heavy = SAMPLE // 2 if weights[0] > weights[SAMPLE] else 0
    for row in range(heavy, q.answer_count):
        light += weights[row]
    firsts, lightness = (
        allocate(search, SAMPLE, np.int64),
        allocate(search, q.answer_count, np.int64),
    )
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
    answers, merged = allocate(search, count, np.int32), allocate(search, count, np.int64)
    for i in range(count):
        answers[i], merged[i] = q.answers[firsts[i]], -lightness[firsts[i]]
    q.answers, q.weights, q.answer_count = answers, merged, count


@bare
def _keep_best_guesses(search: Search, q: Question, most: int) -> None:
    """Keep the candidates, the guess asked about, and the `most` others that split best."""
    guesses, count = q.guesses, q.guess_count
    clashes, order = (
        allocate(search, count + _AT_A_TIME, np.int64),
        allocate(search, count, np.int64),
    )
    for first in range(0, count, _AT_A_TIME):
        if not search.meter.stopped:
            _count_clashes(search, q, first, shifted(clashes, first))
    for guess in range(count):
        order[guess] = guess
    sort_by(order, count, clashes)
    for i in range(min(most, count)):
        clashes[order[i]] = -1
    for row in range(q.answer_count):
        clashes[place_of(guesses, count, q.answers[row])] = -1
    if q.only != NOBODY:
        clashes[place_of(guesses, count, q.only)] = -1
    kept, size = allocate(search, count, np.int32), 0
    for guess in range(count):
        kept[size] = guesses[guess]
        size += clashes[guess] == -1
    q.guesses, q.guess_count = kept, size


@scoped
def _count_clashes(search: Search, q: Question, first: int, clashes: Ints) -> None:
    """For some guesses from the `first` on, the pairs of judging answers that they mark alike."""
    judges, room = min(_JUDGES, q.answer_count), allocate(search, MARKING_ROOM, np.uint16)
    places = allocate(search, q.length * _AT_A_TIME, np.uint16)
    codes, sizes = (
        allocate(search, judges * _AT_A_TIME, np.uint16),
        allocate(search, 3**q.length, np.uint16),
    )
    spell_by_place(q, first, _AT_A_TIME, places)
    words = allocate(search, judges * q.length, np.uint16)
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


@bare
def _entropy(q: Question) -> float:
    total = surprise = 0.0
    for row in range(q.answer_count):
        weight = float(q.weights[row])
        total += weight
        surprise -= weight * logarithm(weight)
    return logarithm(total) + surprise / total
