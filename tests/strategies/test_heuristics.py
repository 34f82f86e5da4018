import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import naive
from wordsage import Lexicon, Position, Rules, simulate, solve, start, suggest
from wordsage.game.spelling import Spelling
from wordsage.strategies.names import STRATEGIES, make_strategy

ORIGINAL = start(lexicon="original").lexicon
SOME = Lexicon(ORIGINAL.answers[::20], ORIGINAL.guesses[::100])
HEURISTICS = [name for name in STRATEGIES if name not in {"best", "tree"}]


def ranking(name, words, **options):
    lexicon = words if isinstance(words, Lexicon) else Lexicon(words)
    return list(make_strategy(lexicon, strategy=name, **options).rank(Position(lexicon)))


@pytest.mark.parametrize(
    ("name", "marking", "total"),
    [
        ("first", "standard", 9142),
        ("letter-frequency", "standard", 8405),
        ("intersections", "standard", 8429),
        ("intersections", "naive", 8533),
    ],
)
def test_known_totals(name, marking, total):
    assert simulate(strategy=name, marking=marking).total == total


@pytest.mark.parametrize("name", HEURISTICS)
@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_every_heuristic_finds_every_word_legally(name, mode):
    result = simulate(strategy=name, lexicon=SOME, mode=mode)
    assert (result.strategy, result.unsolved) == (name, ())
    advice = suggest(strategy=name, lexicon=SOME, mode=mode, top=2)
    assert (advice.guess, advice.expected) == (result.tree.guess, result.mean)
    assert advice.alternatives[1].guess != advice.guess


@pytest.mark.parametrize("name", HEURISTICS)
def test_every_heuristic_plays_another_alphabet(name):
    russian = Lexicon(["кот", "ток", "кит", "рот", "мак"], spelling=Spelling("ru"))
    assert not simulate(strategy=name, lexicon=russian).unsolved


def test_letter_frequency_counts_a_letter_once():
    assert ranking("letter-frequency", ["barat", "barit", "karat"]) == ["barit", "barat", "karat"]
    assert ranking("letter-frequency", ["aabbb", "abcde"]) == ["aabbb", "abcde"]


def test_intersections_follow_the_weights():
    words, weights = ["ab", "ac", "dc"], {"a": 1, "b": 9, "c": 1, "D": 0}
    assert ranking("intersections", words) == ["ac", "ab", "dc"]
    assert ranking("intersections", words, weights=weights) == ["ab", "ac", "dc"]


def test_letters_of_the_language():
    words = ["jumpy", "tepee", "stare", "tears"]
    assert ranking("distinct", words) == ["jumpy", "stare", "tears", "tepee"]
    assert ranking("english-letters", words) == ["tepee", "stare", "tears", "jumpy"]
    assert ranking("distinct-english", words) == ["stare", "tears", "jumpy", "tepee"]


def test_commonest_prefers_the_lists_own_frequencies():
    assert ranking("commonest", ["aback", "about", "qqqqq", "there"])[:2] == ["about", "there"]
    assert ranking("commonest", Lexicon({"about": 1, "wooer": 7})) == ["wooer", "about"]
    assert ranking("commonest", Lexicon(["about", "nicht"], spelling=Spelling("de")))[0] == "nicht"
    assert ranking("commonest", start().lexicon)[0] == "about"


def test_blend_runs_from_one_rule_to_the_other():
    assert ranking("blend@1", SOME) == ranking("commonest", SOME)
    assert ranking("blend@0", SOME) == ranking("distinct-english", SOME)
    assert ranking("blend@50%", SOME) == ranking("blend", SOME) != ranking("blend@0,9", SOME)


def test_disjoint_plays_ten_different_letters_and_repeats_with_its_seed():
    games = [solve("share", lexicon="original", strategy="disjoint", seed=s) for s in (1, 1, 2)]
    assert games[0].guesses == games[1].guesses != games[2].guesses
    assert all(len(set("".join(game.guesses[:2]))) == 10 for game in games)


@settings(max_examples=60)
@given(
    st.dictionaries(st.text("abcd", min_size=3, max_size=3), st.just(1), min_size=2, max_size=20),
    st.lists(st.text("abcde", min_size=3, max_size=3), min_size=1),
    st.sampled_from(["normal", "hard", "strict"]),
    st.sampled_from(["standard", "naive"]),
    st.booleans(),
)
def test_splitters_rank_as_their_rules_say(answers, guesses, mode, marking, played):
    lexicon = Lexicon(answers, guesses)
    position = Position(lexicon, Rules(mode, marking=marking))
    if played:
        position = max(position.split(guesses[0]).values(), key=lambda at: at.remaining)
    if position.remaining < 2:
        return
    costs = {
        "entropy": lambda sizes: math.prod(size**size for size in sizes),
        "expected-size": lambda sizes: sum(size**2 for size in sizes),
        "most-groups": lambda sizes: -len(sizes),
        "minimax": max,
    }
    words = position.candidates
    legal = [w for w in lexicon.guesses if naive.is_legal(w, position.clues, mode, marking)]
    sizes = {w: Counter(naive.marks(w, a, marking) for a in words).values() for w in legal}
    for name, cost in costs.items():
        strategy = make_strategy(lexicon, strategy=name)
        order = sorted((cost(sizes[word]), word not in words, word) for word in legal)
        assert list(strategy.rank(position)) == [word for *_, word in order]
        assert strategy.choose(position) == order[0][-1]


@pytest.mark.parametrize("name", ["entropy", "expected-size", "most-groups", "minimax"])
def test_splitters_follow_weights_however_lopsided(name):
    lexicon = Lexicon(dict.fromkeys(SOME.answers, 1) | {"vivid": 10**14}, SOME.guesses)
    assert not simulate(strategy=name, lexicon=lexicon).unsolved
    assert ranking(name, Lexicon({"aa": 1, "bb": 5})) == ["bb", "aa"]


def test_the_outlook_among_very_many_candidates_is_a_close_estimate():
    lexicon = Lexicon(ORIGINAL.guesses[::3])
    advice = suggest(strategy="intersections", lexicon=lexicon, top=1)
    exact = simulate(strategy="intersections", lexicon=lexicon)
    assert advice.expected == pytest.approx(exact.mean, abs=0.1)
    assert advice.win_chance == pytest.approx(exact.win_rate, abs=0.03)


def test_commonest_keeps_to_a_list_whose_own_frequencies_are_equal():
    words = ["abbey", "about", "zesty"]
    counted, plain = Lexicon(dict.fromkeys(words, 5)), Lexicon(words)
    commonest = make_strategy(plain, strategy="commonest")
    assert commonest.choose(Position(counted.without(["zesty"]))) == "abbey"
    assert commonest.choose(Position(plain.without(["zesty"]))) == "about"
