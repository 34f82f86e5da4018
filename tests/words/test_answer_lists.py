import datetime
import logging

import pytest

from wordsage import FileError
from wordsage.api.history import import_history
from wordsage.words.builtin import shipped_words
from wordsage.words.daily.answer_lists import read_history
from wordsage.words.daily.calendar import as_date, latest_day, puzzle_date
from wordsage.words.daily.history import History, history_path, load_history

ANSWERS = {datetime.date(2024, 3, 12): "march", datetime.date(2024, 3, 13): "local"}


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "answers.txt").write_text(text, encoding=encoding)
        return tmp_path / "answers.txt"

    return save


@pytest.mark.parametrize(
    "text",
    [
        "date,word\n2024-03-12,march\n2024-03-13,local\n",
        "LOCAL;13.03.2024\r\n\r\nMARCH;12.03.2024\r\n",
        "Words until 2024-04-01\n\nDate\tNo.\tAnswer\n3/12/24\t997\tMarch\n3/13/24\t998\tLocal",
        "March 12, 2024,march\nMarch 13, 2024,local\n",
        "Mar 12 2024 Day 997 MARCH\nMar 13 2024 Day 998 LOCAL\n",
        "March 12, 2024 - MARCH\nMarch 13, 2024 - LOCAL\n",
        "Tuesday, March 12, 2024 | march\nWednesday, March 13, 2024 | local\n",
        "Year,Month,Day,Word\n2024,3,12,march\n2024,3,13,local\n",
        "word;month;day;year\nmarch;March;12;2024\nlocal;March;13;2024\n",
        "2024-03-12: march\n2024-03-13: local\n",
        "date,opener,word\n2024-03-12,crane,march\n2024-03-13,slate,local\nTotal,2\n",
        "date,word\n2024-03-12,march\ndate,word\n2024-03-11,\n2024-03-13,local\n2024-03-13,local",
        "played,date,word\n2024-05-01,2024-03-12,march\n2024-05-01,2024-03-13,local\n",
        "March 2024\n2024-03-12 march\nMarch 2024\n2024-03-13 local\n",
        "Wordle #997 MARCH\nWordle #998 LOCAL\n",
        "word,occurrence,day\naahed,1.8e-09,\nmarch,2.5e-07,997.0\nlocal,3.1e-06,998.0\n",
        "Number;Word\n997;march\n998;local\n",
        '{"997": "march", "998": "local"}',
        '{"MARCH": "2024-03-12", "LOCAL": "2024-03-13"}',
        '{"march": ["2024-03-12"], "local": ["2024-03-13"]}',
        '{"MARCH": [[997, "3/12/24"]], "LOCAL": [[998, "3/13/24"]]}',
        '{"march": {"date": "2024-03-12"}, "local": {"date": "2024-03-13"}}',
        '{"march": [{"day": 997, "on": "2024-03-12"}], "local": [{"on": "2024-03-13"}]}',
        '{"2024-03-12": "march", "2024-03-13": "local"}',
        '{"version": 1, "answers": {"2024-03-12": "march", "2024-03-13": "local"}, "undated": {}}',
        '[{"id": 44700, "solution": "march", "print_date": "2024-03-12", "editor": "Tracy"},'
        ' {"id": 2, "solution": "local", "print_date": "2024-03-13"}]',
    ],
)
def test_dated_lists(saved, text):
    assert read_history(saved(text)).answers == ANSWERS
    assert read_history(saved(text, "utf-16")).answers == ANSWERS


@pytest.mark.parametrize(
    "text",
    [
        "march\nlocal\n",
        "Words\nMARCH\nLOCAL",
        "Since May 2022\nmarch\nlocal\n",
        "Every past answer\n\nmarch local\n",
        "march, local",
        "1. march\n2. local\n",
        "997 march\n998 local\n",
        "12,march,23\n13,local,24\n",
        "#,word\n1,local\n2,march\n",
        "word,count\nmarch,997\nlocal,998\n",
        "March 2022\nmarch\nApril 2022:\nlocal\n",
        "MARZO DE 2022\nMARCH\nAvril '22\nLOCAL\n",
        "March\nMARCH\nApril\nLOCAL\n",
        '["march", "local"]',
    ],
)
def test_plain_lists_tell_only_of_the_days_since_they_were_saved(saved, text):
    history = read_history(saved(text), date="2026-05-02")
    assert (history.days, history.last_date) == (2, None)
    assert history.before(datetime.date(2026, 5, 2)).undated.keys() == {"march", "local"}
    assert history.before(datetime.date(2026, 5, 1)).days == 0


def test_every_answer_in_order_needs_no_dates(saved):
    words = [*shipped_words("nyt-history"), "geese"]
    for listed in (words, words[::-1]):
        history = read_history(saved("\n".join(listed)), date="2026-12-01")
        assert history.answers[datetime.date(2026, 11, 29)] == "geese"
    for other in (dict.fromkeys(words), [*words[:3], "geese"]):
        assert not read_history(saved("\n".join(other))).answers


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2024,march\n02/02/2024,local", "line 1: '01/02/2024' is ambiguous"),
        ("2024-03-12,march/local/since/crane", "2024-03-12 has 4 answers"),
        ("date,word\n2099-03-25,depot", "line 2: the game of 2099-03-25 has not been played"),
        ("puzzle,word\n9999,depot", "has not been played"),
        ("2024-05-01,2024-03-12,march", "date could be in column 1 .* or 2"),
        ("played,date,word\n2024-05-01,,march", "line 2: .* no date"),
        ("date,opener,word\n2024-03-12,crane,march\n2024-03-13,slate,loca", "line 3: .* no answer"),
        ("2024-03-12,march\n2024-03-13,loca\n2024-03-14,since", "line 2: .* no answer"),
        ("2024-03-12,march\nsoon,local\n2024-03-14,since", "line 2: .* no date"),
        ("2024-03-12,march\n2024-03-13,loca", "line 2: .* no answer"),
        ("soon,local\n2024-03-14,since", "line 1: .* no date"),
        ("3/12,march\n3/13,local", "line 1: .* no date"),
        ("March 25 depot\nMarch 26 epoxy", "line 1: .* no date"),
        ("March 2022 depot", "line 1: .* no date"),
        ("Jun 25 depot\nJun 26 epoxy", "line 1: .* no date"),
        ("31 feb 2024,slate", "line 1: '31 feb 2024' is no date"),
        ("date,word\nMarch 2022,depot", "line 2: .* no date"),
        ("March 2022,depot\nApril 2022,snout", "line 1: .* no date"),
        ("date,word\nyesterday,depot", "line 2: .* no date"),
        ("2024-03-12,crane,march", "word could be in column 2 .* or 3"),
        ("2021-06-18,march", "no game on 2021-06-18"),
        ("date,word\n", "holds no answers"),
        ("march\n" * 50_001, "rows: the limit is 50,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refused_file_imports_nothing(saved, text, cause):
    with pytest.raises(FileError, match=cause):
        import_history(saved(text))
    assert load_history().days == 0


def test_an_order_can_be_given(saved):
    history = import_history(saved("01/02/2024,march"), date_order="dmy")
    assert history.answers == {datetime.date(2024, 2, 1): "march"}


def test_one_day_as_the_game_serves_it(saved):
    day = '{"id": 12, "solution": "march", "print_date": "2024-03-12", "editor": "Tracy"}'
    assert read_history(saved(day)).answers == {datetime.date(2024, 3, 12): "march"}


@pytest.mark.parametrize("date", ["12/03", "12 03", "12-Mar", "Mar 12", "March 12", "12th March"])
def test_a_date_with_no_year_is_refused_rather_than_dropped(saved, date):
    with pytest.raises(FileError, match=r"line 2: .* is no date that can be read"):
        read_history(saved(f"date,word\n{date},local\n"))


@pytest.mark.parametrize("word", ["magic", "mayor", "marry", "decor", "junta", "augur", "octal"])
def test_a_word_that_starts_like_a_month_is_none(saved, word):
    assert read_history(saved(f"12,{word},23")).undated.keys() == {word}
    assert read_history(saved(f"12 {word} 23 25 Mar 22")).answers == {as_date("2022-03-25"): word}


@pytest.mark.parametrize(
    "text",
    [
        "0 cigar\n1 rebut",
        "1. cigar\n2. rebut",
        '// Used\n{"cigar": [0], "rebut": [1]}',
        "day,word\n1,cigar\n2,rebut",
        '{"rebut": 1, "cigar": 0}',
    ],
)
def test_the_shipped_answers_tell_where_numbers_start(saved, text):
    assert read_history(saved(text)).answers == {puzzle_date(0): "cigar", puzzle_date(1): "rebut"}


@pytest.mark.parametrize(
    "text",
    [
        "STOVE 284a 03/30/22\nHARRY 284b 03/30/22@\n",
        "date,word\n2022-03-30,stove / harry\n",
        '2022-03-30,"stove, harry"',
        "2022-03-30;stove or harry",
        '{"2022-03-30": ["stove", "harry"]}',
        "puzzle,word\n284,stove\n284,harry\n",
    ],
)
def test_both_answers_of_a_day_are_kept(saved, text):
    day = as_date("2022-03-30")
    import_history(saved(text))
    assert load_history() == History({day: "stove"}, others={day: ("harry",)})


@pytest.mark.parametrize("number", ["1281", "1,281", "1.281", "1 281", "#1281", "1281.0"])
def test_a_puzzle_number_may_have_thousands(saved, number):
    assert read_history(saved(f"puzzle;word\n{number};fight")).last_date == puzzle_date(1281)
    assert read_history(saved(f"Wordle {number}: FIGHT")).last_date == puzzle_date(1281)


def test_a_stored_history_imports_whole(saved):
    import_history(saved("2022-03-30,stove/harry"))
    history = import_history(saved("fight"))
    assert read_history(history_path()) == history


def test_tomorrow_is_the_last_day(saved):
    assert read_history(saved(f"{latest_day()},fight")).days == 1
    with pytest.raises(FileError, match="not been played"):
        read_history(saved(f"{latest_day() + datetime.timedelta(1)},fight"))


def test_the_possible_answers_are_no_history(saved):
    path = saved("\n".join(shipped_words("nyt2022-answers")))
    with pytest.raises(FileError, match="2,309 different words, but only 1,778 days"):
        read_history(path, date="2026-05-01")
    with pytest.raises(FileError, match="list of possible answers"):
        read_history(path, date="2030-01-01")


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("March 2022\ndepot\n", "skipped 'March 2022' (line 1)"),
        ("epox\ndepot\n", "skipped 'epox' (line 1)"),
        ("crane\nword\ndepot\n", "skipped 'crane' (line 1)"),
        ("depot, epox, snout", "not taken as answers: 'epox'"),
        ("word,day\naahed,\ncigar,0\n", "skipped 'aahed' (line 2)"),
        ("word,day\nrebut,1\n", "'1' was read as the day 2021-06-20"),
        ('{"crane": ' + "[" * 498 + '"3/12"' + "]" * 498 + "}", "not taken as answers: '[[["),
        ("12,magic,23", "did not use column 1 ('12'), 3 ('23')"),
        ("played,date,word\n2022-05-01,2022-03-25,depot", "did not use column 1 ('played')"),
        ("date,word,word2\n2022-03-30,stove,harry", "did not use column 3 ('word2')"),
        ("depot,44645", "'44645' was read as the day 2022-03-25"),
        ("2022-03-30,stove/harry", "more than one answer for 2022-03-30"),
    ],
)
def test_what_is_dropped_or_given_a_meaning_is_named(saved, caplog, text, notice):
    caplog.set_level(logging.INFO, "wordsage")
    read_history(saved(text))
    assert notice in caplog.text


def test_a_day_keeps_its_date_when_most_days_are_blank(saved):
    history = read_history(saved("2022-03-25,depot\n2022-03-26,\n2022-03-27,\n"))
    assert {str(day): word for day, word in history.answers.items()} == {"2022-03-25": "depot"}
