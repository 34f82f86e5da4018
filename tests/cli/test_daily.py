"""The commands `history`, `backtest` and `review`."""

import io
import json
from pathlib import Path

import pytest

from wordsage.cli.main import run

SHARE = "Wordle 1,590 2/6*\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("fight\nlight\nnight\n")
    Path("days.csv").write_text("date,word\n2026-03-01,fight\n2026-03-02,night\n")

    def output(line, *more, exit=0):
        assert run([*line.split(), *more]) == exit
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in line else printed.out + printed.err

    return output


def test_a_history_is_kept_and_shown_without_spoilers(command):
    assert command("history show --json")["last_date"] is None
    command("history import days.csv")
    command("history add light --date 2026-03-03")
    shown = command("history show --json")
    assert (shown["days"], shown["last_date"]) == (3, "2026-03-03")
    text = command("history")
    assert "Days recorded: 3, from 2026-03-01 to 2026-03-03" in text
    assert "light" not in text


def test_a_word_is_looked_up(command):
    assert "on 2021-06-19 and 2026-02-02." in command("history check cigar --date 2026-03-01")
    assert "was not the answer before" in command("history check weigh --date 2026-02-03")
    assert "five letters" in command("history check cat", exit=2)


def test_an_ambiguous_date_is_refused_until_its_order_is_given(command):
    Path("days.csv").write_text("01/03/2026,fight\n")
    assert "day and month" in command("history import days.csv", exit=2)
    assert command("history import days.csv --date-order dmy --json")["last_date"] == "2026-03-01"


def test_backtest(command):
    line = "backtest --history days.csv --answers words.txt --opener fight"
    result = command(f"{line} --json --csv games.csv")
    assert (result["games"], result["total"], result["standard_error"]) == (2, 4, 1)
    assert Path("games.csv").read_text().splitlines()[1] == "2026-03-01,fight,fight,1"
    assert "2026-03-02 to 2026-03-02" in command(f"{line} --from 2026-03-02 --plot games.svg")
    assert "<svg" in Path("games.svg").read_text()


def test_review_as_text(command):
    line = "review light light fight --answer night --answers words.txt --max-guesses 3"
    assert "A wasted turn: LIGHT was played already." in command(line)
    assert "Cost" not in command(line)
    text = command(f"{line} --explain")
    assert "Cost" in text
    assert "Lost. The answer was NIGHT." in text
    assert "Par 2.00 + cost 1.00 + bad luck 1.00 = 4.00 guesses." in text


def test_share_text_comes_by_any_route(command, monkeypatch):
    Path("share.txt").write_text(SHARE, encoding="utf-16")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SHARE.encode()), "cp1252"))
    for route in ([SHARE], ["--share", SHARE], ["--share", "share.txt"], ["--share", "-"]):
        result = command("review light night --answers words.txt --json", *route)
        assert [turn["marks"] for turn in result["turns"]] == ["02222", "22222"]
        assert (result["rules"]["mode"], result["answer"]) == ("hard", "night")


@pytest.mark.parametrize(
    "played",
    ["light,night", "light night ⬛🟩🟩🟩🟩 🟩🟩🟩🟩🟩", "light:⬛🟩🟩🟩🟩 night:g,g,g,g,g"],
)
def test_a_review_takes_its_rows_as_people_paste_them(command, played):
    turns = command(f"review {played} --answers words.txt --json")["turns"]
    assert [(t["guess"], t["marks"]) for t in turns] == [("light", "02222"), ("night", "22222")]
