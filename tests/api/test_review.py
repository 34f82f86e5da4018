import random

import pytest

import wordsage
from tests import naive
from wordsage import ContradictionError, InputError, Lexicon, Strategy
from wordsage.api.review import review
from wordsage.words.builtin import shipped_words

FAMILY = Lexicon(["fight", "light", "might", "night", "sight"], ["flams", "tight", "crane"])


class First(Strategy):
    """Poor, unproven advice, which a player can beat."""

    def rank(self, position):
        return position.candidates


class Probing(Strategy):
    """The best play in FAMILY."""

    def rank(self, position):
        return ["flams"] if "flams" in position.legal_guesses else position.candidates


def balances(result):
    return result.expected + result.cost - result.luck == pytest.approx(result.score, abs=1e-12)


def test_each_turn_is_costed():
    result = review("light", "flams", "night", lexicon=FAMILY, strategy=Probing())
    assert [turn.remaining for turn in result.turns] == [4, 1, 1]
    assert [turn.best for turn in result.turns] == ["flams", "flams", "night"]
    assert [turn.cost for turn in result.turns] == pytest.approx([0.6, 0, 0])
    assert [turn.luck for turn in result.turns] == pytest.approx([-0.4, 0, 0])
    assert (result.expected, result.score, result.answer, result.won) == (2, 3, "night", True)


@pytest.mark.parametrize("strategy", ["best", First()], ids=["best", "first"])
@pytest.mark.parametrize("seed", range(12))
def test_the_account_balances(seed, strategy):
    """In games won, lost, unfinished and widened, with weights and with repeated guesses."""
    rng = random.Random(seed)
    words = rng.sample(shipped_words("original-answers"), 40)
    lexicon = Lexicon({word: rng.randint(1, 9) for word in words[:25]}, words)
    answer = rng.choice(words)
    guesses = rng.choices([word for word in words[20:30] if word != answer], k=rng.randint(1, 4))
    guesses += [answer] * (seed % 2)
    result = review(*guesses, answer=answer, lexicon=lexicon, max_guesses=3, strategy=strategy)
    assert balances(result)
    assert result.score == len(guesses) if seed % 2 else result.score >= len(guesses) + 1
    assert all(turn.cost >= 0 or turn.risk > 0 for turn in result.turns)


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("seed", range(15))
def test_every_entry_of_the_account_is_that_of_brute_force(seed, mode):
    """The sum balances whatever the costs are, so each is worked out apart from the search."""
    rng = random.Random(seed)
    words = rng.sample([w for w in shipped_words("original-answers") if "at" in w[1:4]], 14)
    weights = {word: rng.randint(1, 9) for word in words[:9]}
    answer, clues, costs, lucks = rng.choice(words[:9]), [], [], []

    def means():
        left = {word: weights[word] for word in naive.candidates(weights, clues)}
        legal = [word for word in words if naive.is_legal(word, clues, mode)]
        outcomes = naive.outcomes(left, legal, 20, mode)
        return {guess: total / sum(left.values()) for guess, (_, total) in outcomes.items()}

    par = min(means().values())
    while not clues or clues[-1][0] != answer:
        before = means()
        guess = rng.choice(sorted(before))
        clues.append((guess, naive.marks(guess, answer)))
        costs.append(before[guess] - min(before.values()))
        lucks.append(before[guess] - 1 - (0 if guess == answer else min(means().values())))
    result = review(*clues, lexicon=Lexicon(weights, words), mode=mode, max_guesses=20)
    assert result.expected == pytest.approx(par)
    assert [turn.cost for turn in result.turns] == pytest.approx(costs)
    assert [turn.luck for turn in result.turns] == pytest.approx(lucks)


def test_a_lost_game_in_hard_mode():
    options = {"lexicon": FAMILY, "mode": "hard", "max_guesses": 2, "strategy": Probing()}
    result = review("light", "fight", answer="sight", **options)
    assert (result.won, result.score) == (False, 4)
    assert result.turns[0].verdict == "risky"
    assert result.turns[0].risk == pytest.approx(0.6)
    assert result.share.startswith("wordsage X/2*")
    assert balances(result)


def test_a_quicker_but_riskier_guess_has_a_negative_cost_and_says_why():
    lexicon = Lexicon({"fight": 20, "light": 1, "might": 1}, ["flams"])
    turn = review("fight", lexicon=lexicon, max_guesses=2, strategy=Probing()).turns[0]
    assert (turn.best, turn.cost) == ("flams", pytest.approx(26 / 22 - 2))
    assert "adds 9% to the chance of losing" in turn.reason


def test_a_guess_that_beats_unproven_advice_is_the_best():
    turn = review("flams", "night", lexicon=FAMILY, strategy=First()).turns[0]
    assert (turn.best, turn.cost, turn.exact) == ("flams", 0, False)


@pytest.mark.parametrize("opener", ["tarse", "crane", "fuzzy"])
@pytest.mark.parametrize("day", ["2026-03-01", "2026-12-01"])
def test_one_game_has_one_par(opener, day):
    result = review(opener, answer="robin", date=day, with_history=True)
    assert result.expected == wordsage.suggest(date=day).expected
    assert result.turns[0].cost >= -1e-3
    assert balances(result)


def test_an_answer_outside_the_list_widens_it():
    result = review("flams", "night", "tight", lexicon=FAMILY)
    assert result.position.lexicon.widened
    assert balances(result)


def test_an_ignored_clue_is_flagged_but_a_useful_probe_is_not():
    turns = review("light", "light", "crane", "flams", "sight", lexicon=FAMILY).turns
    ignored = [None, "'l' was ruled out", "letter 2 must be 'i'", None, None]
    assert [turn.ignored for turn in turns] == ignored
    assert turns[1].cost == pytest.approx(1)


def test_share_text_gives_the_marks_the_mode_and_the_cap():
    share = "Wordle 1,590 X/2*\n\n⬛🟩🟩🟩🟩\n⬛🟩🟩🟩🟩"
    result = review("light", "fight", share=share, lexicon=FAMILY)
    assert (result.answer, result.position.rules.mode, result.won) == (None, "hard", False)
    assert result.share.startswith("Wordle 1,590 X/2*")
    relaxed = review("light", "fight", share=share, lexicon=FAMILY, mode="normal")
    assert relaxed.position.rules.mode == "normal"


def test_the_summary_spoils_nothing():
    share = review("light", "flams", "night", lexicon=FAMILY, strategy=Probing()).share
    assert share.endswith("🟩🟩🟩🟩🟩\n\nSkill 69/99, luck 30/99")
    assert not any(word in share.lower() for word in FAMILY.guesses)


@pytest.mark.parametrize(
    ("guesses", "given", "error", "cause"),
    [
        ([], {}, InputError, "nothing to review"),
        (["light", "night"], {"answer": "light"}, InputError, "after the win"),
        (["light", "flams"], {"answer": "night", "mode": "hard"}, InputError, "hard mode"),
        (["light"], {"share": "⬜🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"}, InputError, "2 rows, for 1"),
        (["crane", "light"], {"share": "⬜🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"}, ContradictionError, "row 1"),
        (["crane"] * 101, {"answer": "light"}, InputError, "1 to 100"),
    ],
)
def test_refusals(guesses, given, error, cause):
    with pytest.raises(error, match=cause):
        review(*guesses, lexicon=FAMILY, **given)


def test_an_unfinished_game_is_not_shared_as_a_loss():
    options = {"lexicon": "original", "strategy": "first"}
    result = review("crane", "slate", answer="robin", **options)
    assert result.share.startswith("wordsage ?/6\n")
    assert review("crane", "slate", share=result.share, **options).position == result.position
