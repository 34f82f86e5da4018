"""A change to the search changes these counts. Pin the new ones only if that was meant."""

from benchmarks.signature import work_counts


def test_the_search_does_the_work_that_is_pinned():
    assert work_counts() == {
        "normal": 26_458_237,
        "hard": 5_017_962,
        "strict, naive": 583_812,
        "families": 9_329_537,
        "tight cap": 15_704_093,
        "the sieve": 39_708_303,
        "weights": 317_551,
        "long words": 76_779,
        "a beam": 60_135_813,
        "advice": 144_434_782,
    }
