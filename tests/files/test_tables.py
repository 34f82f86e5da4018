import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsage import FileError
from wordsage.files.limits import MAX_CELLS, MAX_ROWS, MAX_WORDS
from wordsage.files.spreadsheets import csv_text
from wordsage.files.tables.numbers import numbers_in
from wordsage.files.tables.split import split
from wordsage.files.word_lists import ANSWER_LIST


def parse_table(text, name, keys=()):
    return split(iter([text]), name, ANSWER_LIST._replace(holders=keys))


def cells(text, **options):
    table = parse_table(text, "t", **options)
    return [tuple(row) for row in [table.keys, *(row.cells for row in table.rows)] if row]


def numbers(separator, *values, counts=False):
    table = parse_table("".join(f'w{separator}"{value}"\n' for value in values), "t")
    return numbers_in(table, table.rows, 1, counts)


@pytest.mark.parametrize(
    "text",
    [
        "word,n\ncrane,5\n",
        "word;n;;\n;;;\ncrane;5;;",
        "word\tn\n\n  \ncrane\t5\n",
        "word | n\n---|---\ncrane | 5\n",
        "word   n\ncrane  5\n",
        '"word", "n"\n"crane", "5"\n',
        "sep=:\nword:n\ncrane:5\n",
        "# Made today, by me\nword,n\n// more; soon\ncrane,5\n",
        '[{"word": "crane", "n": 5}]',
        '[["word", "n"], ["crane", 5],] // edited',
        '{"version": 2, "rows": [{"word": "crane", "n": 5}]}',
        '["word", "n"]\n["crane", 5]\n',
    ],
)
def test_one_table_however_it_is_written(text):
    assert cells(text) == [("word", "n"), ("crane", "5")]


@pytest.mark.parametrize(
    "text",
    [
        "crane: 1200\nslate: 35\n",
        "crane:1200\n\nslate:35",
        "crane = 1200,\nslate = 35\n",
        "crane (1200)\nslate (35)\n",
        "{'crane': 1200,\n 'slate': 35,\n}",
        "COUNTS = {'crane': 1200, 'slate': 35}\n",
        'export const counts = {"crane": 1200, "slate": 35};\n',
    ],
)
def test_words_and_numbers_as_they_are_typed_or_pasted_from_a_program(text):
    assert cells(text) == [("crane", "1200"), ("slate", "35")]


def test_equations_are_not_pairs():
    assert cells("12+3=15\n20-5=15\n") == [("12+3=15",), ("20-5=15",)]


def test_rows_keep_their_lines():
    table = parse_table('sep=,\n# note\n\na,"two\nlines"\nb,2\n', "t")
    assert [row.line for row in table.rows] == [4, 6]


def test_a_title_does_not_choose_the_separator():
    assert cells("Mine; all mine\na,1\nb,2\n")[1:] == [("a", "1"), ("b", "2")]
    assert cells("a;0,5\nb;1,5\n") == cells("a 0,5\nb 1,5\n") == [("a", "0,5"), ("b", "1,5")]


@pytest.mark.parametrize("count", [1, 3, 300])
@pytest.mark.parametrize("title", ["", "My words", "My words, 2024", "Mine; all | mine", "Words"])
@pytest.mark.parametrize("separator", ["\t", ";", "; ", "|", " | "])
@pytest.mark.parametrize("cell", ["5", "0,5", "1 200", "1.200,5", "Sunday, March 3, 2024"])
def test_neither_a_title_nor_the_commas_of_a_cell_choose_it(count, title, separator, cell):
    for row in [("aback", cell), (cell, "aback")]:
        text = f"{title}\n" + f"{separator.join(row)}\n" * count
        assert cells(text)[-count:] == [tuple(c.replace(", ", " ") for c in row)] * count


def test_separators_in_quotes_or_in_a_note_below_do_not_choose_it():
    assert cells('crane, 5, "bird; hoist"\n' * 3)[0] == ("crane", "5", "bird; hoist")
    assert cells("crane;0,5\nslate;1\nlight;2\nMade by me, today")[0] == ("crane", "0,5")


def test_a_quotation_mark_may_be_a_word_of_a_corpus():
    assert cells('the\t9\n"\t7\nof\t5\n') == [("the", "9"), ('"', "7"), ("of", "5")]


def test_keys_choose_among_the_lists_of_a_json_object():
    text = '{"answers": ["crane"], "guesses": ["slate"]}'
    assert cells(text, keys=["guesses"]) == [("slate",)]
    with pytest.raises(FileError, match="several lists"):
        cells(text)


@pytest.mark.parametrize(
    ("separator", "texts", "values"),
    [
        (";", ["0,5", "1.200,25", "3"], [0.5, 1200.25, 3]),
        (",", ["1,200", "7"], [1200, 7]),
        (",", ["1.234", "7"], [1.234, 7]),
        (",", ["0,125", "1,250"], [0.125, 1.25]),
        (";", ["1.234.567", "1.234"], [1234567, 1234]),
        (";", ["1.200", "700"], [1200, 700]),
        ("\t", ["1 200", "1\u202f200,5", "1'000"], [1200, 1200.5, 1000]),
        (",", ["12,34,567", "1"], [1234567, 1]),
        (";", ["12,5 %", "1,5E-03", "−2"], [0.125, 0.0015, -2]),
        (",", ["０．５", ".5", "5."], [0.5, 0.5, 5]),
    ],
)
def test_numbers(separator, texts, values):
    assert numbers(separator, *texts) == values


def test_an_ambiguous_number_is_refused_with_line_value_and_fix():
    with pytest.raises(FileError, match=r"line 2: '1\.234' could be .* drop the thousands"):
        numbers(";", "7", "1.234")
    assert numbers(";", "7", "1.234", counts=True) == [7, 1234]


@pytest.mark.parametrize("text", ["nan", "inf", "1e999", "5 kg", "1,2,3", "²"])
def test_what_is_no_finite_number_is_refused(text):
    with pytest.raises(FileError, match=r"line 2: .* is not a number"):
        numbers(";", "7", text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('a,1\n"b,2\nc,3\n', "line 2: a quotation mark is never closed"),
        ('["crane",\n"slate', "line 2: not valid JSON"),
        ('var La=["cigar"],Ta=["aahed"]', "several lists: keep one"),
        ('const A = ["cigar"];\nconst B = ["aahed"];', "several lists: keep one"),
        ("[" * 100_000, "nested too deeply"),
        ("a\n" * (MAX_ROWS + 1), "limit"),
        ("a," * (MAX_CELLS + 1), "limit"),
        ("a " * (MAX_WORDS + 1), "limit"),
        ("[" + '"a",' * MAX_ROWS + '"a"]', "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_broken_and_huge_tables_are_refused(text, cause):
    with pytest.raises(FileError, match=cause):
        parse_table(text, "t")


def test_formulas_are_written_as_text_and_numbers_as_numbers():
    text = csv_text([["=1+2", "+1", "-1", "@a", " =b", -1.5]])
    assert next(csv.reader([text])) == ["'=1+2", "'+1", "'-1", "'@a", "' =b", "-1.5"]


@given(st.lists(st.text("=+-@'\",;|#ab1", min_size=2, max_size=6), min_size=1, max_size=4))
def test_what_we_write_we_read_back(words):
    rows = [("word", "weight"), *((word, "1") for word in words)]
    assert cells(csv_text(rows)) == rows
