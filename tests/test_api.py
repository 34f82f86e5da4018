"""The public API is what the manual shows, and api.txt pins that.

After a change to either, `python tests/test_api.py` writes api.txt again.
"""

import inspect
import re
import subprocess
import sys
from dataclasses import is_dataclass
from pathlib import Path

import numpy as np
import pytest

import wordsage

PINNED = Path(__file__).with_name("api.txt")
ROOT = Path(__file__).parents[1]
PAGES = {ROOT / "README.md", *ROOT.glob("docs/*.md")} - {ROOT / "docs/architecture.md"}
CODE = (re.findall(r"(?s)```.*?```|`[^`\n]+`", page.read_text("utf-8")) for page in PAGES)
SHOWN = {name for spans in CODE for name in re.findall(r"\w+", " ".join(spans))}


def members(thing):
    """The attributes of a class that the manual shows, which says that JSON's keys are some."""
    ours = [base for base in thing.__mro__ if base.__module__.startswith("wordsage")]
    names = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    is_result = issubclass(thing, wordsage.Result) and is_dataclass(thing)
    shown = SHOWN.union(thing._json_keys() if is_result else ())
    public = sorted(name for name in names & shown if name[0] != "_")
    return {name: inspect.getattr_static(thing, name, None) for name in public}


def call(name, function):
    """A signature less its types, whose spelling varies with the version of Python."""
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    return f"{name}{inspect.Signature(bare)}"


def bare_type(annotation):
    """As text, less the help of its flag."""
    return str(annotation.__origin__ if hasattr(annotation, "__metadata__") else annotation)


def promises():
    for name in sorted(wordsage.__all__):
        thing = getattr(wordsage, name)
        if not inspect.isclass(thing):
            yield call(name, thing)
        elif issubclass(thing, BaseException):
            yield f"class {name}({thing.__base__.__name__})"
        elif issubclass(thing, dict):
            yield f"class {name}: {', '.join(thing.__annotations__)}"
        else:
            made_by_users = name in ("Lexicon", "Position", "Rules", "Server", "Spelling", "Tree")
            yield f"class {call(name, thing) if made_by_users else name}"
            for key, member in members(thing).items():
                yield f"    {call(key, member) if inspect.isfunction(member) else key}"


def test_the_names_attributes_and_signatures_are_those_pinned():
    assert list(promises()) == PINNED.read_text("utf-8").splitlines()


def test_the_manual_shows_every_public_name():
    assert set(wordsage.__all__) - SHOWN == set()


def test_every_type_that_a_function_takes_or_returns_is_public():
    source = "".join(p.read_text("utf-8") for p in Path(wordsage.__file__).parent.rglob("*.py"))
    classes = set(re.findall(r"^class (\w+)", source, re.MULTILINE))
    functions = filter(inspect.isfunction, (getattr(wordsage, name) for name in wordsage.__all__))
    mentions = [bare_type(each) for f in functions for each in inspect.get_annotations(f).values()]
    mentioned = classes & set(re.findall(r"\w+", " ".join(mentions)))
    assert mentioned - set(wordsage.__all__) == set()


def test_a_position_stands_for_its_clues_words_and_rules():
    lexicon = wordsage.Lexicon(["batch", "catch", "hatch", "latch", "match"], ["climb"])
    position = wordsage.start(lexicon=lexicon, mode="hard").play("batch", [0, 2, 2, 2, 2])
    assert wordsage.suggest(position).position == position
    assert wordsage.suggest(position, "catch:02222").candidates == ("hatch", "latch", "match")
    assert wordsage.prove(position).total == 1 + 2 + 3 + 4
    assert repr(wordsage.rank(position, top=2)) == "<Ranking: catch 2.5000, hatch 2.5000>"
    with pytest.raises(wordsage.InputError, match="leave out mode"):
        wordsage.suggest(position, mode="normal")


def test_numbers_may_come_from_numpy():
    plain = wordsage.simulate(strategy="disjoint", games=5, seed=3, max_guesses=4)
    five, three, four = np.array([5, 3, 4])
    assert wordsage.simulate(strategy="disjoint", games=five, seed=three, max_guesses=four) == plain


def test_marks_ignore_case():
    assert wordsage.mark("TREAT", "Steam") == "10220"


@pytest.mark.parametrize(
    ("name", "arguments", "options", "cause"),
    [
        ("suggest", [["raise:00210", "count:10000"]], {}, "is not one clue"),
        ("suggest", [None], {}, "None is not one clue"),
        ("suggest", [("raise", 210)], {}, "int '210' is not marks"),
        ("suggest", [], {"top": 2.5}, "top must be a whole number, not the float"),
        ("suggest", [], {"threads": 0}, "threads must be 1 to 1024"),
        ("suggest", [], {"opener": 5}, "expected a word, not the int"),
        ("review", [["raise", "crane"]], {}, "is not one clue"),
        ("simulate", [], {"games": "5"}, "games must be a whole number, not the str"),
        ("simulate", [], {"weights": [1] * 26}, "a file or a mapping"),
        ("compare", [["first", "distinct"]], {}, "give one name"),
        ("evolve", [], {"epochs": True}, "epochs must be a whole number, not the bool"),
        ("prove", [], {"memory": 0}, "memory in MB must be 1 or more"),
        ("mark", ["crane", "react", "lax"], {}, "none of standard, naive"),
    ],
)
def test_a_bad_argument_names_its_cause(name, arguments, options, cause):
    with pytest.raises(wordsage.InputError, match=cause):
        getattr(wordsage, name)(*arguments, **options)


def test_a_backtest_exports_as_a_simulation_does(tmp_path):
    (days := tmp_path / "days.csv").write_text("2024-01-01,crane\n2024-01-02,slate\n")
    result = wordsage.backtest(days, lexicon="original", strategy="first")
    wordsage.write_csv(tmp_path / "out.csv", result)
    assert (tmp_path / "out.csv").read_text().splitlines()[1] == "2024-01-01,crane,crane,1"
    assert list(result.frame.answer) == ["crane", "slate"]
    assert wordsage.chart(result).axes


def test_every_public_name_loads_and_explains_itself():
    assert [name for name in wordsage.__all__ if not getattr(wordsage, name).__doc__] == []


def test_an_opener_needs_neither_numba_nor_pandas():
    program = """
import sys, wordsage
for lexicon in "nyt original nyt2022 nyt2023 course".split():
    for mode in "normal", "hard":
        # That book names no everyday word, so one is searched for, once.
        if (lexicon, mode) != ("nyt2023", "normal"):
            wordsage.suggest(lexicon=lexicon, mode=mode)
print(sorted({"numba", "pandas", "wordfreq", "matplotlib"} & sys.modules.keys()))
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout == "[]\n", result.stderr


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in promises()), "utf-8")
