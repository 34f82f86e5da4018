import json
from pathlib import Path

import pytest

from wordsage import InputError, export_words, start, suggest
from wordsage.api import server
from wordsage.api.words import build_words
from wordsage.cli.main import run


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("Zebra\nhouse\nxylyl\nox\nwater\n")
    Path("counts.csv").write_text("My counts\n\nCount;Word\n1.234;WATER\n90;house\n1;zebra\n5;ox\n")


def test_the_command_writes_a_list_that_works_as_answers(capsys):
    command = "words build words.txt --frequency counts.csv --length 5 --out five.csv --json"
    assert run(command.split()) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["words"] == ["water", "house", "zebra", "xylyl"]
    assert (result["count"], result["skipped"], result["unranked"]) == (4, 1, 1)
    assert Path("five.csv").read_text() == "word,weight\nwater,1234\nhouse,90\nzebra,1\nxylyl,0.5\n"
    assert start(answers="five.csv").candidates == tuple(result["words"])
    assert suggest(answers="five.csv", strategy="commonest").guess == "water"


def test_with_no_file_to_write_it_prints_the_list(capsys):
    assert run(["words", "build", "--frequency", "counts.csv", "--length", "2"]) == 0
    assert capsys.readouterr().out == "word,weight\nox,5\n"


def test_wordfreq_is_the_default_source_of_frequencies():
    assert build_words("words.txt").words == ("house", "water", "zebra", "xylyl")
    assert build_words(language="es", length=6).words[0] == "cuando"


def test_words_are_looked_up_as_wordfreq_spells_them():
    Path("de.txt").write_text("Fjord\nGröße\n", encoding="utf-8")
    assert build_words("de.txt", language="de").words == ("größe", "fjord")


def test_a_word_that_looks_like_a_formula_stays_text():
    Path("sums.csv").write_text("word,count\n-1+2=1,5\n=1+1+1,3\n")
    build_words(frequency="sums.csv", out="out.csv")
    assert Path("out.csv").read_text() == "word,weight\n'-1+2=1,5\n'=1+1+1,3\n"
    assert start(answers="out.csv").candidates == ("-1+2=1", "=1+1+1")


@pytest.mark.parametrize("text", ["count\n5\n7\n", "rank,count\n1,50\n2,7\n", "house\nwater\n"])
def test_frequencies_need_both_columns(text):
    Path("bad.csv").write_text(text)
    with pytest.raises(InputError, match=r"word column|no column holds the word"):
        build_words("words.txt", frequency="bad.csv", out="out.csv")
    assert not Path("out.csv").exists()


def test_wordfreqs_counts_are_credited_and_still_read_back(caplog):
    built = build_words("words.txt", out="out.csv")
    credit = Path("out.csv").read_text().splitlines()[-1]
    assert credit.startswith("# Counts from wordfreq by Robyn Speer")
    assert "CC BY-SA 4.0" in credit
    caplog.clear()
    assert start(answers="out.csv").candidates == built.words
    assert not caplog.messages


def test_export_gives_the_servers_words(capsys):
    assert run(["words", "export", "--out", "course.txt", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["lexicon"], result["count"]) == (server.DEFAULT_LEXICON, 15918)
    assert Path("course.txt").read_text().splitlines() == result["words"]
    assert start(answers="course.txt").legal_guesses == start(lexicon="course").legal_guesses


def test_export_includes_words_that_are_only_guesses(capsys):
    assert export_words(lexicon="original").count == 12972
    assert run(["words", "export", "--answers", "words.txt", "--length", "2"]) == 0
    assert capsys.readouterr().out == "ox\n"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--lexicon original", "12,972 words to w.txt. They are all that original accepts."),
        ("--lexicon original --only-answers", "They are the possible answers of original."),
        ("--language es --length 6", "dictionary words of Spanish (6 letters), which also accepts"),
    ],
)
def test_export_says_which_words_it_wrote(capsys, options, said):
    assert run(["words", "export", "--out", "w.txt", *options.split()]) == 0
    assert said in " ".join(capsys.readouterr().out.split())


def test_a_list_is_built_by_its_tiles():
    Path("ko.txt").write_text("가방\n사람\n학교생활\n", encoding="utf-8")
    assert build_words("ko.txt", language="ko", tiles="jamo").words == ("사람", "가방")


def test_nothing_to_build_from():
    with pytest.raises(InputError, match="give a word file, --frequency or --language"):
        build_words()
