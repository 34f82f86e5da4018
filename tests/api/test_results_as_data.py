import pickle
from dataclasses import dataclass, field

import pytest

import wordsage
from wordsage.game.result import NOT_JSON, json_property


@pytest.mark.parametrize("clues", [["zzzzz:00000"], ["crane:003"], ["rigor:12222"]])
def test_each_key_of_an_error_is_an_attribute(clues):
    with pytest.raises(wordsage.WordsageError) as failure:
        wordsage.suggest(*clues, lexicon="original", strategy="first")
    error = failure.value
    assert error.error == error.to_dict()["error"] == str(error)
    assert all(hasattr(error, key) for key in error.to_dict())


def test_a_simulation_pickles_small_and_whole():
    simulation = wordsage.simulate(strategy="first")
    data = pickle.dumps(simulation)
    assert len(data) < 50_000
    copy = pickle.loads(data)
    assert (copy.plays, copy.tree) == (simulation.plays, simulation.tree)
    assert copy.to_dict() == simulation.to_dict()


def test_a_results_json_is_its_fields_and_marked_properties():
    @dataclass(frozen=True)
    class Square(wordsage.Result):
        side: int
        colour: str = field(default="red", metadata=NOT_JSON)
        area = json_property(lambda self: self.side**2)
        rim = property(lambda self: 4 * self.side)

    assert Square(3).to_dict() == {"side": 3, "area": 9}
