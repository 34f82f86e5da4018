import pytest

from wordsage import FileError
from wordsage.files.weights import read_population, read_weights, write_weights
from wordsage.game.spelling import Spelling

WEIGHTS = {"a": 0.5, "b": 1.25, "ñ": 2.0}


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "weights").write_bytes(text.encode(encoding))
    return read_weights(tmp_path / "weights", Spelling())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        '{"a": 0.5, "b": 1.25, "ñ": 2}',
        '{"mean": 3.6, "weights": {"A": "0.5", "B": 1.25, "N\u0303": 2}, "history": [1]}',
        "{'a': 0.5,\n 'b': 1.25,\n 'ñ': 2,\n}",
        "letter,weight\na,0.5\nb,1.25\nñ,2\n",
        "My weights\r\n\r\nLetter;Weight\r\nA;0,5\r\nB;1,25\r\nÑ;2\r\n",
        ",letter,weight\n0,a,0.5\n1,b,1.25\n2,ñ,2\n",
        "weight\tletter\n0.5\ta\n1.25\tb\n2\tñ\n",
        "a = 0.5\nb: 1.25\nñ=2\n",
        "letter,count,weight\na,12,0.5\nb,3,1.25\nñ,1,2\n",
        "a,b,ñ\n0.5,1.25,2\n",
    ],
)
def test_weights_as_people_save_them(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == WEIGHTS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": NaN, "b": 1}', "'a' is not a number: 'NaN'"),
        ("a,1\nb,\nc,2\n", "line 2: the weight of 'b'"),
        ("a,0,5\nb,1,25\n", "weight could be in column 2 .* or 3"),
        ("a 0.5 b 1.25", "could be in column"),
        ("a,1\nA,2\n", "line 2: the letter 'a' is given twice"),
        ("a,b,c\n1,2,3\n4,5,6\n", "2 sets of weights"),
        ("crane\nslate\n", "no letter weights"),
        ("", "no letter weights"),
        ('{"format": "wordsage-weights", "version": 2}', "newer wordsage"),
    ],
)
def test_faults_are_named(tmp_path, text, cause):
    with pytest.raises(FileError, match=cause):
        read(tmp_path, text)


@pytest.mark.parametrize("weights", [WEIGHTS, {"0": 1.0, "1": 2.0}, {"1": 0.5, "+": 2.0, "=": 1.0}])
def test_a_checkpoint_is_a_weights_file_too(tmp_path, weights):
    population = [weights, dict.fromkeys(weights, 1.0)]
    write_weights(tmp_path / "run.json", weights, others=population[1:], history=[[3.5, 3.6]])
    assert read_weights(tmp_path / "run.json", Spelling()) == weights
    members, record = read_population(tmp_path / "run.json", Spelling())
    assert (members, record["history"]) == (population, [[3.5, 3.6]])
