"""Many games at once."""

import csv
import json
import subprocess
import sys
import tracemalloc

import pytest

import wordsage
from wordsage import FileError
from wordsage.cli.main import run

ORIGINAL = {"lexicon": "original"}


@pytest.fixture
def grade(tmp_path):
    def grade(content, **options):
        if isinstance(content, list):
            content = "\n".join(
                json.dumps({"answer": "robin", "guesses": g.split()}) for g in content
            )
        (path := tmp_path / "games").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        return wordsage.review(games=path, **(options or ORIGINAL))

    return grade


def test_each_game_is_graded_as_it_would_be_alone(grade):
    games = ["parse clint minor robin", "parse robin", "fuzzy fuzzy", "robin"]
    result = grade(games)
    alone = [wordsage.review(*game.split(), answer="robin", **ORIGINAL) for game in games]
    assert list(result.reviews) == [review.to_dict() for review in alone]
    assert (result.games, result.mean, result.win_rate) == (4, 7 / 3, 0.75)
    assert result.skill == sum(review.skill for review in alone) / 4
    assert result.distribution == (1, 1, 0, 1)


@pytest.mark.parametrize(
    ("game", "row", "fault", "taken"),
    [
        ("parse xyzzq robin", 1, "not an accepted word", 3),
        ("parse robins robin", 1, "has 6 letters", 3),
        ("parse clint robin", 1, "breaks hard mode", 3),
        ("parse robin minor", 2, "after the win", 2),
        ("oh parse robin", 0, "has 2 letters", 3),
        ("a b c d e parse robin", 4, "has 1 letters", 7),
    ],
)
def test_a_bad_move_is_flagged_and_the_rest_is_graded(grade, game, row, fault, taken):
    (review,) = grade([game], mode="hard", **ORIGINAL).reviews
    assert fault in review.turns[row].fault
    assert (review.turns[row].verdict, review.taken, review.won) == ("invalid", taken, taken <= 6)
    graded = {turn.guess: turn for turn in review.turns if not turn.fault}
    assert (graded["parse"].marks, graded["robin"].marks) == ("00100", "22222")
    assert review.expected + review.cost - review.luck == pytest.approx(taken)
    assert review.rules.max_guesses == 6


def test_a_game_is_won_or_lost_once(grade, tmp_path, capsys):
    late = "fuzzy mummy jiffy vivid queue parse robin"
    result = grade([late])
    assert (result.games, result.losses, result.mean, result.distribution) == (1, 1, None, ())
    result = grade([late, "parse robin"])
    assert (result.win_rate, result.losses, result.mean, result.distribution) == (0.5, 1, 2, (0, 1))
    assert run(["review", "--games", str(tmp_path / "games"), "--lexicon", "original"]) == 0
    screen = capsys.readouterr().out
    assert "2 games, 1 won. A win took 2.00 guesses on average." in screen
    assert "X  1 not won" in screen


def test_a_broken_row_fails_alone(grade):
    good = '{"guesses": ["parse", "robin"], "id": 7}'
    broken = ['{"guesses": ["par', "42", '{"id": "x"}', '{"guesses": ["zzzzz"]}']
    broken += ['{"guesses": ["crane"], "date": "soon"}', json.dumps({"guesses": ["crane"] * 101})]
    result = grade("\n".join([good, *broken, "", good]))
    assert (result.games, result.failed, result.reviews[-1].id) == (2, 6, 7)
    causes = ["not valid JSON", "no record", "no list of guesses", "'zzzzz'", "'soon'", "1 to 100"]
    for row, (review, cause) in enumerate(zip(result.reviews[1:7], causes, strict=True), 2):
        assert review.error.startswith(f"row {row}: ")
        assert cause in review.error


@pytest.mark.parametrize(
    "content",
    [
        "id,guesses\nann,parse robin\nbo,CRANE\n",
        'ID,Guesses,Answer\r\nann,"parse, robin",robin\r\nbo,crane,\r\n,,\r\n',
        "id;guesses\nann;parse,robin\nbo;crane".encode("utf-16"),
        "sep=;\nid;guess 1;guess 2\nann;parse;robin\nbo;crane;".encode("utf-8-sig"),
        "id\tguesses\tnote\nann\t['parse', 'robin']\t\"two\nlines\"\nbo\tcrane\t",
        "id,guesses\nann,parse,robin\nbo,crane\n",
        json.dumps(
            [{"id": "ann", "guesses": "parse robin"}, {"id": "bo", "guesses": ["crane"]}], indent=1
        ),
    ],
)
def test_files_as_people_save_them(grade, content):
    assert [(game.id, game.taken) for game in grade(content).reviews] == [("ann", 2), ("bo", 1)]


@pytest.mark.parametrize(
    "content",
    [
        '{"target_word": "robin", "guesses": ["parse", "clint", null, ""], "date": "8/21/2026"}',
        '{"games": [{"Solution": "robin", "day": "21 Aug 2026", "moves": "parse:00100 clint"}]}',
        '{"secret": "robin", "date": 20260821, "turns": [{"guess": "parse"}, {"guess": "clint"}]}',
        "My games\nguess2,Word,guess1,guess3,Date\nclint,robin,parse,,2026-08-21",
    ],
)
def test_a_loss_stays_a_loss_under_other_names(grade, content):
    (game,) = grade(content).reviews
    assert (game.answer, game.won, game.date) == ("robin", False, "2026-08-21")
    assert [turn.guess for turn in game.turns] == ["parse", "clint"]


def test_no_field_is_passed_over_in_silence(grade, caplog):
    hard = '{"guesses": "parse clint robin", "hard_mode": true, "hint": "minor"}'
    result = grade(
        f'{hard}\n{{"guesses": "crane", "won": false}}\n{{"guesses": "crane", "date": "1/2/2026"}}'
    )
    assert "hard mode" in result.reviews[0].turns[1].fault
    assert "needs its answer" in result.reviews[1].error
    assert "ambiguous" in result.reviews[2].error
    assert "did not use column 3 ('hint')" in caplog.text
    assert grade('{"guesses": []}').error == "no game could be graded"


def test_a_broken_first_row_fails_alone_too(grade):
    assert grade('oops cut short\n{"guesses": ["crane"]}').games == 1


def test_an_unclosed_quote_spoils_one_row(grade):
    result = grade('guesses,id\n"parse robin,ann\ncrane,bo\n"slate",cy\n')
    assert [game.get("answer") for game in result.reviews] == [None, "crane", "slate"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no games"),
        ("guesses\n", "no games"),
        ("crane\n", "no column holds the guesses"),
        (b"PK\3\4", "workbook"),
    ],
)
def test_a_file_of_no_games_is_refused(grade, content, cause):
    with pytest.raises(FileError, match=cause):
        grade(content)


def test_each_daily_game_has_its_own_day(grade):
    result = grade("date,guesses\n2026-02-02,tarse cigar\n2026-02-03,tarse weigh\n", lexicon="nyt")
    alone = wordsage.review("tarse", "weigh", date="2026-02-03")
    assert [game.date for game in result.reviews] == ["2026-02-02", "2026-02-03"]
    assert result.reviews[1] == alone.to_dict()


def test_memory_does_not_hold_the_reviews(tmp_path, monkeypatch):
    def peak(games):
        (path := tmp_path / "games.csv").write_text("guesses\n" + "salet courd\n" * games)
        with (tmp_path / "out.json").open("w") as out:
            monkeypatch.setattr("sys.stdout", out)
            tracemalloc.start()
            code = run(["review", "--games", str(path), "--lexicon", "original", "--json"])
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        assert (code, len(json.loads((tmp_path / "out.json").read_text())["reviews"])) == (0, games)
        return most

    monkeypatch.setattr("wordsage.engine.threads._JOBS_QUEUED", 8)
    peak(10)
    assert peak(500) - peak(100) < 400 * 1000


def test_the_screen_and_the_table_keep_a_persons_text_as_text(tmp_path, capsys):
    (path := tmp_path / "games.jsonl").write_text(
        json.dumps({"id": "=1+1\x1b[2J", "guesses": ["\x1b[2J", "robin"]}) + "\nbroken"
    )
    table = tmp_path / "out.csv"
    assert run(["review", "--games", str(path), "--lexicon", "original", "--csv", str(table)]) == 0
    screen = capsys.readouterr().out
    assert "\x1b" not in screen
    assert "Not graded: row 2" in screen
    assert "'=1+1" in table.read_text()


@pytest.mark.parametrize("end", ["\r", "\n", "\r\n", "\v", "\x85", "\u2028", "\t", ";"])
def test_no_id_can_start_a_row_or_a_cell_of_the_table(grade, tmp_path, end):
    def written(*ids):
        result = grade("\n".join(json.dumps({"id": each, "guesses": ["robin"]}) for each in ids))
        wordsage.write_csv(tmp_path / "out.csv", result)
        with (tmp_path / "out.csv").open(newline="", encoding="utf-8") as file:
            return [row[0] for row in csv.reader(file)][1:]

    assert written(name := f"ann{end}=1+1") == [name]
    assert f'"{name}"'.encode() in (tmp_path / "out.csv").read_bytes()
    assert written("\0=1+1") == ["'\0=1+1"]


def test_a_row_that_gives_a_key_twice_fails_alone(grade):
    result = grade('{"guesses": "crane"}\n{"guesses": "crane", "guesses": "slate"}')
    assert result.reviews[1].error.startswith("row 2: the key 'guesses' is given twice")


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
@pytest.mark.parametrize("games", [3, 300])
def test_a_full_temporary_disk_is_told_in_a_line(tmp_path, games):
    (path := tmp_path / "games.csv").write_text("guesses\n" + "salet courd\n" * games)
    full = "import resource as r, wordsage.cli.main as m; r.setrlimit(r.RLIMIT_FSIZE, (99, 99))"
    command = [sys.executable, "-B", "-c", f"{full}; m.main()", "review", "--games", path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot write a temporary file" in done.stderr
