"""Certificates as files: what `verify` says of them, and the checker on its own."""

import ast
import gzip
import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from wordsage import FileError, InputError, checker, prove, verify
from wordsage.files import certificates

# `prove --max-guesses 5` on these lists. Never write it again: users have such files.
STORED = Path(__file__).with_name("version-1.cert")
ANSWERS = "batch catch hatch latch match patch watch pitch ditch hitch witch botch notch"
GUESSES = ["climb", "blimp", "chomp"]


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "answers.txt").write_text(ANSWERS.replace(" ", "\n"))
    (tmp_path / "guesses.txt").write_text("\n".join(GUESSES))
    return {"answers": tmp_path / "answers.txt", "guesses": tmp_path / "guesses.txt"}


def rewritten(path, **changes):
    document = json.dumps(checker.read(STORED) | changes, separators=(",", ":"))
    path.write_bytes(gzip.compress(document.encode()))
    return path


def test_version_1_is_still_checked(lists):
    verdict = verify(STORED, **lists)
    assert (verdict.optimal, verdict.answers, verdict.rules.max_guesses) == (True, 13, 5)
    assert verdict.claims == 4


def test_the_writer_and_the_checker_agree_on_the_format():
    assert (certificates.VERSION, certificates.MAX_BYTES) == (checker.VERSION, checker.MAX_BYTES)


def test_the_command_says_what_was_shown(cli):
    def shown(*question):
        cli("prove", *question, "--certificate", "c.cert")
        return " ".join(cli("verify", "c.cert").stdout.split())

    text = shown("crane:00100")
    assert "original, with 12,972 accepted words and 134 answers after crane:00100." in text
    assert "normal mode, cap 6, standard marking. Tree: 358 guesses in total" in text
    assert "no sure way to win has a lower total" in text
    text = shown("crane:00100", "--opener", "fuzzy", "--objective", "worst")
    assert "that starts with fuzzy has a shorter worst case, or the same with a lower" in text
    assert "Infeasible: no play is sure to win" in shown("watch:02222", "--mode", "hard")


def test_a_tree_alone_is_not_shown_optimal():
    verdict = verify(prove("crane:00100").tree, "crane:00100").to_dict()
    assert (verdict["valid"], verdict["optimal"], verdict["total"]) == (True, False, 358)


def test_a_days_weights_are_those_of_the_day_that_it_was_made_for(tmp_path):
    prove("crane:22100", lexicon="nyt", date="2024-03-01", certificate=tmp_path / "c.cert")
    verdict = verify(tmp_path / "c.cert").to_dict()
    assert (verdict["optimal"], verdict["date"]) == (True, "2024-03-01")
    assert "weights, those of 2024-03-01" in verify(tmp_path / "c.cert", date="2025-03-01").fault


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("été ôté ète fée née", {"fold_accents": True}),
        ("கடல் மடல் உடல் கடன்", {"tiles": "clusters"}),
        ("사고 가수 나무 바다", {"tiles": "jamo"}),
    ],
)
def test_words_of_other_scripts(tmp_path, words, options):
    (answers := tmp_path / "answers.txt").write_text(words.replace(" ", "\n"), "utf-8")
    opener = words.split()[0]
    proof = prove(answers=answers, opener=opener, certificate=tmp_path / "c.cert", **options)
    verdict = verify(tmp_path / "c.cert", answers=answers)
    assert (verdict.optimal, verdict.total, verdict.opener) == (True, proof.total, opener)


@pytest.mark.parametrize(
    ("words", "made", "given", "respelled"),
    [
        ("été ôté fée née", {"fold_accents": True}, {}, True),
        ("été ôté fée née", {"fold_accents": True}, {"fold_accents": True}, False),
        ("été ôté fée née", {"language": "fr"}, {}, False),
        ("ate ode fee nee", {"fold_accents": True}, {}, False),
        ("KIR KAR BIK BAK", {"language": "tr"}, {}, True),
        ("año aba uña ufa", {"language": "pt", "fold_accents": True}, {"fold_accents": True}, True),
        ("사고 가수 나무 바다", {"tiles": "jamo"}, {}, True),
    ],
)
def test_it_is_told_if_a_files_spelling_changes_the_users_list(
    tmp_path, caplog, words, made, given, respelled
):
    (answers := tmp_path / "answers.txt").write_text(words.replace(" ", "\n"), "utf-8")
    files = {"certificate": tmp_path / "c.cert", "tree": tmp_path / "tree.json"}
    prove(answers=answers, **files, **made)
    for path in files.values():
        verdict = verify(path, answers=answers, **given).to_dict()
        assert (verdict["valid"], verdict["respelled"]) == (True, respelled)
        assert verdict["spelling"].items() >= made.items()
        assert ("changed how your list was read" in (verdict["note"] or "")) == respelled
    assert ("changed how your list was read" in caplog.text) == respelled


@pytest.mark.parametrize(
    ("place", "decoy", "key"),
    [
        (b'"version"', b'"words":["crane"],', "words"),
        (b'"version"', b'"w\\u006frds":["crane"],', "words"),
        (b'"mode"', b'"mode":"hard",', "mode"),
    ],
)
def test_a_key_given_twice_is_refused(lists, tmp_path, place, decoy, key):
    forged = gzip.decompress(STORED.read_bytes()).replace(place, decoy + place, 1)
    (tmp_path / "c.cert").write_bytes(gzip.compress(forged))
    with pytest.raises(FileError, match=f"gives the key '{key}' twice"):
        verify(tmp_path / "c.cert", **lists)


def test_it_proves_nothing_about_another_game(lists, tmp_path):
    assert "max guesses is 5, and not 6" in verify(STORED, max_guesses=6, **lists).fault
    assert "mode is normal, and not hard" in verify(STORED, mode="hard", **lists).fault
    assert "other clues" in verify(STORED, "climb:10000", **lists).fault
    assert "it also accepts 'blimp'" in verify(STORED, answers=lists["answers"]).fault
    lists["guesses"].write_text("\n".join([*GUESSES, "whelp"]))
    assert verify(STORED, **lists).error == (
        "invalid certificate: it is about other words: it does not try 'whelp'"
    )
    with pytest.raises(InputError, match=r"certificate was made for the list .* --answers"):
        verify(STORED)
    forged = checker.read(STORED)["source"] | {"lexicon": "original"}
    assert not verify(rewritten(tmp_path / "forged.cert", source=forged)).valid


def test_a_file_cut_or_damaged_anywhere_is_an_error(lists, tmp_path):
    whole, path, rng = STORED.read_bytes(), tmp_path / "c.cert", random.Random(0)
    for size in range(2, len(whole), 7):
        path.write_bytes(whole[:size])
        with pytest.raises(FileError, match=r"c\.cert"):
            verify(path, **lists)
    for place in rng.sample(range(10, len(whole) - 9), 60):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 16]) + whole[place + 1 :])
        with pytest.raises(FileError, match=r"c\.cert"):
            verify(path, **lists)


def test_a_file_past_the_limit_is_not_read_to_its_end(tmp_path, monkeypatch):
    monkeypatch.setattr(checker, "MAX_BYTES", 1000)
    (tmp_path / "c.cert").write_bytes(gzip.compress(checker.OPENING + b" " * 10**6)[:-20])
    with pytest.raises(FileError, match="more than the limit of 1,000 bytes"):
        verify(tmp_path / "c.cert")


def test_a_certificate_that_was_unpacked_is_named_as_one(lists, tmp_path):
    (tmp_path / "c.json").write_bytes(gzip.decompress(STORED.read_bytes()))
    with pytest.raises(FileError, match=r"is a certificate and .* gzipped"):
        verify(tmp_path / "c.json", **lists)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2}, "only version 1"),
        ({"objective": "fun"}, "not mean or worst"),
        ({"proof": {"layers": [], "cores": [[0, 0, []]]}}, "core holds none"),
        ({"opener": ["zzzzz"]}, "does not follow the format"),
        ({"tree": 7}, "does not follow the format"),
        ({"proof": {"layers": None, "cores": []}}, "does not follow the format"),
        ({"rules": None}, "rules"),
        ({"proof": {"layers": [[[0], [0], [0], []]], "cores": []}}, "differ in length"),
        (
            {"proof": {"layers": [[[1], [0], [0], [5]]], "cores": []}},
            "parents must be whole numbers from 0 to 0",
        ),
        ({"proof": {"layers": [[[0], [-1], [0], [5]]], "cores": []}}, "guesses must be"),
        ({"proof": {"layers": [[[0], [0], [243], [5]]], "cores": []}}, "marks must be"),
        ({"proof": {"layers": [[[0], [0], [0], [5.5]]], "cores": []}}, "bounds must be"),
        ({"proof": {"layers": [[[0], [0], [0], [2**64]]], "cores": []}}, "bounds must be"),
    ],
)
def test_a_file_that_breaks_the_format_is_an_error(lists, tmp_path, changes, cause):
    with pytest.raises(FileError, match=cause):
        verify(rewritten(tmp_path / "c.cert", **changes), **lists)


def test_the_checker_imports_nothing_of_ours_and_has_no_floats():
    nodes = list(ast.walk(ast.parse(Path(checker.__file__).read_text())))
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert {name.split(".")[0] for name in modules} - sys.stdlib_module_names == {"numba", "numpy"}
    assert not any(isinstance(node, ast.Div) for node in nodes)
    assert not any(isinstance(getattr(node, "value", None), float) for node in nodes)


def test_a_copy_of_the_checker_runs_alone(lists, tmp_path):
    def run(*arguments):
        command = [sys.executable, "-I", "checker.py", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    shutil.copy(checker.__file__, tmp_path)
    done = run(STORED, *lists.values())
    assert (done.returncode, done.stderr) == (0, "")
    assert "no play costs less than the tree: 34, for answers that weigh 13." in done.stdout
    # A good guess that is cut into other letters would tell nothing.
    words = [[w, "", "", "", ""] if w == "climb" else w for w in checker.read(STORED)["words"]]
    recut = rewritten(tmp_path / "recut.cert", words=words)
    for arguments, cause in [
        ((STORED, lists["answers"]), "'blimp' weighs None in the lists"),
        ((recut, *lists.values()), "weighs None in the lists"),
        ((lists["answers"],), "no certificate"),
        ((), "python checker.py CERTIFICATE"),
    ]:
        failed = run(*arguments)
        assert (failed.returncode, failed.stdout) == (1, "")
        assert cause in failed.stderr


def test_the_checker_takes_exported_lists_and_names_a_given_opener(cli, tmp_path, capsys):
    (tmp_path / "mine.txt").write_text("batch 0.5\ncatch 0.2\nhatch 0.2\nlatch 0.1\n")
    cli("words", "export", "--answers", "mine.txt", "--only-answers", "--out", "answers.txt")
    assert (tmp_path / "answers.txt").read_text() == "batch 5\ncatch 2\nhatch 2\nlatch 1\n"
    path = tmp_path / "c.cert"
    prove(answers=tmp_path / "mine.txt", opener="latch", objective="worst", certificate=path)
    checker.main(path, tmp_path / "answers.txt")
    assert "starts with ['latch'] is sure to win in fewer than 4, and" in capsys.readouterr().out
