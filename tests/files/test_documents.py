"""A key that is given twice, in every kind of JSON that is read."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsage
from wordsage import FileError
from wordsage.files.documents import parse_json
from wordsage.net.keys import flag_key

TEXTS = st.text("ab_1\"'\\/*:,{} \n", max_size=6)
VALUES = st.recursive(TEXTS | st.integers(), lambda v: st.lists(v) | st.dictionaries(TEXTS, v))
TREE = '{"format": "wordsage-tree", "version": 1, "tree": {"guess": "crane", "branches": %s}}'


@given(VALUES)
def test_json_with_each_key_once_is_read_as_it_is(value):
    assert parse_json(json.dumps(value), "file") == value


@pytest.mark.parametrize(
    "text",
    [
        '{"a": 1, "a": 2}',
        "[{x: {a: [1], 'a': [2]}}]",
        r'{"a": {}, "\u0061": {"b": 1}}',
        "{a /* it's */ : 1, // don't\n a\n: 2,}",
    ],
)
def test_a_key_with_two_values_is_refused_however_it_is_written(text):
    with pytest.raises(FileError, match="file: the key 'a' is given twice"):
        parse_json(text, "file")


def test_a_key_that_only_repeats_itself_is_read():
    text = "{a: {b: 1}, /* a: 2, */ a: {b: 1}, b: 'a: 3'}"
    assert parse_json(text, "file") == {"a": {"b": 1}, "b": "a: 3"}


@pytest.mark.parametrize(
    ("name", "text", "read"),
    [
        ("words", '{"crane": 1, "slate": 2, "crane": 9}', lambda f: wordsage.start(answers=f)),
        ("tree", TREE % '{"00000": "moist", "00000": "pilot"}', wordsage.verify),
        ("days", '{"2026-02-02": "cigar", "2026-02-02": "weigh"}', wordsage.import_history),
        ("games", '[{"guesses": "crane", "guesses": "slate"}]', lambda f: wordsage.review(games=f)),
        ("history.json", '{"answers": {}, "answers": []}', lambda _: wordsage.load_history()),
        ("flag-key.json", '{"key": "00", "key": "11"}', lambda file: flag_key(file.parent)),
    ],
)
def test_no_reader_takes_the_last_value_in_silence(home, name, text, read):
    home.mkdir()
    (home / name).write_text(text)
    with pytest.raises(FileError, match="is given twice"):
        read(home / name)
