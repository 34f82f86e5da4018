"""The table of known costs, which threads share without locks.

A node is named by 128 bits: two sums of hashes, over its answers and over what restricts
its guesses. Each entry is stored XORed with its name, so one that two threads wrote at once
matches no name and is ignored. A full table forgets; it never misleads.
"""

import numpy as np

from wordsage.engine.arithmetic import fill
from wordsage.engine.inlining import bare
from wordsage.engine.memory import Records, address_of, pointer_at, shifted
from wordsage.engine.search.core.state import Search, Slot

# What an entry's cost is: a lower bound, one that the best single split cannot raise, or exact.
UNKNOWN, BOUND, SPLIT_BOUND, EXACT = range(4)
# A bucket is two entries, which fill a cache line.
BUCKET_BYTES = 2 * Slot.layout().itemsize

_ODD = 0x2545F4914F6CDD1D
_SIZE_SHIFT, _LOST_SHIFT, _SIZE_MASK = 2, 24, (1 << 22) - 1


@bare
def scramble(value: int) -> int:
    """A hash, for naming things that have no stored key."""
    for _ in range(3):
        value = (value ^ ((value >> 31) & 0x1FFFFFFFF)) * _ODD + _ODD
    return value


@bare
def _bucket(search: Search, key: int) -> Records[Slot]:
    return shifted(search.table, 2 * (((key >> 32) & 0x7FFFFFFF) * search.buckets >> 31))


@bare
def recall(search: Search, key: int, check: int) -> tuple[int, int, int]:
    """The kind, cost and lost weight that are stored under this name."""
    bucket = _bucket(search, key)
    for i in range(2):
        cost, detail = bucket[i].cost, bucket[i].detail
        if bucket[i].key ^ cost == key and bucket[i].check ^ detail ^ (cost * _ODD) == check:
            return detail & 3, cost, detail >> _LOST_SHIFT
    return UNKNOWN, 0, 0


@bare
def remember(
    search: Search, key: int, check: int, size: int, kind: int, cost: int, lost: int
) -> None:
    """A bucket keeps its largest node, and its latest."""
    bucket = _bucket(search, key)
    entry = bucket[0]
    if entry.key ^ entry.cost != key:
        if (entry.detail >> _SIZE_SHIFT) & _SIZE_MASK > size:
            entry = bucket[1]
        else:
            bucket[1] = entry
    detail = kind | min(size, _SIZE_MASK) << _SIZE_SHIFT | lost << _LOST_SHIFT
    entry.key, entry.check = key ^ cost, check ^ detail ^ (cost * _ODD)
    entry.cost, entry.detail = cost, detail


@bare
def forget_all(search: Search) -> None:
    fill(pointer_at(address_of(search.table), np.uint8), BUCKET_BYTES * search.buckets, 0)
