"""Give the kernel its arrays, and put its answer into words."""

import unicodedata
from functools import cache
from importlib.resources import files
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from wordsage.engine.screenshot.board import MAX_ROWS
from wordsage.engine.screenshot.entry import (
    CUT_OFF,
    NO_BOARD,
    SEVERAL_BOARDS,
    STACK_BYTES,
    read_pixels,
)
from wordsage.engine.screenshot.model import LETTERS
from wordsage.engine.screenshot.words import DOUBTS, FIELDS, LETTER, LETTER_DOUBT, MARK, TILES, WORD
from wordsage.errors import DoubtfulTilesError, InputError, JobError
from wordsage.game.lexicon import Lexicon
from wordsage.game.marks import Clue


@cache
def model_bytes() -> NDArray[np.int8]:
    return np.frombuffer(files(__package__).joinpath("letters.bin").read_bytes(), np.int8)


def shapes_of(lexicon: Lexicon) -> NDArray[np.uint8]:
    """Each letter's place in A to Z once its accents are off, or `LETTERS` if it has none."""
    bare = (unicodedata.normalize("NFD", letter)[0].upper().lower() for letter in lexicon.alphabet)
    places = dict(zip(ascii_lowercase, range(LETTERS), strict=True))
    return np.array([places.get(letter, LETTERS) for letter in bare], np.uint8)


def read_clues(pixels: NDArray[np.uint8], lexicon: Lexicon, name: str) -> tuple[Clue, ...]:
    """The played rows of the board in RGBA `pixels`. `name` is for messages."""
    shapes = shapes_of(lexicon)
    if np.mean(shapes[lexicon.letters[:, 0]] < LETTERS) < 0.5:
        raise InputError(f"only Latin letters can be read from {name}: type the rows instead")
    stack = np.empty((STACK_BYTES + lexicon.letters.size) // 8, np.int64)
    top = np.array([stack.ctypes.data], np.int64)
    out = np.zeros((MAX_ROWS, TILES + FIELDS * lexicon.length), np.int32)
    count = read_pixels(pixels, model_bytes(), lexicon.letters, shapes, top, out)
    if count == NO_BOARD:
        raise JobError(f"found no board in {name}: it must show a played row, with its letters")
    if count == SEVERAL_BOARDS:
        raise JobError(f"{name} shows more than one board: crop it to one")
    if count == CUT_OFF:
        raise JobError(
            f"the edge of {name} cuts off part of the board: "
            "show every played row whole, or type the rows instead"
        )
    if count < 0:
        raise JobError(
            f"the board in {name} has {-count} columns, and this game has {lexicon.length}: "
            f"show the whole board, or give --length {-count}"
        )
    clues = []
    doubts: dict[tuple[int, int], str] = {}
    for row, line in enumerate(out[:count], 1):
        tiles = line[TILES:].reshape(-1, FIELDS)
        seen = "".join(ascii_lowercase[letter] for letter in tiles[:, LETTER])
        word = lexicon.guesses[line[WORD]] if line[WORD] >= 0 else seen
        clues.append(Clue(word, "".join(map(str, tiles[:, MARK]))))
        doubts |= {
            (row, place): "letter" if doubt & LETTER_DOUBT else "colour"
            for place, doubt in enumerate(tiles[:, DOUBTS], 1)
            if doubt
        }
    if doubts:
        (row, place), kind = next(iter(doubts.items()))
        more, rows = f" (and {len(doubts) - 1} more)" * (len(doubts) > 1), list(map(str, clues))
        raise DoubtfulTilesError(
            f"cannot be sure of the {kind} in row {row}, tile {place}{more} of {name}: "
            f"check the likeliest rows, {' '.join(rows)}, and type them instead",
            rows,
            list(doubts),
        )
    return tuple(clues)
