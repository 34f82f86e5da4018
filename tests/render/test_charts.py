import pytest

from wordsage import Lexicon, Tree, chart, compare, openers, prove, rank, start

SOME = Lexicon(start(lexicon="original").lexicon.answers[::15], ["salet"])
FAMILY = Lexicon(["batch", "catch", "hatch", "latch"])


def dots(figure):
    """The name and the value in each row."""
    axes = figure.axes[0]
    names = [label.get_text() for label in axes.get_yticklabels()]
    return list(zip(names, axes.collections[0].get_offsets()[:, 0].tolist(), strict=True))


def texts(figure):
    return [text.get_text() for text in figure.axes[0].texts]


@pytest.mark.parametrize("sort", ["entropy", "expected_size", "groups", "largest"])
def test_openers_are_drawn_by_the_measure_that_sorted_them(sort):
    result = openers(lexicon=SOME, sort=sort, top=3, mark="salet")
    leaders = [(f"{n}. {o.guess}", getattr(o, sort)) for n, o in enumerate(result.openers, 1)]
    assert dots(chart(result)) == [*leaders, ("salet", getattr(result.marked[0], sort))]


def test_the_two_intersections_are_drawn_against_each_other():
    result = openers(lexicon=SOME, sort="letter_intersections")
    points = chart(result).axes[0].collections[0].get_offsets().tolist()
    assert points == [[o.word_intersections, o.letter_intersections] for o in result.openers]


def test_a_ranking_shows_its_means():
    ranking = rank(lexicon=SOME, top=3)
    means = [(f"{n}. {proof.guess}", proof.mean) for n, proof in enumerate(ranking.openers, 1)]
    assert dots(chart(ranking)) == means


def test_a_ranking_by_another_objective_shows_that():
    ranking = rank(lexicon=FAMILY, top=1, objective="within:2")
    assert dots(figure := chart(ranking)) == [("1. batch", 0.5)]
    assert "within 2" in figure.axes[0].get_xlabel()


def test_a_ranking_of_pairs_names_both_words_in_order():
    ranking = rank(lexicon=FAMILY, top=1, pairs=True)
    (pair,) = ranking.openers
    assert dots(chart(ranking)) == [("1. {}, {}".format(*pair.guesses), pair.mean)]


def test_a_ranking_by_the_worst_case_says_so_and_sets_longer_ones_apart():
    ranking = rank(lexicon=Lexicon(FAMILY.answers, ["climb"]), top=None, objective="worst")
    assert [proof.worst for proof in ranking.openers] == [2, 3, 3, 3, 3]
    figure = chart(ranking)
    axes = figure.axes[0]
    assert "worst case" in figure.get_suptitle()
    assert "keeps to the worst case" in axes.get_xlabel()
    first, *others = map(tuple, axes.collections[0].get_facecolors())
    assert first not in others
    assert len(set(others)) == 1


def test_marks_that_only_count_are_put_on_no_letter():
    shown = texts(chart(prove(lexicon=FAMILY, marking="count")))
    assert shown == ["catch (3)", "hatch (2)"]


def test_a_proof_shows_its_largest_branches_and_counts_the_rest():
    proof = prove(lexicon=SOME, opener="salet")
    groups = proof.position.split("salet")
    order = sorted(groups, key=lambda marks: (-groups[marks].remaining, marks))
    shown = texts(chart(proof))
    largest = f"{proof.tree.branches[order[0]].guess} ({groups[order[0]].remaining})"
    assert shown[:6] == [*"salet", largest]
    rest = sum(groups[marks].remaining for marks in order[6:])
    assert shown[-1] == f"{len(order) - 6} more ({rest})"


@pytest.mark.parametrize("command", [prove, rank])
def test_a_hopeless_position_says_so(command, tmp_path):
    figure = chart(command(lexicon=FAMILY, max_guesses=2), tmp_path / "none.png")
    assert "infeasible" in figure.axes[0].get_title("left")


def test_words_are_not_read_as_formulas(tmp_path):
    figure = chart(Tree("$^$", True, {"202": Tree("$_$")}), tmp_path / "tree.png")
    assert texts(figure) == [r"\$", "^", r"\$", r"\$_\$ (1)"]


def test_bands_start_at_the_first_win_on_many_boards():
    result = compare("first", lexicon=SOME, boards=8, games=5)
    first = min(play.turns for play in result.strategies[0].plays)
    assert chart(result).legends[0].get_texts()[0].get_text() == str(first)
