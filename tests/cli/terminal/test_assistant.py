import re
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordsage
from wordsage.words.daily.history import load_history

# Two rows in, so that even the simplest strategy has little to weigh.
ASSIST = "assist --lexicon original --strategy first --top 1"
MIDGAME = f"{ASSIST} raise:00210 thong:00000"
FAMILY = "fight light might night right sight tight wight crane"


def counts(out):
    return [int(n.replace(",", "")) for n in re.findall(r"([\d,]+) words? possible", out)]


def resumed(out):
    """The arguments of the command that resumes the game."""
    return shlex.split(out.splitlines()[-1])[1:]


def test_a_whole_game_with_a_slip_undone(talk):
    out = talk(f"{ASSIST} --opener raise", "00100", "undo", "00210", "thong 00000", "spill 22222")
    assert counts(out) == [2315, 107, 2315, 29, 9]
    assert "skiff  skill  skimp" in out
    assert "Solved in 3 guesses!" in out
    assert "resume" not in out


@pytest.mark.parametrize(
    "lines",
    [
        ["thong 00000"],
        ["THONG", "bbbbb"],
        ["crane", "thong", "[0, 0, 0, 0, 0]"],
        ["\ufeffthong=⬛⬛⬛⬛⬛\r"],
        ["", "thong", "0000", "-----"],
    ],
)
def test_own_guess_with_or_without_its_marks(talk, lines):
    assert counts(talk(f"{ASSIST} raise:00210", *lines)) == [29, 9]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sipll 22222", "did you mean spill"),
        ("00310", "'3' in '00310' is not a mark"),
        ("0021", "has 4 marks, and the game needs 5"),
        ("spill 2222", "has 4 marks"),
        ("undoo", "is not an accepted word"),
        ("undo 2", "type 'undo' alone"),
        ("edit 7 00000", "no row 7: the last is 2"),
        ("edit two", "number of a row"),
        ("edit ²", "number of a row"),
        ("edit 1 22222", "comes after the win"),
        ("refuse thong", "played in row 2"),
        ("accept", "name the word"),
        ("accept toolong", "has 7 letters"),
        ("list some", "list all"),
        ("review crane", "against 'crane'"),
        ("\x1b[2Jx", r"\x1b"),
        ("[bold]", "is not a mark"),
        (b"\xff\xfe\x00", "has 1 letters"),
        (b"\x81\x8d\x00\x01", "has 4 letters"),
        pytest.param("a" * 200_000, "20,000 characters at most", id="long"),
    ],
)
def test_bad_input_is_explained_and_costs_nothing(talk, line, message):
    out = talk(MIDGAME, line)
    assert message.lower() in out.lower()
    assert "\x1b" not in out
    assert resumed(out)[-2:] == ["raise:00210", "thong:00000"]


def test_a_bad_clue_on_the_command_line_is_bad_usage(talk):
    assert "did you mean crane" in talk(f"{ASSIST} crnae:00100", exit=2)


def test_hard_mode_names_the_rule(talk):
    out = talk(f"{ASSIST} raise:00210 --mode hard", "crane")
    assert "breaks hard mode: letter 3 must be 'i'" in out


@pytest.mark.parametrize(("flag", "line"), [("--any-word", "spixx"), ("", "accept spixx")])
def test_an_unlisted_word_is_admitted_and_resumed(talk, flag, line):
    out = talk(f"{MIDGAME} {flag}", line, "22200")
    assert counts(out) == [9, 3]
    assert counts(talk(resumed(out))) == [3]


def test_a_refused_word_stays_out_until_accepted(talk):
    out = talk(MIDGAME, "refuse", "skiff")
    assert counts(out) == [9, 8]
    assert "Play skill" in out
    assert "'skiff' is not an accepted word" in out
    assert counts(talk(resumed(out), "accept skiff 22222")) == [8]


def test_edit_changes_marks_or_word_and_can_be_undone(talk):
    out = talk(MIDGAME, "edit 2 10000", "undo", "edit 2 clomp", "e 2 thong 00000", "edit")
    assert counts(out) == [9, 6, 9, 12, 9]
    assert "edit 2 thong 00000" in out


def test_new_can_be_undone(talk, words):
    out = talk(f"assist {words(FAMILY)} fight:02222", "new", "undo", "undo", "undo")
    assert counts(out) == [7, 9, 7, 9]
    assert "nothing to undo" in out


def test_widening_is_announced_and_a_likelier_slip_offered(talk):
    out = talk(f"{ASSIST} abyss:22220", "1")
    assert "No listed answer fits" in out
    assert "It must be abysm." in out
    assert re.search(r"Only obscure words fit.*\n 1 row 1 .* \d{5}", out)
    assert "widened" not in out.partition("› 1")[2]


@pytest.mark.parametrize("cure", ["1", "02222", "rigor 02222", "edit 1 02222"])
def test_a_contradiction_is_kept_until_it_is_mended(talk, cure):
    out = talk(f"{ASSIST} rigor:12222", "list", "9", cure)
    assert re.search(r"No word fits these clues.*\n 1 row 1 .* 02222", out)
    assert "no repair 9" in out
    assert "It must be vigor." in out
    assert resumed(out)[-2:] == ["1", "rigor:02222"]


def test_list_gives_every_word_to_a_pipe(talk):
    out = talk(f"{ASSIST} raise:00210", "list")
    assert (
        len(re.findall(r"\b\w\wi\w\w\b", out.partition("list\n")[2].partition("\nscion ›")[0]))
        == 29
    )


def test_why_restates_the_clues(talk):
    out = talk(MIDGAME, "why")
    assert "lacks     a e g h n o r t" in out
    assert "letter 3  is i" in out
    assert "skiff splits 9 words into 4 groups" in out


def test_no_spoilers_reveals_by_steps(talk):
    before, *steps = talk(f"{MIDGAME} --no-spoilers", "22222", *["hint"] * 3, "22222").split(
        "› hint"
    )
    assert "type the word that you played" in before.lower()
    assert "possible" not in before
    assert "9 words are left" in steps[0]
    assert "skiff" not in (before + steps[0] + steps[1]).lower()
    assert "SKIFF" in steps[2]
    assert "Solved in 3" in steps[2]


def test_hard_mode_warns_of_a_family(talk, words):
    out = talk(f"assist {words(FAMILY)} --mode hard --max-guesses 3 --no-spoilers", "night")
    assert re.search(r"NIGHT walks into the -IGHT family.* chance of losing", out)


def test_play_goes_on_past_the_last_guess(talk, words):
    out = talk(f"assist {words(FAMILY)} --max-guesses 1", "fight 02222", "22222")
    assert "That was the last guess" in out
    assert "Solved in 2 guesses: too late." in out


def test_the_review_follows_a_win(talk, words):
    out = talk(f"assist {words(FAMILY)} fight:02222", "22222", "review")
    assert "'review' this game" in out
    assert "Par " in out


def test_the_daily_answer_is_recorded_only_on_request(talk):
    game = "assist --strategy first --top 1 --date 2026-03-01 raise:01000 clout:00110"
    assert "'record'" not in talk(game, "guano 22222")
    assert load_history().days == 0
    assert "Recorded guano" in talk(game, "record", "guano 22222", "record")
    assert {str(d): word for d, word in load_history().answers.items()} == {"2026-03-01": "guano"}


def test_a_command_that_is_a_word_is_a_guess_only_with_marks(talk, words):
    game = f"assist {words('undo list help edit quit lost last')}"
    out = talk(game, "list 2022", "undo", "undo:", "0000", "edit 1 0001", "/undo", "quit", "help")
    assert counts(out) == [7, 2, 7, 3, 1, 3]
    assert resumed(out)[-1] == "undo:0000"


def test_digits_are_marks_unless_they_cannot_be(talk, words):
    out = talk(
        f"assist {words('012 120 201 345 354')}", "120", "undo", "120:", "111", "undo", "345", "000"
    )
    assert "type '120:'" in out
    assert resumed(out)[-1] == "345:000"


def test_resuming_quotes_what_a_shell_would_mangle(talk, words):
    out = talk(f"assist {words('-1=-1 1+1=2 2*1=2 2*2=4')}", "-1=-1:01100", "1+1=2 00222")
    assert resumed(out)[-3:] == ["--", "-1=-1:01100", "1+1=2:00222"]
    assert " 2  1  +" in talk(resumed(out))


def test_settings_give_the_defaults(talk, home):
    home.mkdir()
    (home / "settings.toml").write_text(
        '[play]\nlexicon = "original"\nstrategy = "first"\nno_spoilers = true\npalette = "contrast"'
    )
    out = talk("assist")
    assert "original" in out
    assert "possible" not in out
    assert resumed(out)[-2:] == ["--palette", "contrast"]


LINES = (
    "00000|02222|22222|12222|night|night 02222|crane 22222|fight:02222 light:02222|xight|1|2|undo|"
    "edit|edit 1 00000|edit 2 might|e 1 22222|refuse|refuse crane|accept xight|a crane 00000|list|"
    "why|hint|review|review night|record|new|h|:|/"
)


@settings(max_examples=30)
@given(
    st.sampled_from(["", "--mode hard --max-guesses 2", "--no-spoilers --any-word"]),
    st.lists(st.sampled_from(LINES.split("|")), min_size=10, max_size=25),
)
def test_whatever_is_typed_the_game_ends_or_resumes(talk, words, flags, lines):
    out = talk(f"assist {words(FAMILY)} {flags}", *lines)
    if "To resume" in out:
        assert resumed(talk(resumed(out))) == resumed(out)
    else:
        assert "Solved in" in out


def test_an_edit_that_changes_nothing_is_not_what_undo_takes_back(talk):
    out = talk("assist --lexicon original salet:00100", "edit 1 salet 00100", "undo")
    assert out.endswith("wordsage assist --lexicon original\n")


def test_a_sentence_is_not_read_as_marks(talk):
    out = talk("assist --lexicon original", "the game refused it")
    assert "'the' has 3 letters" in out
    assert "lists the commands" in out


def test_the_review_judges_the_persons_own_opener(talk):
    out = talk("assist --lexicon original --opener crate", "22222", "figures")
    assert re.search(r"\[c\]\[r\]\[a\]\[t\]\[e\] +1  SALET", out)


def test_the_days_game_is_kept_once_and_follows_its_corrections(talk):
    game = "assist --date 2026-03-01 raise:01000 clout:00110"
    assert "Kept in your record" not in talk(f"{game} --no-save", "guano 22222")
    assert "Kept in your record" in talk(game, "guano 22222")
    assert "has this day's game already" in talk(game, "guano 22222", "new", "crane 22222")
    assert [game.answer for game in wordsage.stats().reviews] == ["guano"]
    talk("assist --date 2026-03-02", "crane 22222", "undo", "crane 22220", "crank 22222")
    talk("assist --lexicon original", "slate 22222", "save")
    assert [game.answer for game in wordsage.stats().reviews] == ["guano", "crank", "slate"]


def test_why_rates_ones_own_idea_and_keeps_the_secret_if_asked(talk):
    game = "assist --lexicon original parse:00100 clint:00110"
    assert re.search(r"A weak guess: MINOR .* GROIN is better", talk(game, "why minor"))
    quiet = talk(f"{game} --no-spoilers", "why minor", "review")
    assert "A weak guess" in quiet
    assert "groin" not in quiet.lower()
