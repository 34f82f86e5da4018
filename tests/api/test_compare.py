import pytest

from tests import naive
from wordsage import InputError, Lexicon, Strategy, compare, openers, simulate, start

ORIGINAL = start(lexicon="original").lexicon
FEW = Lexicon([word for word in ORIGINAL.answers if word.endswith("ight")][:7], ["fermi", "blawn"])
SOME = Lexicon(ORIGINAL.answers[::15], ["salet"])


def test_words_are_compared_one_by_one():
    result = compare("first", "intersections", lexicon=SOME, optimum=False)
    frame = result.frame
    assert result.better == (frame["intersections"] < frame["first"]).sum() > 0
    assert result.worse == (frame["intersections"] > frame["first"]).sum() > 0
    assert result.strategies[0] == simulate(strategy="first", lexicon=SOME)
    assert result.gap(result.strategies[0]) is None


def test_the_gap_is_to_the_true_optimum_whatever_the_opener():
    result = compare("first", lexicon=FEW, opener="eight")
    _, total = next(iter(naive.outcomes(dict.fromkeys(FEW.answers, 1), FEW.guesses, 6).values()))
    assert (result.optimum.total, result.proven) == (total, True)
    assert result.gap(result.strategies[0]) == pytest.approx(
        (result.strategies[0].total - total) / 7
    )


def test_a_sample_proves_nothing():
    result = compare("best", "first", lexicon=FEW, games=3)
    assert result.optimum is result.strategies[0]
    assert "not proven" in result.verdict


def test_a_strategy_that_leaves_words_unsolved_comes_last():
    result = compare(lambda position: "aback", "first", lexicon=SOME, optimum=False)
    assert [row[0] for row in result.table()] == ["Strategy", "first", "lambda"]
    assert result.better >= len(result.strategies[0].unsolved)


def test_weights_go_to_the_strategy_that_takes_them():
    result = compare("intersections", "evolved", weights="evolved", lexicon=SOME, optimum=False)
    assert (result.better, result.worse) == (0, 0)
    with pytest.raises(InputError, match="intersections"):
        compare("first", weights="evolved")


def test_openers_are_measured_as_defined():
    result = openers(lexicon=SOME, sort="word-intersections", mark=["SALET"])
    assert sorted(result.frame.guess) == list(SOME.answers)
    assert result.frame.word_intersections.is_monotonic_decreasing
    assert result.marked[0].guess == "salet"
    for opener in [*result.openers[::9], *result.marked]:
        greens = [naive.marks(opener.guess, answer).count("2") for answer in SOME.answers]
        sizes = list(map(len, naive.groups(opener.guess, SOME.answers).values()))
        assert opener[3:] == (len(sizes), max(sizes), sum(greens), sum(map(bool, greens)))


def test_openers_sort_each_measure_its_own_way():
    assert openers(lexicon=SOME, sort="largest").frame.largest.is_monotonic_increasing
    with pytest.raises(InputError, match="choose from entropy"):
        openers(sort="luck")


def test_all_guesses_finds_an_opener_that_is_no_answer():
    assert openers(top=1).openers[0].guess == "raise"
    every = openers(top=1, all_guesses=True, mark="crane")
    assert (every.openers[0].guess, every.marked[0].guess) == ("soare", "crane")
    assert sorted(every.frame.guess) == list(ORIGINAL.guesses)


def last(position):
    return position.candidates[-1]


def test_a_mapping_names_its_strategies():
    named = {"a to z": lambda position: position.candidates[0], "z to a": last}
    result = compare(named, "first", lexicon=SOME, optimum=False)
    assert list(result.frame) == ["a to z", "z to a", "first"]
    assert result.strategies[1].plays == simulate(strategy=last, lexicon=SOME).plays


def test_naming_a_strategy_leaves_the_callers_own_alone():
    class Mine(Strategy):
        name, rank = "mine", staticmethod(last)

    result = compare({"other": (mine := Mine())}, openers="salet", lexicon=SOME, optimum=False)
    assert (result.strategy, mine.name, mine.opener) == ("other", "mine", None)


@pytest.mark.parametrize("each", ["salet,", ["salet", None], {"last": "salet"}])
def test_each_strategy_may_have_its_opener(each):
    result = compare(last, "first", openers=each, opener="aback", lexicon=SOME, optimum=False)
    assert [played.opener for played in result.strategies] == ["salet", "aback"]
    assert result.strategies[0] == simulate(strategy=last, opener="salet", lexicon=SOME)


def test_namesakes_are_told_apart_by_their_openers():
    result = compare("best", "best", openers="eight,fermi", lexicon=FEW)
    assert list(result.frame) == ["best from eight", "best from fermi"]
    assert result.optimum.total == simulate(lexicon=FEW).total


@pytest.mark.parametrize(
    ("each", "problem"),
    [("salet", "1 opener for 2 strategies"), ({"lost": "salet"}, "'lost'"), ("salet,zz", "'zz'")],
)
def test_openers_that_do_not_fit_are_refused(each, problem):
    with pytest.raises(InputError, match=problem):
        compare(last, "first", openers=each, lexicon=SOME)


def test_strategies_meet_the_same_games_on_several_boards():
    game = {"boards": 3, "games": 20, "seed": 4, "lexicon": SOME}
    result = compare("first", last, **game)
    assert result.strategies == tuple(simulate(strategy=s, **game) for s in ("first", last))
    assert (result.rules.max_guesses, result.optimum, len(result.frame)) == (8, None, 20)
    assert result.better == (result.frame["last"] < result.frame["first"]).sum() > 0
