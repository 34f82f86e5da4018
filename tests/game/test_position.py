import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsage
from tests import naive
from wordsage import ContradictionError, IllegalGuessError, InputError, Lexicon, Position, Rules
from wordsage.game.marks import encode
from wordsage.game.repairs import playable, repairs, suspected_slips

words = st.lists(st.text("abcd", min_size=4, max_size=4), min_size=3, max_size=25, unique=True)
rules = st.builds(
    Rules,
    st.sampled_from(["normal", "hard", "strict"]),
    marking=st.sampled_from(["standard", "naive"]),
)


@given(words, rules, st.randoms(use_true_random=False))
def test_candidates_and_legal_guesses_are_the_naive_ones(words, rules, rng):
    position, secret = Position(Lexicon(words), rules), rng.choice(words)
    for _ in range(3):
        guess = rng.choice(position.legal_guesses)
        if guess == secret:
            break
        position = position.split(guess)[naive.marks(guess, secret, rules.marking)]
        clues = position.clues
        assert position.candidates == tuple(naive.candidates(sorted(words), clues, rules.marking))
        assert position.candidates == position.previous.play(*clues[-1]).candidates
        legal = [w for w in sorted(words) if naive.is_legal(w, clues, rules.mode, rules.marking)]
        assert position.legal_guesses == tuple(legal)
        assert [position.check(word) for word in legal] == legal
        for word in set(words) - set(legal):
            with pytest.raises(IllegalGuessError, match=rules.mode):
                position.check(word)


@pytest.mark.parametrize(
    ("mode", "clue", "guess", "rule"),
    [
        ("hard", "cecum:20100", "candy", "contain 'c' 2 times"),
        ("hard", "crane:02000", "stare", "letter 2 must be 'r'"),
        ("strict", "crane:01000", "troll", "fit the clue crane:01000"),
    ],
)
def test_an_illegal_guess_names_the_rule(mode, clue, guess, rule):
    with pytest.raises(IllegalGuessError, match=rule):
        wordsage.start(clue, lexicon="original", mode=mode).check(guess)


def test_what_is_said_of_each_candidate_is_in_the_order_of_the_candidates():
    position = Position(Lexicon({"batch": 1, "catch": 5, "latch": 2, "match": 9}, ["climb"]))
    assert position.candidates == ("match", "catch", "latch", "batch")
    assert position.lexicon.words(position.candidate_ids) == position.candidates
    assert position.weights.tolist() == [9, 5, 2, 1]
    shown = [encode(position.marks("climb", word)) for word in position.candidates]
    assert position.codes("climb").tolist() == shown


def test_nothing_follows_a_win():
    with pytest.raises(IllegalGuessError, match="after the win"):
        wordsage.start("crane:22222", "slate:00202", lexicon="original")


@pytest.mark.parametrize("bad", [{"mode": "easy"}, {"max_guesses": 0}, {"marking": "odd"}])
def test_bad_rules_are_refused(bad):
    with pytest.raises(InputError, match=str(*bad.values())):
        Rules(**bad)


def test_the_list_is_widened_when_only_accepted_words_fit():
    clues = "crate:01001", "opsin:10200", "loser:02221"
    position = playable(wordsage.start(*clues, lexicon="original"))
    assert position.lexicon.widened
    assert position.candidates == ("rosed", "roses")


def test_a_contradiction_comes_with_its_repairs():
    with pytest.raises(ContradictionError, match="rigor:02222") as caught:
        playable(wordsage.start("rigor:12222", lexicon="original"))
    assert (1, "02222", 1) in caught.value.repairs


def test_a_yellow_on_the_wrong_copy_is_one_slip():
    position = Position(Lexicon(["abide"], ["speed"])).play("speed", "00011")
    assert repairs(position) == [(1, "00101", 1)]


def test_no_repair_makes_a_later_guess_illegal():
    lexicon = Lexicon(["abc"], ["axx", "yyc"])
    clues = ["axx:000", "yyc:002"]
    assert (1, "200", 1) in repairs(Position(lexicon).after(clues))
    assert repairs(Position(lexicon, Rules("hard")).after(clues)) == []


def test_a_slip_is_suspected_only_when_what_fits_is_obscure():
    board = Position(Lexicon({"cat": 1000, "cot": 1000, "cwm": 1}, ["cut"]))
    assert suspected_slips(board.play("cut", "200")) == [(1, "202", 2)]
    assert suspected_slips(board.play("cut", "202")) == []


def test_a_long_game_keeps_no_chain_of_positions_yet_knows_its_past():
    lexicon = Lexicon(["light", "might", "night"], ["crane"])
    position = Position(lexicon, Rules("hard", 1000)).after(["light:02222"] * 999)
    assert (position.candidates, len(position.legal_guesses)) == (("might", "night"), 3)
    assert "previous" not in vars(position)
    assert position.previous.clues == position.clues[:-1]


def test_a_position_keeps_its_clues_under_another_cap():
    position = wordsage.start("crane:00100", lexicon="original", mode="hard")
    shorter = position.capped(3)
    assert shorter == wordsage.start("crane:00100", lexicon="original", mode="hard", max_guesses=3)
    assert (shorter.turns_left, shorter.previous.turns_left) == (2, 3)
    assert shorter.capped(6) == position
    with pytest.raises(InputError, match="number of guesses"):
        position.capped(0)
