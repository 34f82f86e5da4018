import json
import random
from collections import defaultdict
from functools import cache
from itertools import product

import numpy as np
import pytest

import wordsage
from tests import naive
from wordsage import InputError, Lexicon
from wordsage.api.assist import assist
from wordsage.api.play import play
from wordsage.api.variants import set_up
from wordsage.cli.main import run
from wordsage.engine.boards.estimate import STEPS_PER_WORD, factor_curves, wasted
from wordsage.game.boards import Boards
from wordsage.strategies.outlooks import Outlooks
from wordsage.words.builtin import shipped_words
from wordsage.words.daily.nyt import nyt_without_history

SMALL = Lexicon(wordsage.start(lexicon="original").candidates[::12])
FAMILIES = Lexicon(
    ["batch", "catch", "hatch", "latch", "match", "found", "hound", "mound", "pound"],
    ["climb", "fuzzy", "whomp"],
)


@cache
def fewest_turns(boards):
    """The exact expectation under the best play, for boards of equally likely words."""
    return min(turns_after(guess, boards) for guess in FAMILIES.guesses) if boards else 0


def turns_after(guess, boards):
    total = 1
    for groups in product(*(naive.groups(guess, board).values() for board in boards)):
        following = tuple(tuple(group) for group in groups if group != [guess])
        if following == boards:
            return float("inf")
        chance = np.prod([len(g) / len(b) for g, b in zip(groups, boards, strict=True)])
        total += chance * fewest_turns(following)
    return total


def test_an_endgame_is_played_and_valued_as_brute_force_would():
    advice = wordsage.suggest("fuzzy:00000,01000", boards=2, lexicon=FAMILIES)
    assert advice.remaining == (5, 3)
    assert advice.expected == pytest.approx(fewest_turns(advice.candidates), abs=1e-4)
    assert advice.expected == pytest.approx(turns_after(advice.guess, advice.candidates), abs=1e-4)


def test_the_estimate_is_the_mean_over_every_combination_of_marks():
    lexicon = Lexicon({word: 1 + i * i for i, word in enumerate(FAMILIES.answers)}, ["fuzzy"])
    boards = Boards.of(wordsage.Position(lexicon), 2).after(["fuzzy:00000,01000"])
    curves, expected = factor_curves(), defaultdict(float)
    for guess in lexicon.guesses:
        for outcome in product(*(at.split(guess).values() for at in boards.positions)):
            chance, factors = 1, curves[0]
            for at, before in zip(outcome, boards.positions, strict=True):
                size = 0 if at.won else at.id_weights.sum() ** 2 / (at.id_weights**2).sum()
                factors = factors * curves[round(size * STEPS_PER_WORD)]
                chance *= at.id_weights.sum() / before.id_weights.sum()
            hits = sum(at.won for at in outcome)
            expected[guess] += chance * (1 - hits + wasted(factors[None])[0])
    assert Outlooks(lexicon, 1).waste(boards) == pytest.approx(list(expected.values()), abs=1e-4)


def test_a_known_answer_is_played_first():
    advice = wordsage.suggest("fuzzy:00000,21000", boards=2, lexicon=FAMILIES, top=3)
    assert (advice.guess, advice.proven, len(advice.alternatives)) == ("found", True, 3)


def test_the_likelier_word_is_preferred():
    lexicon = Lexicon({"batch": 1, "match": 50, "hound": 1, "pound": 1}, ["fuzzy"])
    assert wordsage.suggest("fuzzy:00000,01000", boards=2, lexicon=lexicon).guess == "match"


def test_the_last_board_gets_the_single_board_advice():
    alone = wordsage.suggest("crane:00000", lexicon="original", max_guesses=7)
    advice = wordsage.suggest("crane:22222,00000", lexicon="original", boards=2)
    assert (advice.alternatives, advice.proven) == (alone.alternatives, alone.proven)
    assert advice.to_dict()["solved"] == [True, False]


def test_a_finished_game_expects_nothing():
    advice = wordsage.suggest("batch:22222,02222", "match:,22222", boards=2, lexicon=FAMILIES)
    assert (advice.guess, advice.expected, advice.win_chance) == ("match", 0, 1)


def test_too_few_turns_leave_no_chance():
    assert (
        wordsage.suggest("fuzzy:00000,01000", boards=2, lexicon=FAMILIES, max_guesses=2).win_chance
        == 0
    )


@pytest.mark.parametrize("answers", ["crane,slate", ["crane", "slate"], ["CRANE,", "slate"]])
def test_answers_are_given_apart_or_together(answers):
    lexicon = SMALL.accepting(["crane", "slate"])
    game = wordsage.solve(answers, boards=2, lexicon=lexicon, opener="crane").to_dict()
    assert game["marks"][0] == ["22222", "00202"]
    assert game["marks"][-1] == ["", "22222"]
    assert (game["boards"], game["rules"]["max_guesses"], game["won"]) == (2, 7, True)


def test_a_wrong_number_of_answers():
    with pytest.raises(InputError, match="3 boards need 3 answers, not 2"):
        wordsage.solve("crane,slate", boards=3)


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("strategy", ["best", "entropy", lambda position: position.candidates[-1]])
def test_any_strategy_in_any_mode(mode, strategy):
    options = {"lexicon": SMALL, "mode": mode, "strategy": strategy, "boards": 3}
    answers = SMALL.answers[10:190:60]
    game = wordsage.solve(answers, **options)
    assert game.won
    assert set(answers) <= set(game.guesses)
    clues = list(zip(game.guesses, game.marks, strict=True))
    for turn, guess in enumerate(game.guesses):
        assert wordsage.suggest(*clues[:turn], **options).guess == guess


def test_thirty_two_boards_with_repeated_answers():
    simulation = wordsage.simulate(boards=32, games=2, lexicon=FAMILIES)
    assert simulation.position.rules.max_guesses == 37
    assert simulation.mean == 9


def test_long_words_and_naive_marking():
    lexicon = Lexicon(["".join(letters) * 2 for letters in product("abñ", repeat=4)])
    assert wordsage.solve(lexicon.answers[5:80:30], boards=3, lexicon=lexicon, marking="naive").won


def test_a_board_past_the_limits_is_sampled(monkeypatch):
    exact = wordsage.suggest(boards=2, lexicon=SMALL)
    monkeypatch.setattr("wordsage.strategies.outlooks._MARKS_PER_BOARD", 1)
    monkeypatch.setattr("wordsage.strategies.outlooks._WORDS_IN_PLAYOUTS", 150)
    assert wordsage.suggest(boards=2, lexicon=SMALL).expected == pytest.approx(
        exact.expected, abs=0.2
    )


def test_a_simulation_depends_on_its_seed_alone():
    runs = [
        wordsage.simulate(boards=4, games=20, lexicon=SMALL, seed=seed, threads=threads)
        for seed, threads in [(1, 1), (1, 3), (2, 1)]
    ]
    assert runs[0].plays == runs[1].plays != runs[2].plays
    assert all(len(set(game.answer.split(","))) == 4 for game in runs[0].plays)
    assert runs[0].mean == pytest.approx(
        wordsage.suggest(boards=4, lexicon=SMALL).expected, abs=0.4
    )


def test_a_strategy_that_loops_leaves_games_unsolved():
    simulation = wordsage.simulate(boards=2, games=3, lexicon=FAMILIES, strategy=lambda _: "fuzzy")
    assert simulation.losses == len(simulation.faults) == len(simulation.unsolved) == 3
    assert "loops" in simulation.faults[0].problem


def test_simulate_on_the_command_line(capsys, tmp_path):
    (words := tmp_path / "words.txt").write_text("\n".join(SMALL.answers))
    rows = tmp_path / "games.csv"
    run(["simulate", f"--answers={words}", "--boards=2", "--games=5", f"--csv={rows}", "--json"])
    result = json.loads(capsys.readouterr().out)
    assert (result["boards"], result["games"], result["win_rate"]) == (2, 5, 1)
    assert len(rows.read_text().splitlines()) == 6


@pytest.mark.parametrize(
    ("start", "options"),
    [((), {}), ((), {"date": "2026-08-01"}), ((wordsage.start(date="2026-08-01"),), {})],
)
def test_many_boards_know_no_past_answer(start, options):
    advice = wordsage.suggest(*start, "watch:02222,00000", "moist:00001,00000", boards=2, **options)
    assert advice.candidates[0][:5] == ("batch", "catch", "hatch", "latch", "patch")
    assert advice.boards.lexicon is nyt_without_history()
    assert advice.used == {}


def test_every_command_plays_many_boards_without_the_history():
    options = {"boards": 2, "lexicon": "nyt", "opener": "slate"}
    lexicons = [
        assist(**options).session.lexicon,
        play(**options).match.boards.lexicon,
        wordsage.solve("cigar,rebut", **options).boards.lexicon,
        wordsage.simulate(games=1, **options).position.lexicon,
    ]
    assert all(lexicon is nyt_without_history() for lexicon in lexicons)
    assert assist(**options).coach.day is None


def test_a_seed_alone_resumes_a_game_of_many_boards():
    practice = play(boards=4)
    assert practice.dealt["date"] is None
    assert play(boards=4, seed=practice.dealt["seed"]).match.answers == practice.match.answers


def test_a_seed_with_a_date_deals_what_it_always_has():
    practice = play(boards=2, seed=5, date="2026-05-01")
    assert practice.match.answers == ("pulse", "shady")
    assert str(practice.dealt["date"]) == "2026-05-01"


@pytest.mark.parametrize("count", [2, 4])
@pytest.mark.parametrize("words", ["nyt2022-answers", "everyday"])
def test_correct_marks_draw_no_offer_of_repair(words, count):
    luck, empty = random.Random(1), assist(boards=count).session
    pool = [word for word in shipped_words(words) if word in empty.lexicon]
    for _ in range(40):
        session, answers = empty, luck.sample(pool, count)
        for guess in "saner", "could", "thump":
            marks = session.boards.against(guess, answers).marks[-1]
            session = session.play(guess, ",".join(marks))
            assert session.offers == ()


def test_a_slip_on_one_of_many_boards_is_offered_its_repair():
    clues = "crane:00000,02202,00000,00000", "fuzzy:00000,00000,00000,00220"
    offers = assist(*clues, boards=4).session.offers
    repairs = wordsage.suggest(*clues, boards=4).repairs
    assert [len(found) > 0 for found in repairs] == [False, False, False, True]
    assert (3, (2, "00222")) in [(board, repair[:2]) for board, repair in offers]


@pytest.mark.slow
def test_four_boards_of_classic_words_need_not_be_told_the_list():
    told = wordsage.simulate(boards=4, games=200, lexicon="original", seed=1)
    variant, _ = set_up("nyt", {}, 4)
    turns = [variant.solve(game.answer).turns for game in told.plays]
    assert np.mean(turns) <= told.mean + 0.25


@pytest.mark.slow
def test_eight_boards_beat_the_published_mean():
    simulation = wordsage.simulate(boards=8, games=1000, seed=1)
    assert simulation.mean < 11.17
    assert simulation.win_rate >= 0.997


@pytest.mark.parametrize("boards", [[], ["--boards", "1"]])
@pytest.mark.parametrize(
    ("talking", "asking"),
    [("assist crane:00100", "suggest crane:00100"), ("play salet --secret salet", "solve salet")],
)
def test_a_dialogue_ends_with_the_json_of_its_command(cli, boards, talking, asking):
    talked, asked = (
        json.loads(cli(*line.split(), *boards, "--lexicon", "original", "--json").stdout)
        for line in (talking, asking)
    )
    assert talked == asked
    assert ("boards" in asked) == bool(boards)


def test_a_board_of_a_hard_game_is_a_position_though_it_broke_hard_mode_alone():
    clues = "crane:20000,00002", "spite:00100,22222"
    board = wordsage.suggest(*clues, boards=2, lexicon="original", mode="hard").boards.positions[0]
    assert wordsage.suggest(board).candidates == ("civic", "civil", "comic", "cubic")
    proof = wordsage.prove(board)
    assert proof.total == wordsage.verify(proof.tree, board).total == 8
