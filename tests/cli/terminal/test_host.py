import re
import shlex

PLAY = "play --lexicon original --strategy first"


def test_a_win_ends_with_the_share_text(talk):
    out = talk(f"{PLAY} --secret elder", "error", "elder", "crane")
    assert "[e] r  r  o [r] 20002" in out
    assert "Solved in 2 guesses!" in out
    assert "wordsage 2/6\n\n🟩⬜⬜⬜🟩\n🟩🟩🟩🟩🟩" in out
    assert "resume" not in out


def test_a_loss_names_the_answer_and_can_be_reviewed(talk, words):
    game = f"play {words('light might night')} --secret night --max-guesses 1 --palette contrast"
    out = talk(game, "review", "light", "review")
    assert "needs a finished game" in out
    assert "The answer was night." in out
    assert "X/1\n\n⬜🟧🟧🟧🟧" in out
    assert "Par " in out


def test_the_keyboard_keeps_each_letters_best_mark(talk):
    out = talk(f"{PLAY} --secret elder", "error", "steam")
    assert out.count("q  w [e][r]") == 2
    assert "q  w [e][r] .  y  u  i  .  p" in out


def test_a_bad_guess_costs_no_turn(talk):
    out = talk(f"{PLAY} --secret elder --mode hard", "erorr", "error", "crane")
    assert "did you mean error" in out
    assert "breaks hard mode: letter 1 must be 'e'" in out
    assert "guess 3/6" not in out


def test_any_word(talk):
    out = talk(f"{PLAY} --secret elder --any-word", "exxxr", "toolong")
    assert "[e] x  x  x [r]" in out
    assert "has 7 letters" in out


def test_hints_come_by_steps(talk):
    out = talk(f"{PLAY} --secret spill raise thong", "hint", "hint", "hint")
    assert re.search(r"9 words are left.*The answer has P in it.*Try SPICY", out, re.DOTALL)


def test_resuming_keeps_the_secret_and_does_not_tell_it(talk):
    command = talk(PLAY, "soare").splitlines()[-1]
    assert re.search(r"--seed \d+ soare$", command)
    first, second = (talk(shlex.split(command)[1:], "reveal") for _ in range(2))
    assert first == second
    assert "The answer was" in first


def test_new_starts_afresh(talk):
    out = talk(f"{PLAY} --secret elder", "elder", "new")
    assert re.search(r"--seed \d+$", out)


def test_a_word_is_never_taken_for_a_command(talk, words):
    out = talk(
        f"play {words('hint quit help mint')} --secret mint", "hint", "/hint", "quit", "q", "mint"
    )
    assert "'/hint'" in out
    assert "1 word is left" in out
    assert out.endswith("--secret mint hint quit\n")


def test_an_unknown_secret_is_refused(talk):
    assert "did you mean crane" in talk(f"{PLAY} --secret crnae", exit=2)


def test_a_guess_cannot_be_undone(talk):
    out = talk(f"{PLAY} --secret elder", "error", "undo")
    assert "cannot be taken back" in out
    assert out.endswith("--secret elder error\n")


def test_any_word_admits_the_secret_too(talk):
    out = talk(f"{PLAY} --secret zzzzq --any-word", "fuzzy", "hint", "zzzzq", "review")
    assert "1 word is left" in out
    assert "Solved in 2." in out
