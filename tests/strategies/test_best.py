import random
import subprocess
import sys

import pytest

import wordsage
from wordsage import Lexicon, Position
from wordsage.game.tree import grow
from wordsage.strategies.best import Best
from wordsage.strategies.books import book_for
from wordsage.strategies.books.openers import OpenerBook, shape_of
from wordsage.strategies.search import search

# Alex Selby's published optima.
OPTIMA = [
    ("original", "normal", "salet", 7920),
    ("original", "hard", "salet", 8122),
    ("nyt2022", "normal", "tarse", 7883),
    ("nyt2022", "hard", "salet", 8097),
    ("nyt2023", "normal", "tarse", 11219),
    ("nyt2023", "hard", "tarse", 11627),
]


@pytest.mark.parametrize(("lexicon", "mode", "opener", "total"), OPTIMA)
def test_each_proven_book_replays_to_the_published_optimum(lexicon, mode, opener, total):
    book = book_for(wordsage.start(lexicon=lexicon, mode=mode))
    verdict = wordsage.verify(book, lexicon=lexicon, mode=mode)
    assert (book.guess, book.proven, verdict.valid, verdict.total) == (opener, True, True, total)


def test_the_course_book_wins_every_game():
    verdict = wordsage.verify(book_for(wordsage.start(lexicon="course")), lexicon="course")
    assert verdict.valid
    assert verdict.total / 15918 < 4.0617


def test_the_hard_course_book_is_legal_and_finds_every_word():
    book = book_for(wordsage.start(lexicon="course", mode="hard"))
    verdict = wordsage.verify(book, lexicon="course", mode="hard", max_guesses=30)
    assert verdict.valid
    assert verdict.total / 15918 == pytest.approx(book.choices[0].expected)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_book_says_what_the_search_says(mode):
    groups = wordsage.start(lexicon="original", mode=mode).split("salet").values()
    for position in random.Random(1).sample([g for g in groups if g.remaining > 2], 25):
        assert book_for(position).choices == search(position, 5).alternatives


@pytest.mark.parametrize("change", [{"max_guesses": 5}, {"marking": "naive"}, {"mode": "strict"}])
def test_a_book_applies_to_its_own_rules_only(change):
    assert book_for(wordsage.start("salet:00100", lexicon="original"))
    assert book_for(wordsage.start("salet:00100", lexicon="original", **change)) is None


def test_a_book_applies_to_its_own_words_and_moves_only():
    board = wordsage.start(lexicon="original")
    assert book_for(board.using(board.lexicon.without(["courd"]))) is None
    assert book_for(board.play("crane", "00100")) is None
    assert book_for(wordsage.start()).branches == {}


def test_a_probe_word_gets_out_of_a_family():
    advice = wordsage.suggest("light:02222", lexicon="original", max_guesses=4)
    assert (advice.win_chance, advice.expected, advice.proven) == (1, 2.375, True)
    assert not advice.alternatives[0].candidate


def test_with_no_sure_win_it_plays_for_the_best_chance():
    advice = wordsage.suggest("watch:02222", lexicon="original", mode="hard", max_guesses=3)
    assert (advice.win_chance, advice.expected) == (pytest.approx(1 / 3), 3.5)


def test_a_lost_game_still_gets_the_shortest_finish():
    advice = wordsage.suggest("light:02222", lexicon="original", max_guesses=1)
    assert (advice.win_chance, advice.expected) == (0, 2.375)


def test_a_large_position_gets_the_same_unproven_advice_on_any_threads_and_any_top():
    position = wordsage.start("fuzzy:00000", lexicon="original")
    advice = Best(threads=1).advise(position)
    assert not advice.proven
    assert advice == Best(threads=2).advise(position)
    assert advice.guess == Best().choose(position)
    expected = [choice.expected for choice in advice.alternatives]
    assert expected == sorted(expected)


def test_a_list_too_large_for_a_table_is_sampled():
    rng = random.Random(1)
    lexicon = Lexicon(["".join(rng.choices("abcdefghijklmnop", k=7)) for _ in range(9000)])
    advice = search(Position(lexicon), 3)
    assert not advice.proven
    assert len(set(advice.guess)) == 7
    assert 2.8 < advice.expected < 4


def test_the_opener_of_an_own_list_is_remembered(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSAGE_CACHE", str(tmp_path / "cache"))
    position = Position(Lexicon(wordsage.start(lexicon="original").lexicon.answers[:150]))
    advice = Best().advise(position)
    (stored,) = (tmp_path / "cache" / "openers").iterdir()
    stored.write_text(stored.read_text().replace('"proven":true', '"proven":false'))
    assert advice.proven
    assert not Best().advise(position).proven
    stored.write_text("{")
    assert Best().advise(position) == advice


def test_a_given_opener_is_rated_exactly():
    advice = wordsage.suggest(lexicon="original", opener="crane")
    assert (advice.guess, advice.expected, advice.proven) == ("crane", 7930 / 2315, False)


def test_a_long_ranking_finds_the_known_runners_up():
    ranked = {choice.guess for choice in wordsage.suggest(lexicon="original", top=10).alternatives}
    assert ranked >= {"crane", "carle", "slane", "carte", "torse"}


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("date", ["2026-03-01", "2026-12-26"])
def test_the_daily_opener_has_one_par_which_is_near_the_searched_one(date, mode):
    board, best = wordsage.start(date=date, mode=mode), Best()
    advice = best.advise(board)
    assert tuple(best.assess(board, c.guess) for c in advice.alternatives) == advice.alternatives
    assert best.choose(board) == advice.guess
    searched = search(board, 1, only=advice.guess)
    assert advice.expected == pytest.approx(searched.expected, abs=0.06)
    assert advice.win_chance == pytest.approx(searched.win_chance, abs=0.002)


def test_an_unlisted_opener_costs_what_the_search_says():
    board, best = wordsage.start(date="2026-10-01"), Best()
    advice = best.advise(board, 12)
    cost = search(board, 1, only="adieu").expected - search(board, 1, only=advice.guess).expected
    assert best.assess(board, "adieu").expected - advice.expected == pytest.approx(cost)
    assert (len(advice.alternatives), advice.alternatives[0]) == (12, book_for(board).choices[0])


def test_the_daily_opener_follows_the_weights_without_numba():
    code = (
        "import sys, wordsage\n"
        "for year in 2023, 2026: print(wordsage.suggest(date=f'{year}-07-01').expected)\n"
        "assert 'numba' not in sys.modules"
    )
    early, late = map(float, subprocess.check_output([sys.executable, "-c", code]).split())
    assert early > late + 0.1


def test_a_shape_gives_its_shortest_games_to_the_likeliest_words():
    words = ["batch", "catch", "hatch", "latch", "match"]
    even = Position(Lexicon(words), wordsage.Rules(max_guesses=4))
    tree = grow(even, lambda at: at.candidates[0])
    book = OpenerBook(rules=even.rules, shapes=[shape_of(tree, even)])
    assert book.priced(even).choices[0].expected == pytest.approx(tree.summary(even).mean)
    uneven = even.using(Lexicon(dict(zip(words, [1, 1, 1, 2, 5], strict=True))))
    (choice,) = book.priced(uneven).choices
    assert choice.expected == pytest.approx((1 + 2 + 3 * 5 + 4 * 2 + 5) / 10)
    assert choice.win_chance == pytest.approx(0.9)


def test_an_opener_is_rated_with_the_word_that_must_follow_it():
    advice = wordsage.suggest(lexicon="original", opener="parse,clint")
    assert (advice.guess, advice.alternatives[0].exact, advice.proven) == ("parse", True, False)
    assert advice.expected == pytest.approx(8325 / 2315)
    assert wordsage.suggest(lexicon="original", opener="salet,clint").expected > 3.5


@pytest.mark.parametrize("rules", [{}, {"mode": "hard"}, {"max_guesses": 2}])
def test_the_outlook_of_fixed_words_is_what_playing_them_gives(rules):
    words = wordsage.start(lexicon="original").candidates[::40]
    options = {"lexicon": Lexicon(words), "opener": ",".join(words[:3]), **rules}
    advice, played = wordsage.suggest(**options), wordsage.simulate(**options)
    assert (advice.expected, advice.win_chance) == pytest.approx((played.mean, played.win_rate))


def test_the_outlook_of_fixed_words_is_kept_for_the_next_run(monkeypatch, tmp_path):
    monkeypatch.setattr("wordsage.strategies.opener_cache.cache_folder", lambda: tmp_path)
    first = wordsage.suggest(lexicon="original", opener="parse,clint")
    assert wordsage.suggest(lexicon="original", opener="parse,doily").expected > first.expected
    monkeypatch.setattr(Best, "_bound", lambda *_: pytest.fail("searched again"))
    assert wordsage.suggest(lexicon="original", opener="parse,clint") == first
