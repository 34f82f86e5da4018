"""The little of a standard library that bare code needs, alike on every machine."""

from typing import Any

import numpy as np

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Ints, Pointer

_FRACTION_BITS, _BIAS = 52, 1023


@bare
def logarithm(value: float) -> float:
    """The natural logarithm, to six decimals. Libraries differ in their last bit, and ties tell."""
    bits = np.float64(value).view(np.int64)
    exponent = (bits >> _FRACTION_BITS) - _BIAS
    fraction = np.int64(bits - (exponent << _FRACTION_BITS)).view(np.float64)
    z = (fraction - 1) / (fraction + 1)
    s = z * z
    series = 1 + s * (1 / 3 + s * (1 / 5 + s * (1 / 7 + s * (1 / 9 + s * (1 / 11)))))
    return float(2 * z * series + 0.6931471805599453 * exponent)


@bare
def sort_by(items: Pointer[Any], count: int, keys: Ints) -> None:
    """Shell's sort, by `keys[item]` and then by the item."""
    gap = 1
    while 9 * gap < count:
        gap = 3 * gap + 1
    while gap:
        for i in range(gap, count):
            item, at = items[i], i
            while at >= gap and (keys[items[at - gap]], items[at - gap]) > (keys[item], item):
                items[at] = items[at - gap]
                at -= gap
            items[at] = item
        gap //= 3


@bare
def place_of(items: Pointer[Any], count: int, wanted: int) -> int:
    """Where `wanted` is among items that are in order."""
    low, high = 0, count
    while low < high:
        middle = (low + high) // 2
        if items[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return low


@bare
def fill(items: Pointer[Any], count: int, value: int) -> None:
    for i in range(count):
        items[i] = value
