import datetime
import hashlib
import json
import logging
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from wordsage import FileError, InputError
from wordsage.api.history import check_history, record_answer
from wordsage.words.builtin import DATA
from wordsage.words.daily.calendar import as_date, puzzle_date
from wordsage.words.daily.history import (
    History,
    answer_days,
    extend_history,
    history_path,
    load_history,
    shipped_history,
)

WRITER = """
import sys
from wordsage.words.daily.calendar import puzzle_date
from wordsage import record_answer

for number in range(int(sys.argv[1]), int(sys.argv[2])):
    record_answer("crane", puzzle_date(number))
    print(number, flush=True)
"""


def writer(first, end):
    return subprocess.Popen([sys.executable, "-c", WRITER, first, end], stdout=subprocess.PIPE)


def test_the_calendar():
    assert puzzle_date(1590) == as_date(datetime.datetime(2025, 10, 26, 23, 59))
    for text in ("26/10/2025", "2021-06-18", "9999-01-01"):
        with pytest.raises(InputError):
            as_date(text)


def test_answers_are_kept_and_can_be_corrected():
    assert load_history() == History()
    record_answer("Crane ", "2026-01-02")
    extend_history(History(undated=dict.fromkeys(["slate", "salet"], as_date("2026-01-05"))))
    history = record_answer("slate", "2026-01-02")
    assert history == load_history()
    assert (history.days, history.answers) == (2, {as_date("2026-01-02"): "slate"})
    with pytest.raises(InputError, match="five letters"):
        record_answer("sueño")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 1, "answers": {"2026-01-02": "cra', "damaged"),
        ('{"version": 1, "answers": {"2026-01-02": 5}, "undated": {}}', "damaged"),
        ('{"version": 1, "answers": {"soon": "crane"}, "undated": {}}', "damaged"),
        (
            '{"version": 2, "answers": {}, "undated": {}, "others": {"2026-01-02": ["crane"]}}',
            "damaged",
        ),
        ("[]", "damaged"),
        ("", "damaged"),
        ("\x01\x02", "damaged"),
        ('{"version": 3}', "newer wordsage"),
    ],
)
def test_a_file_that_cannot_be_read_is_reported_and_kept(home, text, cause):
    home.mkdir()
    history_path().write_text(text)
    with pytest.raises(FileError, match=cause):
        record_answer("crane")
    assert history_path().read_text() == text


def test_two_writers_lose_nothing():
    with writer("0", "20") as one, writer("20", "40") as other:
        assert (one.wait(), other.wait()) == (0, 0)
    assert load_history().days == 40


def test_a_killed_writer_leaves_a_whole_file_and_no_lock():
    with writer("0", "1500") as process:
        for _ in range(5):
            process.stdout.readline()
        process.kill()
    survived = load_history().days
    assert survived >= 5
    assert record_answer("slate", "2026-01-02").days == survived + 1


def test_a_day_to_come_cannot_be_recorded():
    tomorrow = as_date(None) + datetime.timedelta(1)
    assert record_answer("crane", tomorrow).last_date == tomorrow
    with pytest.raises(InputError, match="2099-01-01 has not been played yet"):
        record_answer("crane", "2099-01-01")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_history_that_an_editor_saved_again_still_opens(encoding):
    history = record_answer("crane", "2026-01-02")
    history_path().write_text(history_path().read_text(), encoding)
    assert load_history() == history


def test_version_1_opens_whole_and_is_written_as_version_2(home):
    old = {"answers": {"2026-01-02": "crane"}, "undated": {"slate": "2026-01-05"}}
    home.mkdir()
    history_path().write_text(json.dumps({"version": 1, **old}, indent=1))
    assert load_history() == History(
        {as_date("2026-01-02"): "crane"}, {"slate": as_date("2026-01-05")}
    )
    extend_history(History())
    assert json.loads(history_path().read_text()) == {"version": 2, **old, "others": {}}


def test_a_day_keeps_both_its_answers_until_it_is_corrected():
    day = as_date("2022-03-30")
    extend_history(History({day: "stove"}, others={day: ("harry",)}))
    assert record_answer("harry", day).played() == [(day, "harry"), (day, "stove")]
    assert (load_history().days, answer_days(None)["harry"]) == (1, (day,))
    assert record_answer("fight", day).played() == [(day, "fight")]


def test_the_shipped_answers_are_the_published_table(tmp_path):
    table = "date,word\n" + "".join(f"{day},{word}\n" for day, word in shipped_history().played())
    assert hashlib.sha256(table.encode()).hexdigest().startswith("e2cba3df276f1795")
    tool = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "ship_history.py"))
    (source := tmp_path / "answers.csv").write_text(table)
    assert tool["one_a_line"](source) == (DATA / "nyt-history.txt").read_text()
    source.write_text(table.replace("2021-06-20,rebut\n", ""))
    with pytest.raises(SystemExit, match="2021-06-20"):
        tool["one_a_line"](source)


def test_past_answers_join_the_shipped_and_the_recorded(caplog):
    caplog.set_level(logging.INFO, "wordsage")
    record_answer("cigar", "2026-12-01")
    days = tuple(map(as_date, ["2021-06-19", "2026-02-02", "2026-12-01"]))
    assert answer_days(None)["cigar"] == days
    assert answer_days(days[1])["cigar"] == days[:1]
    assert not answer_days(days[0])
    record_answer("fight", days[0])
    assert answer_days(None)["cigar"] == days[1:]
    assert caplog.messages == ["Replaced the answer that was built in for 2021-06-19."]
    assert load_history().days == 2


def test_a_damaged_file_leaves_the_shipped_answers(home):
    home.mkdir()
    history_path().write_text("{")
    assert answer_days(None)["rebut"] == check_history("rebut").dates == (puzzle_date(1),)


def test_a_check_never_gives_the_day_away():
    assert check_history("Weigh", "2026-02-04").dates == (as_date("2026-02-03"),)
    assert not check_history("weigh", "2026-02-03").used
    record_answer("fight")
    assert not check_history("fight").used


def test_a_check_knows_undated_answers_and_what_it_has_not_seen():
    extend_history(History(undated={"fight": as_date("2026-12-02")}))
    assert not check_history("fight", "2026-12-02").used
    found = check_history("fight", "2026-12-03")
    assert (found.used, found.dates, found.unseen) == (True, (), 3)
