"""Vectors of 64 unsigned integers, a lane for each guess. A mask has a bit for each lane.

These are plain LLVM vectors, so they compile to AVX-512, AVX2 or NEON alike. Spelling them out
keeps the hot loops in registers, which automatic vectorisation does not.
"""

from __future__ import annotations

from typing import Any, Generic, Self

import numpy as np

from wordsage.engine.inlining import primitive
from wordsage.engine.memory import Element, Pointer

LANES = 64
# Bit sets of the one-byte codes take this many vectors: eight codes to a byte.
PLANES = 31


class Lanes(Generic[Element]):
    def __add__(self, other: Self) -> Self:
        raise NotImplementedError

    __sub__ = __mul__ = __and__ = __or__ = __xor__ = __add__


CodeSets = tuple[Lanes[np.uint8], ...]


@primitive
def load(start: Pointer[Element], index: int) -> Lanes[Element]:
    """The 64 values from `start[index]` on."""
    raise NotImplementedError


@primitive
def store(start: Pointer[Any], index: int, lanes: Lanes[Any]) -> None:
    """Write `lanes` from `start[index]` on, widened to the pointer's type."""


@primitive
def filled(kind: type[Element] | Pointer[Element] | Lanes[Element], value: int) -> Lanes[Element]:
    raise NotImplementedError


@primitive
def lesser(one: Lanes[Element], other: Lanes[Element]) -> Lanes[Element]:
    raise NotImplementedError


@primitive
def equal(one: Lanes[Element], other: Lanes[Element]) -> int:
    raise NotImplementedError


@primitive
def below(one: Lanes[Element], other: Lanes[Element]) -> int:
    raise NotImplementedError


@primitive
def choose(mask: int, chosen: Lanes[Element], otherwise: Lanes[Element]) -> Lanes[Element]:
    """`chosen` in the lanes of `mask`, and `otherwise` in the rest."""
    raise NotImplementedError


@primitive
def least(lanes: Lanes[Any]) -> int:
    raise NotImplementedError


@primitive
def first_lane(mask: int) -> int:
    raise NotImplementedError


@primitive
def count_bits(mask: int) -> int:
    raise NotImplementedError


@primitive
def no_codes() -> CodeSets:
    """An empty set of one-byte codes for each lane."""
    raise NotImplementedError


@primitive
def with_codes(sets: CodeSets, codes: Lanes[Any]) -> CodeSets:
    """Each lane's set with that lane's code added."""
    raise NotImplementedError


@primitive
def count_codes(sets: CodeSets) -> Lanes[np.uint32]:
    """The size of each lane's set."""
    raise NotImplementedError
