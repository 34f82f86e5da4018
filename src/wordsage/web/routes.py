"""What each route answers. These run on worker threads, and know nothing of HTTP."""

import base64
from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, TypedDict, Unpack

from wordsage import Advice, Lexicon, Position
from wordsage.api import explore, find, history, opener, play, read, review, stats, suggest
from wordsage.api.flags import Flag, flag_of
from wordsage.api.options import (
    USUAL_TOP,
    AnyWord,
    GameOptions,
    NoSpoilers,
    Options,
    WithHistory,
    split_options,
)
from wordsage.api.play import Practice
from wordsage.api.start import empty_board, prepare
from wordsage.api.variants import set_up
from wordsage.companion.tally import HABITS
from wordsage.errors import InputError, quoted
from wordsage.game.result import Json
from wordsage.game.shared import SHARED
from wordsage.web.queries import MAX_ROWS, RowsParameter, Word, WordsParameter, check_count
from wordsage.words.builtin import ENGLISH_LEXICONS

MAX_TOP, MAX_BOARDS = 20, 8
ROWS_PAST_THE_CAP: int = SHARED["ROWS_PAST_THE_CAP"]
OWN_WORDS: str = SHARED["OWN_WORDS"]

BoardsParameter = Annotated[
    int | None, Flag(int, "Boards that share each guess.", bounds=(1, MAX_BOARDS))
]

_SOURCES_OF_WORDS = {"lexicon", "answers", "guesses", "language", "length", "fold_accents", "tiles"}


class Chosen(TypedDict, total=False):
    """What the page lets a person choose, and so every route takes."""

    lexicon: Word
    mode: Annotated[str, flag_of(GameOptions.__annotations__["mode"])]
    date: Word


class Api:
    """The routes that `make_app` lists, for the options that the server was started with."""

    def __init__(self, options: Options) -> None:
        game, player = split_options(options)
        # Files are named on the command line, and read once, here.
        self._board, self.best = prepare("nyt", options | {"opener": None})
        if not self._board.rules.by_letter:
            raise InputError("the page colours letters, so count marking is for the terminal")
        self.rules = {key: value for key, value in game.items() if key not in _SOURCES_OF_WORDS}
        self.threads: int = player["threads"]
        named = game.get("lexicon", "nyt")
        builtin = named in ENGLISH_LEXICONS and game.keys() & _SOURCES_OF_WORDS <= {"lexicon"}
        self._default = named if builtin else OWN_WORDS
        self._names = ENGLISH_LEXICONS if builtin else (OWN_WORDS, *ENGLISH_LEXICONS)
        # The person's own opener is for advice. Reviews and the tree stand by the best one.
        mine = {
            "lexicon": self._board.lexicon,
            "strategy": self.best,
            "opener": player.get("opener"),
        }
        self.adviser = prepare("nyt", mine)[1]

    def warm_up(self) -> None:
        self.best.warm_up(self._board.lexicon.length)

    def setup(self, **chosen: Unpack[Chosen]) -> Json:
        board = self.start(chosen)
        return self._context(board) | {
            "lexicon": chosen.get("lexicon", self._default),
            "lexicons": list(self._names),
            "start": f"{self._board.lexicon.name} {self._board.rules.mode}",
            "length": board.lexicon.length,
            "alphabet": board.lexicon.alphabet,
            "max_rows": MAX_ROWS,
            "max_boards": MAX_BOARDS,
            "tiles": board.lexicon.spelling.tiles,
            "date": board.lexicon.day and str(board.lexicon.day),
            "habits": HABITS,
            "history_until": str(history.known_until()),
        }

    def suggest(
        self,
        clue: RowsParameter = (),
        top: Annotated[int, Flag(int, "Guesses to rank.", bounds=(1, MAX_TOP))] = USUAL_TOP,
        exclude: WordsParameter = (),
        accept: WordsParameter = (),
        rate: Word = "",
        no_spoilers: NoSpoilers = False,
        boards: BoardsParameter = None,
        **chosen: Unpack[Chosen],
    ) -> Json:
        board = self.start(chosen, exclude, accept, boards)
        asked: Json = {"top": top, "rate": rate or None, "no_spoilers": no_spoilers}
        advice = suggest.suggest(board, *clue, boards=boards, strategy=self.adviser, **asked)
        chances = {"chances": _short(advice.chances)} if isinstance(advice, Advice) else {}
        return advice.to_dict() | chances

    def find(
        self,
        pattern: Word = "",
        has: Word = "",
        without: Word = "",
        not_at: WordsParameter = (),
        **chosen: Unpack[Chosen],
    ) -> Json:
        options: Json = self._options(chosen) | {"strategy": self.best}
        found = find.find(pattern, has=has, without=without, not_at=not_at, **options)
        return found.to_dict() | {"chances": _short(found.chances)}

    def check(self, word: Word, **chosen: Unpack[Chosen]) -> Json:
        return history.check_history(word, self._options(chosen).get("date")).to_dict()

    def opener(
        self, word: WordsParameter = (), with_history: WithHistory = False, **chosen: Unpack[Chosen]
    ) -> Json:
        board = empty_board("nyt", self._options(chosen), with_history)
        return opener.rank_openers(board, tuple(word), self.best).to_dict()

    def read(self, body: bytes, **chosen: Unpack[Chosen]) -> Json:
        return read.read(body, **self._options(chosen)).to_dict()

    def stats(self) -> Json:
        return stats.stats().to_dict()

    def games(
        self,
        body: bytes,
        any_word: AnyWord = False,
        with_history: WithHistory = False,
        **chosen: Unpack[Chosen],
    ) -> Json:
        options = self._judging(chosen, any_word, with_history)
        with TemporaryDirectory() as folder:
            (path := Path(folder, "games")).write_bytes(body)
            return review.review(games=path, threads=self.threads, **options).to_dict()

    def split(
        self,
        guess: Word,
        clue: RowsParameter = (),
        exclude: WordsParameter = (),
        accept: WordsParameter = (),
        **chosen: Unpack[Chosen],
    ) -> Json:
        return explore.split(guess, self.start(chosen, exclude, accept), *clue).to_dict()

    def explore(self, clue: RowsParameter = (), **chosen: Unpack[Chosen]) -> Json:
        return explore.explore(self.start(chosen), *clue, strategy=self.best).to_dict()

    def review(
        self,
        guess: RowsParameter = (),
        answer: Word = "",
        share: Word = "",
        any_word: AnyWord = False,
        with_history: WithHistory = False,
        practice: Annotated[bool, Flag(bool, "The game was no day's game.")] = False,
        **chosen: Unpack[Chosen],
    ) -> Json:
        check_count("guess", guess, self._board.rules.max_guesses + ROWS_PAST_THE_CAP, "rows")
        options = self._judging(chosen, any_word, with_history)
        if practice:
            # Given the words themselves and not their name, a review looks for no day.
            options["lexicon"] = empty_board("nyt", self._options(chosen), with_history).lexicon
        return review.review(
            *guess, answer=answer or None, share=share or None, **options
        ).to_dict()

    def deal(self, boards: BoardsParameter = None, **chosen: Unpack[Chosen]) -> Json:
        """A game's name spells its answers, hidden from a glance, so the server keeps no game."""
        match = play.play(boards=boards, **self._options(chosen)).match
        name = base64.b32encode(",".join(match.answers).encode()).decode().rstrip("=").lower()
        return self._context(match.boards.positions[0]) | {"game": name}

    def play(self, game: Word, guess: RowsParameter = (), **chosen: Unpack[Chosen]) -> Json:
        practice = self._practice(game, guess, chosen)
        match, over = practice.match, practice.match.over
        ending = {
            "answer": ",".join(match.answers) if over else None,
            "share": practice.share if over else None,
        }
        return practice.coach.variant.game(match.boards).to_dict() | {"over": over, **ending}

    def hints(self, game: Word, guess: RowsParameter = (), **chosen: Unpack[Chosen]) -> Json:
        practice = self._practice(game, guess, chosen)
        boards = practice.match.boards
        steps = [hint.to_dict() for hint in practice.coach.hints(boards, practice.match.answers)]
        return self._context(boards.positions[0]) | {"hints": steps}

    def _options(self, chosen: Chosen) -> dict[str, Any]:
        if (name := chosen.get("lexicon", self._default)) not in self._names:
            raise InputError(f"the lexicon {quoted(name)} is none of {', '.join(self._names)}")
        lexicon = self._board.lexicon if name == OWN_WORDS else name
        return {**self.rules, **chosen, "lexicon": lexicon}

    def _judging(self, chosen: Chosen, any_word: bool, with_history: bool) -> dict[str, Any]:
        judge = {"strategy": self.best, "any_word": any_word, "with_history": with_history}
        return self._options(chosen) | judge

    def start(
        self,
        chosen: Chosen,
        exclude: WordsParameter = (),
        accept: WordsParameter = (),
        boards: int | None = None,
    ) -> Position:
        board = set_up("nyt", self._options(chosen), boards)[0].start.positions[0]
        return board.using(_amended(board.lexicon, exclude, accept)) if exclude or accept else board

    def _practice(self, game: str, guesses: RowsParameter, chosen: Chosen) -> Practice:
        lexicon = self.start(chosen).lexicon
        try:
            text = base64.b32decode(game.upper() + "=" * (-len(game) % 8)).decode()
            answers = list(map(lexicon.spell, [text] if text in lexicon else text.split(",")))
        except ValueError:
            raise InputError(f"{quoted(game)} is not a game in {lexicon.label}") from None
        check_count("game", answers, MAX_BOARDS, "boards")
        options: Json = self._options(chosen) | {"strategy": self.adviser}
        boards = len(answers) if answers[1:] else None
        return play.play(*guesses, secret=answers, boards=boards, **options)

    def _context(self, board: Position) -> Json:
        return {
            "lexicon": board.lexicon.name,
            "rules": asdict(board.rules),
            "strategy": self.best.name,
        }


def _short(chances: Sequence[float]) -> list[float]:
    return [float(f"{each:.4g}") for each in chances]


@lru_cache(8)
def _amended(lexicon: Lexicon, refused: tuple[str, ...], accepted: tuple[str, ...]) -> Lexicon:
    """The page keeps its words when the lexicon changes, so an unlisted refusal is no fault."""
    return lexicon.without(word for word in refused if word in lexicon).accepting(accepted)
