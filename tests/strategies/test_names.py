import sys
from dataclasses import dataclass

import pytest

import wordsage
from wordsage import InputError, JobError, Lexicon, Strategy, simulate, suggest
from wordsage.strategies.names import make_strategy

WORDS = Lexicon(["crane", "slate", "trace", "wooer"])
SOURCE = """
from wordsage import Strategy

def last(position):
    return position.candidates[-1]

def scored(position):
    return {word: word.count("o") for word in position.candidates}

class Plain:
    def rank(self, position):
        return reversed(position.candidates)

class Full(Plain, Strategy):
    opener = "wooer"

instance = Full()

def crashes(position):
    return 1 / 0

number = 3
"""


@pytest.fixture
def module(tmp_path, monkeypatch):
    (tmp_path / "my_ideas.py").write_text(SOURCE)
    monkeypatch.chdir(tmp_path)
    path = list(sys.path)
    yield
    sys.modules.pop("my_ideas", None)
    assert sys.path == path


@pytest.mark.usefixtures("module")
@pytest.mark.parametrize("name", ["last", "scored", "Plain", "Full", "instance"])
def test_own_strategies_load_from_the_current_folder(name):
    assert suggest(lexicon=WORDS, strategy=f"my_ideas:{name}").guess == "wooer"
    assert suggest(lexicon=WORDS, strategy=f"my_ideas:{name}", opener="trace").guess == "trace"


@pytest.mark.usefixtures("module")
def test_a_file_may_be_named_by_its_path(tmp_path):
    assert simulate(lexicon=WORDS, strategy=f"{tmp_path / 'my_ideas.py'}:last").strategy == "last"


@pytest.mark.usefixtures("module")
def test_a_crash_is_reported_with_its_line():
    with pytest.raises(JobError, match=r"ZeroDivisionError.*my_ideas.py, line 20"):
        simulate(lexicon=WORDS, strategy="my_ideas:crashes")


@pytest.mark.usefixtures("module")
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strategy": "entrpy"}, "Did you mean entropy"),
        ({"strategy": ""}, "unknown strategy"),
        ({"strategy": "first@x"}, "takes nothing"),
        ({"strategy": "tree"}, "tree@FILE"),
        ({"strategy": "blend@2"}, "0 to 1"),
        ({"strategy": "blend@nan"}, "0 to 1"),
        ({"strategy": "intersections@gone.json"}, "no such file"),
        ({"strategy": "entropy", "weights": "evolved"}, "for the strategy 'intersections'"),
        ({"weights": {"a": 1}}, "missing for the letters c, e, l"),
        ({"weights": {"a": float("nan")}}, "'a' is not a number"),
        ({"strategy": "first", "opener": "carne"}, "did you mean crane"),
        ({"strategy": "no_such_module:f"}, "No module named"),
        ({"strategy": "my_ideas:absent"}, "no attribute 'absent'"),
        ({"strategy": "my_ideas:number"}, "not a strategy"),
        ({"strategy": lambda one, two: one}, "function of one position"),
        ({"strategy": Strategy}, "abstract"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        make_strategy(WORDS, **options)


def test_a_callers_instance_is_left_as_it_was():
    class Last(Strategy):
        def rank(self, position):
            return reversed(position.candidates)

    mine = Last()
    result = simulate(lexicon=WORDS, strategy=mine, opener="slate")
    assert (result.strategy, result.tree.guess, vars(mine)) == ("Last", "slate", {})


def test_a_customary_opener_applies_only_where_it_is_accepted():
    assert suggest(lexicon=WORDS, strategy="Intersections").guess == "slate"
    assert suggest(lexicon=WORDS, strategy="letter_frequency").guess == "trace"


def test_an_endless_ranking_is_not_waited_for():
    def stuck(position):
        while True:
            yield position.candidates[0]

    assert len(suggest(lexicon=WORDS, strategy=stuck).alternatives) == 1


def test_a_frozen_strategy_takes_an_opener_and_the_name_of_its_own_class():
    class Alphabetical(wordsage.Strategy):
        def rank(self, position):
            return sorted(position.candidates)

    @dataclass(frozen=True)
    class Frozen(Alphabetical):
        pass

    game = wordsage.solve("robin", lexicon="original", strategy=Frozen(), opener="slate")
    assert (game.strategy, game.guesses[0]) == ("Frozen", "slate")
