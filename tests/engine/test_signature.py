"""A change to the search changes these counts. Pin the new ones only if that was meant."""

from benchmarks.signature import work_counts


def test_the_search_does_the_work_that_is_pinned():
    assert work_counts() == {
        "normal": 30_502_462,
        "hard": 5_145_713,
        "strict, naive": 614_723,
        "families": 9_329_537,
        "tight cap": 15_704_093,
        "the sieve": 40_752_905,
        "weights": 317_551,
        "long words": 76_779,
        "a beam": 77_063_056,
        "advice": 145_714_115,
    }
