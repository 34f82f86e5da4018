"""The table of known costs, which threads share without locks.

A position is named by 128 bits: two sums of random words, over its answers and over what
restricts its guesses. Each entry is stored XORed with its name, so one that two threads wrote at
once matches no name and is ignored. A full table forgets; it never misleads.
"""

from wordsage.engine.inlining import bare
from wordsage.engine.search.state import Job

# What an entry's cost is: a lower bound, one that the best single split cannot raise, or exact.
UNKNOWN, BOUND, SPLIT_BOUND, EXACT = range(4)
WORDS_PER_BUCKET = 8

_ODD = 0x2545F4914F6CDD1D
_SIZE_SHIFT, _LOST_SHIFT, _SIZE_MASK = 2, 24, (1 << 22) - 1


@bare
def scramble(value: int) -> int:
    """A word that looks random, for naming things that have no stored key."""
    for _ in range(3):
        value = (value ^ ((value >> 31) & 0x1FFFFFFFF)) * _ODD + _ODD
    return value


@bare
def bucket_of(job: Job, key: int) -> int:
    return (((key >> 32) & 0x7FFFFFFF) * job.terms.buckets >> 31) * WORDS_PER_BUCKET


@bare
def recall(job: Job, key: int, check: int) -> tuple[int, int, int]:
    """The kind, cost and lost weight stored under this name."""
    table, bucket = job.table, bucket_of(job, key)
    for at in (bucket, bucket + 4):
        cost, detail = table[at + 2], table[at + 3]
        if table[at] ^ cost == key and table[at + 1] ^ detail ^ (cost * _ODD) == check:
            return detail & 3, cost, detail >> _LOST_SHIFT
    return UNKNOWN, 0, 0


@bare
def remember(job: Job, key: int, check: int, size: int, kind: int, cost: int, lost: int) -> None:
    """Store an entry. A bucket keeps its largest position, and its latest."""
    table, at = job.table, bucket_of(job, key)
    if table[at] ^ table[at + 2] != key:
        if (table[at + 3] >> _SIZE_SHIFT) & _SIZE_MASK > size:
            at += 4
        else:
            for word in range(at, at + 4):
                table[word + 4] = table[word]
    detail = kind | min(size, _SIZE_MASK) << _SIZE_SHIFT | lost << _LOST_SHIFT
    table[at], table[at + 1] = key ^ cost, check ^ detail ^ (cost * _ODD)
    table[at + 2], table[at + 3] = cost, detail
