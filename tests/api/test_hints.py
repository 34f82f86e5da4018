import json
import re

import pytest

import wordsage
from wordsage import Lexicon, Position, Rules, Strategy
from wordsage.api.play import play
from wordsage.companion.hints import family_warning, hints

FAMILY = ["fight", "light", "might", "night", "sight"]
LEXICON = Lexicon([*FAMILY, "crane"], ["flams"])


class Probing(Strategy):
    def rank(self, position):
        return position.candidates if position.clues else ["flams"]


def board(mode="hard", max_guesses=3):
    return Position(LEXICON, Rules(mode, max_guesses))


def test_hints_go_from_the_count_to_a_letter_to_the_word():
    steps = hints(Probing().advise(board()))
    assert [step.kind for step in steps] == ["remaining", "letter", "word"]
    letter = "A letter to test is F. It may or may not be in the answer."
    assert list(map(str, steps)) == ["6 words are left.", letter, "Try FLAMS."]


@pytest.mark.parametrize("boards", [None, 2])
def test_a_hint_in_a_practice_game_is_a_fact_about_the_answer(boards):
    kinds = set()
    for seed in range(25):
        practice = play(lexicon="original", strategy="first", seed=seed, boards=boards)
        match = practice.match
        while not match.over:
            text = practice.coach.hints(match.boards, match.answers)[1].text
            said = r"The answer(?: of board (\d))? has (.) (?:in it|as letter (\d))\."
            board, letter, place = re.fullmatch(said, text).groups()
            answer = match.answers[int(board or 1) - 1].upper()
            assert letter in (answer[int(place) - 1] if place else answer)
            kinds.add(bool(place))
            match = match.guess(practice.coach.advise(match.boards).guess)
        if boards and seed == 3:
            break
    assert False in kinds


def test_no_spoilers_names_no_word_but_ones_own():
    clues = ("parse:00100", "clint:00110")
    full = wordsage.suggest(*clues, lexicon="original")
    quiet = wordsage.suggest(*clues, lexicon="original", no_spoilers=True, rate="fuzzy")
    assert [hint.kind for hint in quiet.hints] == ["remaining", "letter"]
    assert quiet.reason == "A wasted turn: FUZZY cannot tell anything new."
    printed = json.dumps(quiet.to_dict()).lower()
    assert not [word for word in (full.guess, *full.candidates) if word in printed]


def test_a_place_is_hinted_once_every_letter_was_tried():
    position = Position(Lexicon(["least", "slate"])).play("least", "11211")
    count, letter, _ = hints(Probing().advise(position))
    assert (count.text, letter.text) == ("1 word is left.", "The answer has S as letter 1.")


def test_walking_into_a_family_is_warned_of():
    warning = family_warning(board(), "LIGHT", Probing())
    assert warning.loss_chance == pytest.approx(2 / 6)
    assert (warning.pattern, warning.safer) == ("-ight", "flams")
    assert warning.words == ("fight", "might", "night", "sight")
    assert str(warning) == "LIGHT walks into the -IGHT family (4 words): 33.3% chance of losing."


@pytest.mark.parametrize(
    ("position", "guess"),
    [(board(), "flams"), (board("normal"), "light"), (board(max_guesses=5), "light")],
)
def test_no_trap_no_warning(position, guess):
    assert family_warning(position, guess, Probing()) is None


def test_a_trap_with_no_way_out_is_warned_of_even_for_a_repeat():
    position = board(max_guesses=4).play("light", "02222")
    warning = family_warning(position, "light", Probing())
    assert (warning.loss_chance, warning.safer) == (0.5, "fight")
    assert family_warning(position, "fight", Probing()).safer is None


def test_the_third_hint_never_names_a_word_that_the_second_ruled_out():
    changed = 0
    for seed in range(60):
        practice = play("crane", "spied", lexicon="original", seed=seed)
        match = practice.match
        _, letter, word = map(str, practice.coach.hints(match.boards, match.answers))
        letter, place = re.search(r"has (.) (?:in it|as letter (\d))", letter).groups()
        word = word.removeprefix("Try ").rstrip(".")
        assert letter in (word[int(place) - 1] if place else word)
        if word.lower() != practice.coach.advise(match.boards).suggested:
            assert match.boards.is_candidate(word)
            changed += 1
    assert changed > 10
