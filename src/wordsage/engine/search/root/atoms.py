"""Break words into atoms: a letter with the places where the word has it."""

import numpy as np

from wordsage.engine.arithmetic import fill
from wordsage.engine.inlining import bare, scoped
from wordsage.engine.memory import Records, allocate, shifted
from wordsage.engine.search.core.state import Atom, Matrix, Search, width_for
from wordsage.engine.search.root.question import Question

_ATOM_BYTES = Atom.layout().itemsize


@bare
def most_atoms(q: Question) -> int:
    return min(q.guess_count * q.length, q.alphabet << q.length) + 1


@bare
def atoms_room(q: Question) -> int:
    names, numbers = (
        (4 * q.length + 2) * width_for(q.guess_count),
        4 * ((q.alphabet + 1) << q.length),
    )
    return _ATOM_BYTES * most_atoms(q) + names + numbers


@scoped
def number_atoms(search: Search, q: Question, matrix: Matrix, records: Records[Atom]) -> int:
    """Write each column's atoms, padded with 0, and their records by letter. Returns how many."""
    length, width = q.length, matrix.width
    names, places = allocate(search, length * width, np.int32), allocate(search, width, np.uint16)
    possible = (q.alphabet + 1) << length
    numbers = allocate(search, possible, np.int32)
    fill(numbers, possible, 0)
    for place in range(length):
        letters = shifted(matrix.letters, place * width)
        for column in range(width):
            places[column] = 0
        for other in range(length):
            for column in range(width):
                places[column] |= (
                    matrix.letters[other * width + column] == letters[column]
                ) << other
        for column in range(width):
            is_first_copy = places[column] & ((1 << place) - 1) == 0
            name = (letters[column] + 1) << length | places[column] if is_first_copy else 0
            names[column * length + place], numbers[name] = name, 1
    numbers[0], count = 1, 0
    for letter in range(q.alphabet + 1):
        first = count
        for name in range(letter << length, (letter + 1) << length):
            if numbers[name]:
                numbers[name], records[count].places = count, name % (1 << length)
                count += 1
        for atom in range(first, count):
            records[atom].end_of_letter = count
    for i in range(length * width):
        matrix.atoms[i] = numbers[names[i]]
    return count
