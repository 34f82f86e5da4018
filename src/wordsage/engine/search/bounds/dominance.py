"""Find the guesses that another guess makes redundant.

An *atom* is a letter with the places where a word has it. Each atom of a guess is marked
independently of the others, so a guess tells exactly what its atoms tell. On a given set of
answers many atoms tell nothing, or the same as another. A guess that is no candidate is redundant
if one other guess has all its telling atoms.
"""

from typing import NamedTuple

import numpy as np

from wordsage.engine.arithmetic import fill
from wordsage.engine.inlining import bare, inlined, scoped
from wordsage.engine.lanes import LANES, count_bits
from wordsage.engine.marks import COUNT, NAIVE
from wordsage.engine.memory import ALIGNMENT, Indices, Ints, allocate, shifted
from wordsage.engine.search.core.state import HARD, NORMAL, Matrix, Node, Search, spend
from wordsage.engine.search.core.table import scramble

# Atom 0 pads a word that has fewer atoms than letters.
_SILENT = 0
_MOST_COMPARED, _MOST_SUBSETS = 15, 32


@bare
def dominance_room(width: int, atom_count: int) -> int:
    """Its hash table has under 16 slots for each column."""
    each_atom, each_column = 4 + 8 + 4 + 4 + 8, 4 + 8 + 4 * 16
    return each_atom * (atom_count + 1) + each_column * width + 4 * 1024 + 16 * ALIGNMENT


@scoped
def find_dominators(search: Search, matrix: Matrix, node: Node, dominator: Indices) -> None:
    """For each legal column, name one that is at least as good here and in every later node,
    and is its own dominator, as is a column that tells nothing. Illegal columns get -1."""
    meaning = allocate(search, search.atom_count, np.int32)
    _classify_atoms(search, matrix, node, meaning)
    index = _index_of(search, matrix, node, meaning)
    fill(dominator, matrix.blocks * LANES, -1)
    for i in range(node.size):
        dominator[matrix.own[node.rows[i]]] = matrix.own[node.rows[i]]
    # Only a guess with as many telling atoms can dominate another, so the fullest come first.
    for count in range(search.length, -1, -1):
        column = index.chains[count]
        while column >= 0:
            owner = index.owners[index.names[column] & (index.slots - 1)]
            droppable = dominator[column] < 0 and count > 0 and owner >= 0
            if droppable and _covers(search, matrix, meaning, owner, column):
                dominator[column] = owner
            else:
                dominator[column] = column
                _own_subsets(search, matrix, meaning, index, column)
            column = index.following[column]


class _Index(NamedTuple):
    """The legal columns, by their telling atoms."""

    # A random word for each atom. Their sum names a column's atoms, or any subset of them.
    tags: Ints
    names: Ints
    # The first column with so many, and the next with as many as each.
    chains: Indices
    following: Indices
    # Which kept column has the atoms of a name. A clash only forgets: each hit is checked.
    owners: Indices
    slots: int
    subsets: Ints


@bare
def _index_of(search: Search, matrix: Matrix, node: Node, meaning: Indices) -> _Index:
    length, columns, legal_count = search.length, matrix.blocks * LANES, 0
    tags, names = allocate(search, search.atom_count, np.int64), allocate(search, columns, np.int64)
    for atom in range(search.atom_count):
        tags[atom] = scramble(atom + (1 << 40)) if atom else 0
    chains, following = allocate(search, length + 1, np.int32), allocate(search, columns, np.int32)
    fill(chains, length + 1, -1)
    for column in range(columns - 1, -1, -1):
        if node.legal[column // LANES] >> (column % LANES) & 1:
            count = name = 0
            for i in range(column * length, (column + 1) * length):
                count += meaning[matrix.atoms[i]] != _SILENT
                name += tags[meaning[matrix.atoms[i]]]
            names[column], following[column], chains[count] = name, chains[count], column
            legal_count += 1
    slots = 1024
    while slots < 8 * legal_count:
        slots *= 2
    owners, subsets = allocate(search, slots, np.int32), allocate(search, _MOST_SUBSETS, np.int64)
    fill(owners, slots, -1)
    spend(search, 30 * legal_count + columns + 30 * search.atom_count)
    return _Index(tags, names, chains, following, owners, slots, subsets)


@inlined
def _own_subsets(
    search: Search, matrix: Matrix, meaning: Indices, index: _Index, column: int
) -> None:
    """Make a kept column the owner of its atoms, and where more can only help, of their subsets."""
    subsets, length = index.subsets, search.length
    subsets[0], made = index.names[column], 1
    for i in range(column * length, (column + 1) * length if _separable(search) else 0):
        if meaning[matrix.atoms[i]] != _SILENT and made < _MOST_SUBSETS:
            for j in range(made):
                subsets[made + j] = subsets[j] - index.tags[meaning[matrix.atoms[i]]]
            made *= 2
    for j in range(made):
        index.owners[subsets[j] & (index.slots - 1)] = column


@bare
def _separable(search: Search) -> bool:
    """Whether one more atom can only help. It may bind later guesses, or blur a count."""
    return search.mode == NORMAL and search.marking != COUNT


@bare
def _covers(search: Search, matrix: Matrix, meaning: Indices, owner: int, column: int) -> bool:
    """Whether `owner` has every telling atom of `column`; unless separable, and no others."""
    length, missing, surplus = search.length, 0, 0
    for i in range(length):
        wanted = meaning[matrix.atoms[column * length + i]]
        found = wanted == _SILENT
        for j in range(length):
            found |= meaning[matrix.atoms[owner * length + j]] == wanted
        missing += not found
        surplus += (meaning[matrix.atoms[owner * length + i]] != _SILENT) - (wanted != _SILENT)
    return missing == 0 and (surplus == 0 or _separable(search))


@scoped
def _classify_atoms(search: Search, matrix: Matrix, node: Node, meaning: Indices) -> None:
    """Map each atom to the first that tells the same about these answers, or to silence.

    In hard mode an atom also restricts later guesses, so only an absent letter is silent, as
    under count marking. In strict mode even that one restricts them.
    """
    atoms = search.atoms
    holders = allocate(search, search.atom_count, np.int32)
    patterns = allocate(search, search.atom_count + 1, np.int32)
    partitions = allocate(search, search.atom_count, np.int64)
    for atom in range(search.atom_count):
        holders[atom], meaning[atom] = 0, atom
    for i in range(node.size):
        word = shifted(matrix.atoms, matrix.own[node.rows[i]] * search.length)
        for j in range(search.length):
            holders[word[j]] += 1

    first = 1
    while first < search.atom_count and (search.mode == NORMAL or search.mode == HARD):
        end = atoms[first].end_of_letter
        # The ways in which the answers hold this letter, not at all included.
        count = holding = 0
        for atom in range(first, end):
            patterns[count] = atoms[atom].places
            count += holders[atom] > 0
            holding += holders[atom]
        patterns[count] = 0
        count += holding < node.size
        for atom in range(first, end):
            if holding == 0:
                meaning[atom] = _SILENT
            elif _separable(search) and count <= _MOST_COMPARED:
                places = atoms[atom].places
                partitions[atom] = _partition(places, patterns, count, search.marking == NAIVE)
                twin = first
                while partitions[twin] != partitions[atom]:
                    twin += 1
                meaning[atom] = twin if partitions[atom] else _SILENT
        first = end


@bare
def _partition(places: int, patterns: Indices, count: int, naive: int) -> int:
    """How an atom groups the patterns: four bits each, for the first that is marked alike."""
    partition = 0
    for i in range(count):
        twin = 0
        while _response(places, patterns[twin], naive) != _response(places, patterns[i], naive):
            twin += 1
        partition = partition << 4 | twin
    return partition


@bare
def _response(places: int, pattern: int, naive: int) -> int:
    """The greens and the number of yellows that an atom gets where the answer has `pattern`."""
    guessed = count_bits(places & ~pattern)
    spare = guessed * (pattern != 0) if naive else count_bits(pattern & ~places)
    return (places & pattern) << 4 | min(guessed, spare)
