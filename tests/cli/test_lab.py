import csv
import json
from pathlib import Path

import pytest

from wordsage import start
from wordsage.cli.main import run
from wordsage.strategies.names import STRATEGIES


@pytest.fixture
def lab(tmp_path, monkeypatch, capsys):
    """Run a command line on a short list, and give what it printed."""
    monkeypatch.chdir(tmp_path)
    Path("some.txt").write_text("\n".join(start(lexicon="original").lexicon.answers[::40]))

    def command(line, answers="some.txt", exit=0):
        assert run([*line.split(), *(["--answers", answers] if answers else [])]) == exit
        output = capsys.readouterr()
        return json.loads(output.out) if "--json" in line else output.err if exit else output.out

    return command


def rows(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8-sig").splitlines()))


def test_strategies_are_listed_with_whole_sentences(lab):
    listing = " ".join(lab("strategies", answers=None).split())
    assert all(name in listing and entry.rule in listing for name, entry in STRATEGIES.items())
    listed = lab("strategies --json", answers=None)["strategies"]
    assert {each["name"]: each["opener"] for each in listed}["first"] == "crane"


def test_simulate_writes_its_games_a_chart_and_a_tree_that_plays_alike(lab):
    result = lab("simulate --strategy minimax --csv g.csv --plot g.svg --tree t.json --json")
    assert (result["games"], result["losses"], result["unsolved"]) == (58, 0, [])
    assert sum(int(row["turns"]) for row in rows("g.csv")) == result["total"]
    assert f"mean {result['mean']:.4f}" in Path("g.svg").read_text()
    assert lab("verify t.json --json")["total"] == result["total"]
    assert lab("simulate --strategy tree@t.json --json")["distribution"] == result["distribution"]
    assert f"{result['total']} guesses in all" in lab("simulate --strategy minimax")


def test_cells_that_look_like_formulas_stay_text(lab):
    Path("sums.json").write_text('["=1+2", "-1+2", "@a$$", "1+=2"]')
    lab("simulate --strategy first --csv g.csv --plot g.png", answers="sums.json")
    assert {row["answer"] for row in rows("g.csv")} == {"'=1+2", "'-1+2", "'@a$$", "1+=2"}


def test_compare(lab):
    result = lab("compare first entropy --csv c.csv --plot c.png --json")
    assert [each["strategy"] for each in result["strategies"]] == ["first", "entropy"]
    better = [row["answer"] for row in rows("c.csv") if int(row["entropy"]) < int(row["first"])]
    assert (result["better"], result["better_words"]) == (len(better), better)
    assert result["strategies"][0]["gap"] > 0
    assert Path("c.png").read_bytes().startswith(b"\x89PNG")
    assert f"entropy beats first on {len(better)} words" in lab("compare first entropy")


def test_openers(lab):
    line = "openers --sort letter_intersections --mark fuzzy,salet"
    result = lab(f"{line} --plot o.svg --csv o.csv --json", answers=None)
    first = result["openers"][0]
    assert (first["guess"], first["letter_intersections"], first["word_intersections"]) == (
        "slate",
        1437,
        1078,
    )
    assert len(result["openers"]) == len(rows("o.csv")) == 2315
    assert "fuzzy" in Path("o.svg").read_text()
    assert "salet" in lab(f"{line} --top 1", answers=None)


def test_evolve_writes_weights_that_simulate_reads(lab):
    result = lab("evolve --epochs 4 --out w.json --plot e.pdf --csv e.csv --json")
    assert lab("simulate --weights w.json --json")["total"] == result["total"]
    assert float(rows("e.csv")[4]["best"]) == result["mean"]
    assert "at epoch 6" in lab("evolve --epochs 2 --weights w.json")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --plot chart.docx", ".png"),
        ("simulate --csv gone/games.csv", "folder does not exist"),
        ("simulate --csv .", "is a folder"),
        ("simulate --games 5 --tree t.json", "not both"),
        ("compare first nonsense", "unknown strategy 'nonsense'"),
        ("openers --sort luck", "cannot sort by 'luck'"),
        ("evolve --population 5 --cutoff 5", "cutoff"),
    ],
)
def test_bad_input_names_its_cause(lab, line, cause):
    assert cause in lab(line, exit=2)
