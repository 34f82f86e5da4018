import json
import re
import shlex

import pytest

LIST = "crane crate slate light night might"


def test_assist_asks_only_for_the_unsolved_boards(talk, words):
    game = f"assist {words(LIST)} --boards 3"
    out = talk(game, "00010", "22222", "22202", "night 02222", "00001", "hint", "list", "why")
    assert re.findall(r"#(\d) (\w+) › \w", out)[:5] == [
        ("1", "crane"),
        ("2", "crane"),
        ("3", "crane"),
        ("1", "night"),
        ("3", "night"),
    ]
    assert re.search(r"#1 1 word +#2 solved +#3 1 word", out)
    assert "No word fits these clues on #1." in out
    resume = shlex.split(out.splitlines()[-1])[1:]
    assert resume[-2:] == ["crane:00010,22222,22202", "night:02222,,00001"]
    out = talk(resume, "edit 2 22222,,00001", "hint", "list", "why", "crate:,,22222")
    assert "Words left on the unsolved boards: 1." in out
    assert "Solved in 3 guesses!" in out


def test_a_slip_on_one_board_is_repaired_by_number(talk, words):
    out = talk(f"assist {words(LIST)} --boards 2", "22202 00202", "edit 1 22202 00212", "1")
    assert re.search(r" 1 #2 row 1 .* 00202", out)
    assert out.endswith("crane:22202,00202\n")


def test_a_misplaced_empty_slot_is_refused(talk, words):
    assert "slot is empty" in talk(f"assist {words(LIST)} --boards 2", "crane:,22202")


def test_play_on_two_boards(talk, words):
    game = f"play {words(LIST)} --boards 2 --secret night --secret crane"
    out = talk(game, "crane", "light", "hint")
    assert "2 boards · 7 guesses" in out
    assert re.search(r"#1 +#2 solved *\n 1  c  r  a \(n\) e +\[c\]\[r\]", out)
    resume = shlex.split(out.splitlines()[-1])[1:]
    assert "2 boards 3/7\n3 1" in talk(resume, "night")
    assert "You missed night." in talk(resume, "reveal")


def test_the_adversary_dodges_to_the_end(talk, words):
    game = f"play {words('light might night')} --adversary"
    out = talk(game, "light", "night", "hint", "might")
    assert out.count("02222") == 5
    assert "Solved in 3 guesses!" in out
    assert "The answer was night." in talk(f"{game} --max-guesses 2", "light", "might")


def test_the_assistant_faces_the_adversary(talk, words):
    out = talk(f"assist {words('light might night')} --adversary", "02222")
    assert re.findall(r"(\d)\.000 guesses expected", out) == ["3", "2"]


def test_suggest_and_solve_on_several_boards(talk, words):
    game = f"{words(LIST)} --boards 2"
    result = json.loads(talk(f"suggest {game} crane:00000,22202 --explain --json"))
    assert (result["remaining"], len(result["regex"])) == ([2, 1], 2)
    assert "#1 light  might\n#2 crate" in talk(f"suggest {game} crane:00000,22202 --explain")
    assert json.loads(talk(f"solve light crate {game} --json"))["won"]
    assert re.search(r"#1 solved +#2 solved", talk(f"solve light,crate {game}"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("assist --boards 0", "1 to 32"),
        ("assist --boards 2 crane:00000", "marks for 1 board"),
        ("play --boards 2 --secret crane", "2 boards need 2 answers"),
        ("play --adversary --secret crane", "no secret"),
        ("play --adversary --boards 2", "single board"),
        ("solve", "name the answer"),
    ],
)
def test_a_variant_that_makes_no_sense_names_the_cause(talk, words, arguments, cause):
    assert cause in talk(f"{arguments} {words(LIST)}", exit=2)
