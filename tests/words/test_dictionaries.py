"""A language's answers and advice are words, and whatever could be typed or stored still can."""

import logging
import shutil
from pathlib import Path

import pytest

import wordsage
from wordsage import ContradictionError, prove, rank, review, start, suggest, verify
from wordsage.api.assist import assist
from wordsage.api.play import play

# Written by the releases before dictionaries: the journal and el.json by the first of them.
STORED = Path(__file__).with_name("stored")
TERMO = {"language": "pt", "fold_accents": True}
SERAO = "serao:00022"


@pytest.mark.parametrize(
    ("language", "words", "others"),
    [
        ("pt", "então falam vinte daqui gênio casas", "there james paicv lacan entao dilma"),
        ("fr", "temps corps choix héros était sœurs", "there james etait trump apple world"),
        ("de", "stadt hotel still gehst größe april", "there james about world david gibts"),
        ("es", "antes jamás ideas tiene niños", "there james habia harry"),
        ("pl", "wtedy nadal kotem", "there james jesli"),
        ("en", "there about cried", "james david thats"),
    ],
)
def test_answers_are_words_and_the_rest_can_only_be_typed(language, words, others):
    board = start(language=language)
    assert set(words.split()) <= set(board.candidates)
    assert not set(others.split()) & set(board.legal_guesses)
    assert all(word in board.lexicon for word in others.split())


def test_the_lists_are_those_that_files_are_stored_for():
    """Before changing these, teach `as_stored` the present lists, and raise `_RECIPE`."""
    prints = [start(language=code).lexicon.fingerprint[:12] for code in ("pt", "de", "pl")]
    assert prints == ["5642f8f59bd3", "5aec974b0d7b", "1e8068131551"]


def test_built_and_exported_lists_hold_only_words():
    for listed in wordsage.build_words(language="pt"), wordsage.export_words(language="pt"):
        assert "então" in listed.words
        assert not {"there", "paicv"} & set(listed.words)


def test_a_language_with_no_dictionary_says_so(cli):
    told = cli("suggest", "--language", "vi", "--length", "2", "--strategy", "first").stderr
    assert "no dictionary of Vietnamese" in told
    assert "dictionary" not in cli("suggest", "--language", "pt", "--strategy", "first").stderr


@pytest.mark.parametrize("strategy", ["best", "entropy"])
@pytest.mark.parametrize("boards", [None, 2])
def test_advice_is_a_word(strategy, boards):
    clue = SERAO + ",00022" * bool(boards)
    advice = suggest(clue, strategy=strategy, boards=boards, top=10, **TERMO)
    assert not {choice.guess for choice in advice.alternatives} & advice.boards.lexicon.unadvised
    assert "paicv" in advice.boards.lexicon.unadvised


def test_a_word_in_no_dictionary_can_be_played_rated_and_reviewed():
    assert suggest(SERAO, "paicv:01000", **TERMO).remaining > 0
    assert 2 < suggest(SERAO, rate="paicv", **TERMO).rated.expected < 2.5
    assert suggest(SERAO, opener="serao,paicv", **TERMO).guess == "paicv"
    assert assist(SERAO, **TERMO).session.enter("paicv", ["01000"]).rows[-1].word == "paicv"
    assert play("paicv", "james", secret="james", **TERMO).match.boards.won
    reviewed = review("serao", "paicv", "fogão", **TERMO)
    assert reviewed.won
    assert "paicv" not in {turn.best for turn in review("serao", "calma", "fogão", **TERMO).turns}
    assert min(turn.cost for turn in reviewed.turns) >= 0


def test_a_word_that_the_game_took_is_not_advised_in_the_next_game():
    session = assist(**TERMO).session.accept("lçpnv").play("lçpnv", "00000").restart()
    assert "lçpnv" in session.lexicon
    assert "lçpnv" not in session.boards.positions[0].legal_guesses


def test_an_answer_in_no_dictionary_is_still_found():
    assert wordsage.solve("dilma", strategy="entropy", max_guesses=12, **TERMO).won
    assert wordsage.solve("termo,dilma", boards=2, opener="serão", max_guesses=14, **TERMO).won
    advice = suggest("dilma:02222", "filma:02222", top=10, **TERMO)
    assert advice.widened
    unadvised = advice.boards.lexicon.unadvised
    assert all(choice.candidate for choice in advice.alternatives if choice.guess in unadvised)


@pytest.mark.parametrize(
    ("clues", "opener"), [([SERAO], None), ([SERAO], "paicv"), (["paicv:01000", SERAO], None)]
)
def test_proofs_are_checked(tmp_path, caplog, clues, opener):
    files = {"tree": tmp_path / "tree.json", "certificate": tmp_path / "proof.cert"}
    proof = prove(*clues, opener=opener, **files, **TERMO)
    assert (proof.guess == "paicv") == bool(opener)
    tree, certificate = map(verify, files.values())
    assert (tree.total, certificate.total, certificate.optimal) == (proof.total, proof.total, True)
    assert "made for" not in caplog.text


@pytest.mark.parametrize(
    ("name", "clues", "options", "total"),
    [
        ("pt.json", [], {}, 70),
        ("pt.txt", [SERAO], TERMO, 70),
        ("pt-2.cert", [], {}, 47),
        ("el.json", [], {}, 13),
    ],
)
def test_files_of_the_earlier_lists_are_valid(caplog, name, clues, options, total):
    verdict = verify(STORED / name, *clues, **options)
    assert (verdict.fault, verdict.total, verdict.optimal) == (None, total, name.endswith("cert"))
    assert "the earlier list" in caplog.text


def test_an_earlier_tree_still_plays():
    assert suggest(SERAO, strategy=f"tree@{STORED / 'pt.json'}", **TERMO).guess == "paicv"


def test_an_earlier_journal_resumes_and_a_new_one_has_the_new_list(tmp_path, caplog):
    def ranked(journal):
        return rank("de:20", language="pt", length=2, max_guesses=20, top=2, journal=journal)

    assert ranked(tmp_path / "new").answers == ranked(tmp_path / "new").answers < 10
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
    journal = Path(shutil.copy(STORED / "pt-2.journal", tmp_path))
    resumed = ranked(journal)
    assert [(proof.guess, proof.total) for proof in resumed.openers] == [("do", 47), ("da", 47)]
    assert journal.read_text() == (STORED / "pt-2.journal").read_text()


def test_an_earlier_game_opens_and_can_be_reviewed_again(home):
    home.mkdir()
    shutil.copy(STORED / "games.json", home)
    record = wordsage.stats()
    assert (record.games, record.losses) == (1, 0)
    assert review("serao", "paicv", "james", language="pt").won


def test_accents_that_explain_why_nothing_fits(cli):
    # A game that ignores accents shows these for FOGÃO.
    clues = ["então:00022", "lagoa:01210", "fogos:22210"]
    with pytest.raises(ContradictionError, match=r"accents are ignored.*give --fold-accents"):
        suggest(*clues, language="pt")
    assert "give --fold-accents" in cli("assist", "--language", "pt", *clues, stdin="q\n").stdout
    assert suggest(*clues, **TERMO).accents is None


def test_accents_that_explain_why_only_unlisted_words_fit(tmp_path, cli):
    (tmp_path / "answers").write_text("avião\ncanal\n", "utf-8")
    (tmp_path / "guesses").write_text("aviao\naviam\n", "utf-8")
    lists = "--answers", "answers", "--guesses", "guesses"
    shown = cli("suggest", *lists, "aviam:22220").stdout
    assert "widened" in shown
    assert "give --fold-accents" in shown
    assert "accents" not in cli("suggest", *lists, "aviao:22220").stdout
    assert (
        "leave out --fold" in cli("suggest", *lists, "--fold-accents", "aviam:22200", exit=1).stderr
    )


def test_a_slip_is_not_blamed_on_accents():
    with pytest.raises(ContradictionError) as error:
        suggest("termo:22220", "termo:22202", language="pt")
    assert error.value.accents is None
