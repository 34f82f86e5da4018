import json
import re

import pytest

GAME = "--lexicon original --strategy first"


def test_suggest_names_its_setting_and_ranks_guesses(talk):
    out = talk(f"suggest {GAME} --top 2 raise:00210 thong:00000")
    assert out.startswith("original · normal · 6 guesses · first\n")
    assert " 1  r  a [i](s) e  00210" in out
    assert "9 words possible" in out
    assert re.findall(r"(\w+) +~?\d\.\d{3} +~100%  maybe", out) == ["skiff", "skill"]


def test_suggest_gives_each_candidates_chance_when_they_differ(talk, words):
    assert re.search(r"crane +75.0% +slate +25.0%", talk(f"suggest {words('crane,3 slate,1')}"))


def test_suggest_tells_of_widening_and_of_a_likelier_slip(talk):
    out = talk(f"suggest {GAME} abyss:22220")
    assert "No listed answer fits" in out
    assert re.search(r"Only obscure words fit.*\n  row 1 .* 22020", out)


def test_suggest_after_the_win(talk):
    assert "Solved in 1 guess!" in talk(f"suggest {GAME} crane:22222")


def test_explain_gives_one_regex_to_people_and_programs(talk):
    result = json.loads(talk(f"suggest {GAME} raise:00210 --explain --json"))
    assert all(re.fullmatch(result["regex"], word) for word in result["candidates"])
    assert result["regex"] in talk(f"suggest {GAME} raise:00210 --explain")


def test_solve_counts_the_words_left(talk):
    out = talk(f"solve skiff {GAME} --opener raise")
    assert " 1  r  a [i](s) e  00210  29 left" in out
    assert re.search(r"\[s\]\[k\]\[i\]\[f\]\[f\] 22222\n\nSolved in \d guesses!", out)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_with_no_squares(cli, encoding):
    typed = "thong ⬛⬛⬛⬛⬛\nh\nspill 22222\nreview\n"
    game = ["assist", *GAME.split(), "--top", "2", "--opener", "raise", "raise:00210"]
    out = cli(*game, stdin=typed, env={"PYTHONIOENCODING": encoding}).stdout
    assert "9 words possible" in out
    assert "--GY-\n-----\nGGGGG" in out


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_opener_loads_nothing_heavy(cli, flags):
    log = cli("suggest", *flags, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    loaded = set(re.findall(r"\| +([\w.]+)$", log, re.MULTILINE))
    heavy = {"numba", "pandas", "prompt_toolkit", "wordfreq", "asyncio", "rich.table", "pygments"}
    assert "numpy" in loaded
    assert not loaded & (heavy | ({"rich.console"} if flags else set()))


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("wordsage su", ["suggest"]),
        ("wordsage suggest --lexicon nyt2", ["nyt2022", "nyt2023"]),
        ("wordsage play --palette c", ["classic", "contrast"]),
        ("wordsage assist --strategy ent", ["entropy"]),
    ],
)
def test_bash_completion(cli, line, offered):
    asking = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    assert cli(env={"_WORDSAGE_COMPLETE": "complete_bash", **asking}).stdout.split() == offered
