"""The data of a site: constants, words, weights, past answers and books, and their licences."""

import datetime
import gzip
from collections.abc import Iterator, Mapping
from dataclasses import astuple, replace
from functools import cache
from typing import Any, get_args

import msgspec
import numpy as np

from wordsage.api.options import USUAL_TOP
from wordsage.api.suggest import suggest
from wordsage.game.advice import Choice
from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position
from wordsage.game.result import Json
from wordsage.game.rules import Mode, Rules
from wordsage.game.spelling import Spelling
from wordsage.game.tree import Tree
from wordsage.standalone.constants import as_json, constants_module
from wordsage.strategies.boards import PLAYOUTS
from wordsage.strategies.books import book_for
from wordsage.strategies.books.totals import totals_for
from wordsage.strategies.outlooks import shuffled
from wordsage.web.licences import LICENCES_FILE, licences
from wordsage.web.routes import MAX_BOARDS, OWN_WORDS, Api
from wordsage.words.builtin import shipped_words
from wordsage.words.daily.calendar import FIRST_DAY, LAST_DAY, as_date, puzzle_date
from wordsage.words.daily.history import History, known_before, usable_history
from wordsage.words.daily.nyt import nyt_without_history, weighted_lexicon
from wordsage.words.everyday import familiar_words, offensive_words

File = tuple[str, bytes]

DAYS_BACK, DAYS_AHEAD = 30, 14
# Before those days, one in this many has weights, so that an old game is reviewed fairly.
_OLD_DAYS_APART = 60
# A move loads one part of a book, of about this many answers.
_ANSWERS_A_PART = 1000
# Dordle, Quordle and Octordle.
_USUAL_BOARDS = 2, 4, 8
# Past this code point, no letter has an accent to fold or a final form.
_LAST_RESPELLED = 0x2300


def site_data(api: Api, options: Mapping[str, Any]) -> Iterator[File]:
    """The path and the contents of each file, for a site that answers as `api` does."""
    setup, start = api.setup(), api.start({})
    # Whatever the builder has recorded, a visitor must not find today's answer here.
    own = usable_history().before(as_date(None))
    known, days = known_before(as_date(None), own), _days(as_date(options.get("date")))
    site = {
        "setup": setup | {"history_until": known.last_date},
        "options": api.rules | ({"date": as_date(options["date"])} if "date" in options else {}),
        "wordsName": start.lexicon.name,
        "opener": api.adviser.opener,
        "days": days,
    }
    yield LICENCES_FILE, licences()
    yield "data/constants.js", constants_module(site)
    yield _file("everyday", shipped_words("everyday"))
    yield _file("history", _history(known))
    yield _file("shuffles", [shuffled(PLAYOUTS, board).tolist() for board in range(MAX_BOARDS)])
    yield from _daily_files([weighted_lexicon(day, own.before(day)) for day in days], start.rules)
    for name in set(setup["lexicons"]) - {"nyt"}:
        lexicon = api.start({"lexicon": name}).lexicon
        books, parts = _books(lexicon, start.rules)
        searched = _searched(api, start) if name == OWN_WORDS else {}
        weighed = {"weights": lexicon.weights.tolist(), "books": books, "searched": searched}
        tables, files = _tables(lexicon, start.rules)
        traits = {"day": lexicon.day, "tables": tables}
        yield from files
        yield _file(f"lexicons/{name}", _words(lexicon) | weighed | traits)
        yield from parts


def _file(name: str, value: object) -> File:
    return f"data/{name}.json.gz", gzip.compress(as_json(value).encode(), mtime=0)


def _days(today: datetime.date) -> list[datetime.date]:
    number = (today - FIRST_DAY).days
    first = max(number - DAYS_BACK, 0)
    numbers = [*range(0, first, _OLD_DAYS_APART), *range(first, number + DAYS_AHEAD + 1)]
    return [day for day in map(puzzle_date, numbers) if day <= LAST_DAY]


def _history(known: History) -> Json:
    """Days are puzzle numbers. An undated word comes with whether the game accepts it."""
    accepted = set(shipped_words("nyt-guesses"))
    return {
        "played": [((day - FIRST_DAY).days, word) for day, word in known.played()],
        "undated": [
            ((day - FIRST_DAY).days, word, word in accepted) for word, day in known.undated.items()
        ],
    }


def _daily_files(days: list[Lexicon], rules: Rules) -> Iterator[File]:
    """Words that weigh the same on every day are of one kind, and a day weighs only the kinds."""
    lexicons = [nyt_without_history(), *days]
    weights = np.array([lexicon.weights for lexicon in lexicons])
    by_day, kinds = np.unique(weights, axis=1, return_inverse=True)
    plain, *weighed = (
        {"weights": by_kind, "books": _books(lexicon, rules)[0]}
        for lexicon, by_kind in zip(lexicons, by_day.tolist(), strict=True)
    )
    tables, files = _tables(lexicons[0], rules)
    yield from files
    shared = {
        "kinds": kinds.ravel().tolist(),
        "withoutHistory": plain | {"tables": tables} | _first_guesses(),
    }
    yield _file("lexicons/nyt", _words(lexicons[0]) | shared)
    yield from (_file(f"days/{d.day}", each) for d, each in zip(days, weighed, strict=True))


@cache
def _first_guesses() -> Json:
    """The advice on empty boards, which would keep a phone waiting for many seconds.

    The keys are those of `adviseBoards` in solver/strategies/boards.js.
    """
    found = {}
    for count in _USUAL_BOARDS:
        advice = suggest(boards=count)
        asked = " ".join(map(str, (count, *astuple(advice.boards.rules), USUAL_TOP)))
        found[asked] = {key: getattr(advice, key) for key in ("alternatives", "everyday", "proven")}
    return {"firstGuesses": found}


def _tables(lexicon: Lexicon, rules: Rules) -> tuple[dict[str, str], list[File]]:
    """The name of each mode's table of openers, and their files."""
    boards = {mode: Position(lexicon, replace(rules, mode=mode)) for mode in get_args(Mode)}
    tables = {mode: table for mode, board in boards.items() if (table := totals_for(board))}
    names = {mode: f"totals/{lexicon.name}-{mode}" for mode in tables}
    return names, [_file(names[mode], msgspec.to_builtins(tables[mode])) for mode in tables]


def _words(lexicon: Lexicon) -> Json:
    """`accented` is the spelling that treats accents the other way, if there are any."""
    plain = "".join(lexicon.guesses).isascii()
    return {
        "name": lexicon.name,
        "label": lexicon.label,
        "guesses": " ".join(lexicon.guesses),
        "unadvised": [i for i, word in enumerate(lexicon.guesses) if word in lexicon.unadvised],
        "offensive": sorted(offensive_words(lexicon).intersection(lexicon.guesses)),
        "spelling": _spelling(spelling := lexicon.spelling),
        "accented": None
        if plain
        else _spelling(replace(spelling, fold_accents=not spelling.fold_accents)),
        "lossPenalty": lexicon.loss_penalty,
    }


def _spelling(spelling: Spelling) -> Json:
    letters = map(chr, range(_LAST_RESPELLED))
    return {
        "tiles": spelling.tiles,
        "foldAccents": spelling.fold_accents,
        "dotlessI": spelling.has_dotless_i,
        "shownAs": {c: shown for c in "şţ" if (shown := spelling.normalise(c)) != c},
        "markedAs": {
            c: key for c in letters if spelling.normalise(c) == c and (key := spelling.key(c)) != c
        },
    }


def _books(lexicon: Lexicon, rules: Rules) -> tuple[Json, list[File]]:
    """The root of each mode's book, whose branches are the names of the parts that hold them."""
    roots, parts = {}, dict[str, Json]()
    for mode in get_args(Mode):
        if book := book_for(Position(lexicon, replace(rules, mode=mode))):
            roots[mode], answers = _tree(replace(book, branches={})), 0
            for marks, branch in book.branches.items():
                name = f"books/{lexicon.name}-{mode}-{answers // _ANSWERS_A_PART}"
                parts.setdefault(name, {})[marks] = _tree(branch)
                roots[mode].setdefault("branches", {})[marks] = name
                answers += sum(1 for _ in branch.games())
    return roots, [_file(name, branches) for name, branches in parts.items()]


def _tree(tree: Tree) -> Json:
    branches = {marks: _tree(branch) for marks, branch in tree.branches.items()}
    return {key: value for key, value in (vars(tree) | {"branches": branches}).items() if value}


def _searched(api: Api, start: Position) -> dict[str, Json]:
    """The searches of an empty board that has no book, which would keep a phone waiting longest.

    The keys are those of `search` in solver/strategies/search.js.
    """
    if book_for(start):
        return {}

    def found(choices: tuple[Choice | None, ...], proven: bool = False) -> Json:
        return {"alternatives": list(filter(None, choices)), "proven": proven}

    rules = f"{start.rules.mode} {start.rules.max_guesses}"
    advice = {top: api.best.advise(start, top) for top in (1, 5)}
    searched = {f"{rules} top {top}": found(a.alternatives, a.proven) for top, a in advice.items()}
    familiar = familiar_words(start.lexicon)
    if advice[1].guess not in familiar:
        searched[f"{rules} familiar"] = found((api.best.best_among(start, familiar),))
    return searched
