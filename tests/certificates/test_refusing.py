"""The checker says no whenever the naive search finds something in a certificate false."""

import copy
import random
from collections import Counter

import numpy as np
import pytest

from tests import naive
from tests.engine.test_search import MODES, small_game
from wordsage import Lexicon, checker, prove, verify
from wordsage.engine.search.core.state import Matrix
from wordsage.engine.search.host.arena import Arena
from wordsage.engine.search.root.layout import Root

NEVER = float("inf")


def least_cost(document, clues):
    words, rules = document["words"], document["rules"]
    mode, marking = rules["mode"], rules["marking"]
    weights = {word: n for word, n in zip(words, document["weights"], strict=True) if n}
    left = {word: weights[word] for word in naive.candidates(weights, clues, marking)}
    legal = [word for word in words if naive.is_legal(word, clues, mode, marking)]
    turns = rules["max_guesses"] - len(clues)
    if not left or turns <= 0:
        return NEVER
    lost, total = min(naive.outcomes(left, legal, turns, mode, marking).values())
    return NEVER if lost else total


def cost_of_tree(document):
    """Or None if it breaks a rule or loses a game."""
    rules, cost = document["rules"], 0
    for answer, weight in zip(document["words"], document["weights"], strict=True):
        tree, clues = document["tree"], []
        while weight and (not clues or clues[-1][0] != answer):
            if not tree or not naive.is_legal(tree[0], clues, rules["mode"], rules["marking"]):
                return None
            clues.append((tree[0], naive.marks(tree[0], answer, rules["marking"])))
            tree = tree[1].get(clues[-1][1])
        if len(clues) > rules["max_guesses"]:
            return None
        cost += weight * len(clues)
    return cost


def all_is_true(document):
    if (cost_of_tree(document) if document["tree"] else NEVER) != least_cost(document, []):
        return False
    paths, words = [[]], document["words"]
    for parents, guesses, codes, bounds in document["proof"]["layers"]:
        if max(parents) >= len(paths):
            return False
        paths = [
            [*paths[parent], (words[guess], np.base_repr(code, 3).zfill(len(words[0])))]
            for parent, guess, code in zip(parents, guesses, codes, strict=True)
        ]
        if any(least_cost(document, p) < (b or NEVER) for p, b in zip(paths, bounds, strict=True)):
            return False
    return True


def is_confirmed(document):
    try:
        checker.check(document, 1, lambda done, total: None)
    except (checker.RefusedError, checker.UnreadableError):
        return False
    return True


def any_claim(document, rng):
    layer = rng.choice(document["proof"]["layers"])
    return layer, rng.randrange(len(layer[0]))


def raise_a_bound(document, rng, path):
    layer, claim = any_claim(document, rng)
    layer[3][claim] = rng.choice([layer[3][claim] + 1, layer[3][claim] + 2, 0])


def name_another_position(document, rng, path):
    layer, claim = any_claim(document, rng)
    layer[1][claim] = rng.randrange(len(document["words"]))


def rest_claims_on_each_other(document, rng, path):
    """Each raised claim is said again of the same answers, a turn later, and so on for ever."""
    parents, guesses, codes, bounds = layer = document["proof"]["layers"][-1]
    layer[3] = [bound and bound + 1 for bound in bounds]
    echo = [list(range(len(parents))), guesses, codes, layer[3]]
    document["proof"]["layers"] += [echo] * document["rules"]["max_guesses"]


def change_the_cap(document, rng, path):
    document["rules"]["max_guesses"] += rng.choice([-1, 1, 2])


def change_the_mode(document, rng, path):
    document["rules"]["mode"] = rng.choice([m for m in MODES if m != document["rules"]["mode"]])


def change_a_weight(document, rng, path):
    answer = rng.choice(np.flatnonzero(document["weights"]).tolist())
    document["weights"][answer] = rng.choice([0, 3 * document["weights"][answer]])


def add_a_better_guess(document, rng, path):
    words = document["words"]
    letters = sorted(set("".join(words)))
    new = sorted({"".join(rng.choices(letters, k=len(words[0]))) for _ in range(30)} - set(words))
    words.append(max(new, key=lambda word: len(naive.groups(word, words))))
    document["weights"].append(0)


def shrink_a_core(document, rng, path):
    """The claim that no play wins, on the strength of a few answers, or of none."""
    answers = np.flatnonzero(document["weights"]).tolist()
    document["tree"] = None
    document["proof"]["cores"].append([0, 0, rng.sample(answers, rng.randrange(4))])


def claim_no_win(document, rng, path):
    document["tree"] = None


def swap_in_a_worse_tree(document, rng, path):
    """With the claims of both, so that the tree's own first guess is no better than it says."""
    weights = {w: n for w, n in zip(document["words"], document["weights"], strict=True) if n}
    rules = dict(lexicon=Lexicon(weights, document["words"]), **document["rules"])
    prove(opener=rng.choice(document["words"]), certificate=path, threads=1, **rules)
    other = checker.read(path)
    document["tree"] = other["tree"]
    for mine, its in zip(
        document["proof"]["layers"][0], (other["proof"]["layers"] or [[[]] * 4])[0], strict=True
    ):
        mine += its


@pytest.fixture(scope="module")
def documents(tmp_path_factory):
    path, found = tmp_path_factory.mktemp("certificates") / "proof.cert", []
    for seed in range(220):
        prove(small_game(seed, answers=(7, 10), others=(0, 5)), certificate=path, threads=1)
        found.append(checker.read(path))
    return [document for document in found if document["proof"]["layers"]]


@pytest.mark.parametrize(
    "mutate",
    [
        raise_a_bound,
        name_another_position,
        rest_claims_on_each_other,
        change_the_cap,
        change_the_mode,
        change_a_weight,
        add_a_better_guess,
        shrink_a_core,
        claim_no_win,
        swap_in_a_worse_tree,
    ],
)
def test_a_certificate_made_false_is_refused(documents, mutate, tmp_path):
    truths = Counter()
    for seed, original in enumerate(documents):
        document = copy.deepcopy(original)
        mutate(document, random.Random(seed), tmp_path / "other.cert")
        truths[true := all_is_true(document)] += 1
        assert true or not is_confirmed(document), seed
    assert truths[False] >= 10


def test_the_certificates_are_true_and_confirmed_before_they_are_changed(documents):
    assert len(documents) > 70
    assert sum(bool(document["proof"]["cores"]) for document in documents) > 10
    assert all(all_is_true(document) and is_confirmed(document) for document in documents)


def test_a_proof_with_a_claim_dropped_has_a_gap(documents):
    refused = 0
    for seed, original in enumerate(documents):
        document = copy.deepcopy(original)
        claim = random.Random(seed).randrange(len(document["proof"]["layers"][-1][0]))
        for column in document["proof"]["layers"][-1]:
            del column[claim]
        document["proof"]["layers"] = [layer for layer in document["proof"]["layers"] if layer[0]]
        refused += not is_confirmed(document)
        assert not is_confirmed(original | {"proof": original["proof"] | {"layers": []}})
    # Now and then a later claim about another group has made an earlier one spare.
    assert refused > 0.8 * len(documents)


def test_a_tree_that_is_not_the_shortest_in_its_worst_case_is_refused(tmp_path):
    lexicon = Lexicon({"batch": 50, "catch": 1, "hatch": 1, "latch": 1}, ["climb"])
    assert prove(lexicon=lexicon, objective="worst").worst == 2
    prove(lexicon=lexicon, certificate=tmp_path / "mean.cert")
    document = checker.read(tmp_path / "mean.cert")
    assert is_confirmed(document)
    assert not is_confirmed(document | {"objective": "worst", "sooner": document["proof"]})


def test_an_opener_cannot_be_forgotten_or_swapped(tmp_path):
    lexicon = Lexicon(["batch", "catch", "hatch", "latch"], ["climb", "fuzzy"])
    prove(lexicon=lexicon, opener="fuzzy", certificate=tmp_path / "fuzzy.cert")
    document = checker.read(tmp_path / "fuzzy.cert")
    assert is_confirmed(document)
    assert not is_confirmed(document | {"opener": []})
    assert not is_confirmed(document | {"opener": ["climb"]})


@pytest.mark.parametrize(
    "changes",
    [
        {"clues": [["batch", "22222"]]},
        {"clues": [["batch", "2222"]]},
        {"clues": [["batch", "11111"]]},
        {"rules": {"mode": "hard", "marking": "count", "max_guesses": 1}},
    ],
)
def test_a_game_that_cannot_be_played_is_not_shown_infeasible(tmp_path, changes):
    lexicon = Lexicon(["batch", "catch", "hatch"])
    prove(lexicon=lexicon, max_guesses=1, certificate=tmp_path / "lost.cert")
    document = checker.read(tmp_path / "lost.cert")
    assert is_confirmed(document | {"clues": [["batch", "02222"]]})
    assert not is_confirmed(document | changes)


def test_an_unsound_pruning_in_the_search_is_caught(tmp_path, monkeypatch):
    """The planted rule: below the root, only the root's 64 best guesses are worth trying."""
    sound = prove("crane:00000")

    def lay_out_and_prune(arena, *arguments, lay_out=Arena.__init__):
        lay_out(arena, *arguments)
        place = list(Root.__annotations__).index("matrix") + Matrix._fields.index("blocks")
        arena._owner.read(arena.question["root"].ctypes.data, np.int64, place + 1)[place] = 1

    monkeypatch.setattr(Arena, "__init__", lay_out_and_prune)
    planted = prove("crane:00000", certificate=tmp_path / "planted.cert")
    assert verify(planted.tree, "crane:00000").total > sound.total
    verdict = verify(tmp_path / "planted.cert")
    assert (verdict.valid, verdict.optimal) == (False, False)
    assert "may do better" in verdict.fault
