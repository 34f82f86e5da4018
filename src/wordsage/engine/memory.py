"""Pointers, records and a stack allocator, for bare code.

A pointer is one machine word where an array is seven, and it has no reference count, so the
search passes its state around for next to nothing. These are only declarations, for mypy.
"""

from __future__ import annotations

from typing import Any, Generic, TypeVar

import numpy as np

from wordsage.engine.inlining import primitive

Element = TypeVar("Element")
Fields = TypeVar("Fields", bound="Record")

ALIGNMENT = 64
# For code that leaves its elements to be inferred.
AnyPointer = Any


class Pointer(Generic[Element]):
    """Integers of one kind, side by side."""

    def __getitem__(self, index: int) -> int:
        raise NotImplementedError

    def __setitem__(self, index: int, value: int) -> None:
        raise NotImplementedError


class Kind(type):
    """The class of the classes that bare code may allocate, beside NumPy's integers."""


class Code(metaclass=Kind):
    """A guess's marks as a number in base 3. It is a byte, or two past five letters."""


class Record(metaclass=Kind):
    """Named words of memory, which bare code holds by their address, and may change.

    A field is an integer, a pointer, another record's address or a named tuple of those.
    """

    @classmethod
    def layout(cls) -> np.dtype[np.void]:
        """For Python to read or write a record's fields, up to the first that is a tuple."""
        return np.dtype([(name, np.int64) for name in cls.__annotations__])


class Records(Generic[Fields]):
    """Records side by side. Assigning one copies it."""

    def __getitem__(self, index: int) -> Fields:
        raise NotImplementedError

    def __setitem__(self, index: int, value: Fields) -> None:
        raise NotImplementedError


Bytes = Pointer[np.uint8]
Shorts = Pointer[np.uint16]
Indices = Pointer[np.int32]
Ints = Pointer[np.int64]
Codes = Pointer[Code]


@primitive
def allocate(owner: Any, count: int, kind: type[Element] | Pointer[Element]) -> Pointer[Element]:
    """Room for `count` values of this kind, or like this pointer's, at the top of a stack.

    `owner` points at the address of that top, or is a record whose first field does.
    """
    raise NotImplementedError


@primitive
def allocate_records(owner: Record, count: int, kind: type[Fields]) -> Records[Fields]:
    raise NotImplementedError


@primitive
def record_at(address: int, kind: type[Fields], code: type[np.integer] | Record) -> Fields:
    """`code` is what `Code` stands for in all that is reached from it, or a record that knows."""
    raise NotImplementedError


@primitive
def records_at(address: int, kind: type[Fields], like: Record) -> Records[Fields]:
    raise NotImplementedError


@primitive
def pointer_at(address: int, kind: type[Element]) -> Pointer[Element]:
    raise NotImplementedError


@primitive
def address_of(start: Pointer[Any] | Records[Any] | Record) -> int:
    raise NotImplementedError


@primitive
def shifted(start: Element, count: int) -> Element:
    """A pointer or records, from `count` elements further on."""
    raise NotImplementedError


@primitive
def pointer(array: np.ndarray[Any, Any]) -> Any:
    """The first element of a contiguous array, which the caller keeps alive."""
    raise NotImplementedError


@primitive
def prefetch(start: Pointer[Any], index: int) -> None:
    """Start bringing `start[index]` into the cache."""
    raise NotImplementedError
