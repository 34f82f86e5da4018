import json

import pytest

from wordsage import FileError
from wordsage.files import word_lists
from wordsage.files.tables.split import split
from wordsage.game.spelling import Spelling


def read(text, length=None):
    return word_lists.words_in(
        split(iter([text]), "list", word_lists.ANSWER_LIST), Spelling(), length
    )


@pytest.mark.parametrize(
    "text",
    [
        "slate\ncrane\ntrace",
        "SLATE\n\n  Crane \ntrace\nslate\n",
        "slate, crane, trace,",
        "slate crane\ntrace",
        "slate,crane\ntrace\n",
        '["slate", "crane", "trace"]',
        "['slate', 'crane', 'trace']",
        'WORDS = ["slate", "crane", "trace"]',
        "const words = [\n  'slate',\n  'crane',\n  'trace',\n];\n",
        '{"words": ["slate", "crane", "trace"]}',
        '{"slate": true, "crane": true, "fuzzy": false, "trace": true}',
        '{"slate": {"means": "stone"}, "crane": {"means": "heron"}, "trace": {}}',
        "const valid = {slate: true, crane: true, trace: true}",
        "// mine\nexport const w: Set<string> = new Set(['slate', 'crane', 'trace']);",
        "module.exports = ['slate', 'crane', 'trace'] // all",
        "VALID = {'slate', 'crane', 'trace'}",
        "VALID = (\n  'slate',  # a rock\n  # and so on\n  'crane',\n  'trace',\n)\n",
        "/* Mine,\n all mine */\nconst W = Object.freeze(['slate', 'crane', 'trace']);",
        "'use strict';\nconst W = ['slate', 'crane', 'trace'];\nmodule.exports = W;\n",
        'static final String[] WORDS = {"slate", "crane", "trace"};',
        "VALID = {'slate': True, 'crane': True, 'trace': True}",
        '{"926": "slate", "3": "crane", "44": "trace"}',
        "Wordle 926 slate\nWordle 3 crane\nWordle 44 trace",
        "2022-03-25,279,slate\n2022-03-29,283,crane\n2022-01-01,196,trace",
        "word\nslate\ncrane\ntrace",
        "words\nslate\ncrane\ntrace",
        "Guess\nslate\ncrane\ntrace",
        "Daily words\n\nslate\ncrane\ntrace",
        "Favourites\nslate\ncrane\ntrace",
        "My list, 2024\nfive letters each\nslate\ncrane\ntrace",
        "My words, sorted\nslate,crane\ntrace,slate",
        "1. slate\n2. crane\n3. trace",
        "- slate\n- crane\n- trace # mine",
        "1,slate\n2,crane\n3,trace",
        ",word\n0,slate\n1,crane\n2,trace",
        "word,length\nslate,5\ncrane,5\ntrace,5",
        "meaning;word\na rock;slate\na bird;crane\na sign;trace",
        "date,word\n2024-01-01,slate\n2024-01-02,crane\n2024-01-03,trace",
        "slate\ndon't\ncrane\nice cream\ntrace",
    ],
)
def test_one_list_however_it_is_written(text):
    assert read(text).words == {"slate": None, "crane": None, "trace": None}


@pytest.mark.parametrize(
    "text",
    [
        "slate,1200\ncrane,0.5\ntrace,0",
        "1200\tslate\n0.5\tcrane\n0\ttrace",
        "slate 1200\ncrane 0,5\ntrace 0",
        "Word counts; English\n\nWord;Count\nSLATE;1.200\ncrane;0,5\ntrace;0",
        "Frequency,Rank,Word\n1200,1,slate\n0.5,2,crane\n0,3,trace",
        "1,slate,1200\n2,crane,0.5\n3,trace,0",
        "Begriff;Zahl\nslate;1200\ncrane;0,5\ntrace;0",
        "word,count\nslate,1200\ncrane,0.5\ntrace,0\nTotal,1200.5",
        "word,count\nSlate,200\ncrane,0.5\nword,count\nslate,1000\ntrace,0\ncrane,0.5",
        '{"slate": 1200, "crane": 0.5, "trace": 0}',
        '[{"p": 1200, "word": "slate"}, {"word": "crane", "p": 0.5}, {"word": "trace", "p": 0}]',
    ],
)
def test_weights_however_they_are_written(text):
    assert read(text).words == {"slate": 1200, "crane": 0.5, "trace": 0}


@pytest.mark.parametrize(
    "words",
    [
        ["words", "world", "worry"],
        ["total", "count", "index"],
        ["01234", "12345", "00000"],
        ["12+3=15", "-1+11=0", "10-2=08"],
        ["#@#@#", "#####", "//-//"],
        ["हिंदी", "लेकिन", "सरकार"],
    ],
)
@pytest.mark.parametrize("separator", ["\n", ",", " "])
def test_words_that_look_like_something_else(words, separator):
    assert list(read(separator.join(words)).words) == words


def test_digits_may_have_a_header_and_weights():
    assert list(read("codes\n01234\n12345").words) == ["01234", "12345"]
    for text in ("01234,7\n12345,10", "7,01234\n10,12345", "code,weight\n01234,7\n12345,10"):
        assert read(text).words == {"01234": 7, "12345": 10}


def test_what_is_skipped_is_reported(caplog):
    listed = read("My words\ncrane\nCRANE\ncat\ndog\nsl4te\ntrace", length=5)
    listed.report()
    assert listed.words_skipped == 4
    assert caplog.messages == [
        "list: skipped 'My words' (line 1): a title or header.",
        "list: skipped 'sl4te' (line 6): not a word.",
        "list: skipped 'CRANE' (line 3): a duplicate.",
        "list: skipped 'cat' (line 4) and 1 more: of another length.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane,1\nslate,-2", "line 2: '-2' is negative, so 'slate'"),
        ('a,1\n"b,2\nc,3\nd",4\ne,5', "line 2: a quotation mark is never closed"),
        ("crane,many\nslate,2\ntrace,3", "line 1: 'many' is not a number"),
        ("crane,0,5\nslate,0,25", "weight could be in column 2 .* or 3 .*--columns"),
        ("word,weight\ncrane,0,5", "line 2: there are more cells than headings"),
        ("word,uk,us\ncrane,1,2", r"2 \('uk'\) or 3 \('us'\)"),
        ("rank,count\n1,500\n2,300", "no column holds the word.*rank.*count.*--columns word="),
    ],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(FileError, match=cause):
        read(text)


@pytest.mark.parametrize("heading", ["number", "id", "day", "Wordle #", "Nº", "puzzle_number"])
@pytest.mark.parametrize("words", ["word", "text"])
def test_puzzle_numbers_are_no_weights(heading, words, caplog):
    listed = read(f"{heading},{words}\n926,slate\n3,crane\n1413,trace")
    listed.report()
    assert listed.words == {"slate": None, "crane": None, "trace": None}
    assert heading in caplog.text


def test_a_long_countdown_is_numbering():
    assert not read("\n".join(f"wor{c}y,{900 - i}" for i, c in enumerate("abcdefghij"))).weighted


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("slate,7\ncrane,3", "took column 2 ('7') for weights"),
        ("word,score\nslate,7\ncrane,3", "took column 2 ('score') for weights"),
        ("slate,7\ncrane,3,trace\nabide,5", "did not use column 3 ('trace')"),
        ("word,note,by\nslate,a,me\ncrane,b,you", "did not use column 2 ('note'), 3 ('by')"),
        ("word,note\nslate,a\n,crane\nabide,b", "skipped 'crane' (line 3)"),
        ('{"slate": true, "crane": false}', "skipped 'crane': marked false"),
        ('{"slate": 7, "more": ["crane"]}', "skipped 'slate': only 'more' is read"),
    ],
)
def test_nothing_is_dropped_or_assumed_in_silence(text, notice, caplog):
    read(text).report()
    assert notice in caplog.text


@pytest.mark.parametrize("weight", ["NaN", "n/a", "N.A.", "#N/A", "inf", "-", "#DIV/0!"])
@pytest.mark.parametrize("place", range(3))
def test_a_weight_that_is_no_number_is_refused_by_name(weight, place):
    pairs = [("slate", 700), ("abide", 35)]
    pairs.insert(place, ("crane", weight))
    lines = "\n".join(f"{word},{value}" for word, value in pairs)
    bare = json.dumps(dict(pairs)).replace('"NaN"', "NaN")
    for text in (lines, f"word,count\n{lines}", json.dumps(pairs), bare):
        with pytest.raises(FileError, match="not a number, so 'crane' has no weight"):
            read(text)


def test_too_many_words(monkeypatch):
    monkeypatch.setattr(word_lists, "MAX_WORDS", 2)
    with pytest.raises(FileError, match="too many words"):
        read("crane slate trace")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('"crane": 21,\n"slate": 6,\n', {"crane": 21, "slate": 6}),
        ("[ // mine\n'crane', 'slate']", {"crane": None, "slate": None}),
        ("opener,mean\ncrane,3.51\nslate,3.44\n", {"crane": 3.51, "slate": 3.44}),
        (
            "date,word,Scrabble score\n2022-03-25,depot,8\n2022-03-26,epoxy,17\n",
            {"depot": None, "epoxy": None},
        ),
    ],
)
def test_words_and_weights_are_told_from_what_stands_beside_them(text, words):
    table = split(iter([text]), "list", word_lists.ANSWER_LIST)
    assert word_lists.words_in(table, Spelling()).words == words


def test_decimals_are_never_taken_for_the_words():
    table = split(iter(["name,mean\ncrane,3.51\nslate,3.44\n"]), "list", word_lists.ANSWER_LIST)
    with pytest.raises(FileError, match="no column holds the word"):
        word_lists.words_in(table, Spelling())
