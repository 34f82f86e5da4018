"""What each route answers. These run on worker threads, and know nothing of HTTP."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache

from wordsage.game.advice import Advice, Choice
from wordsage.game.position import Position
from wordsage.game.repairs import playable
from wordsage.game.sharing import share_text
from wordsage.game.strategy import Strategy
from wordsage.reports.advice import Json, advice_json, context_json, game_json
from wordsage.reports.exploring import node_json, split_json
from wordsage.reports.reviews import review_json
from wordsage.strategies.best import Best
from wordsage.study import exploring
from wordsage.study.advising import advise
from wordsage.study.daily import hints, reviewing
from wordsage.study.options import Options, split_options
from wordsage.study.solving import Game
from wordsage.web import practice
from wordsage.web.queries import MAX_ROWS, Boards, Query

_REMEMBERED = 1024


class _Remembering(Strategy):
    """`best`, with its latest answers kept: Back, reload and a review ask the same again.

    A position keeps its lexicon alive, so one with a lexicon of its own is asked `afresh`.
    """

    name = Best.name

    def __init__(self, threads: int | None, opener: str | None = None) -> None:
        self.afresh = Best(threads=threads)
        self.afresh.opener = opener
        self._advise = lru_cache(_REMEMBERED)(self.afresh.advise)
        self._assess = lru_cache(_REMEMBERED)(self.afresh.assess)

    def rank(self, position: Position) -> Iterable[str]:
        return self.afresh.rank(position)

    def choose(self, position: Position) -> str:
        return self.afresh.choose(position)

    def advise(self, position: Position, top: int = 5) -> Advice:
        return self._advise(position, top)

    def assess(self, position: Position, guess: str) -> Choice:
        return self._assess(position, guess)


class Api:
    """The routes, each under its own name, for the options that the server was started with."""

    def __init__(self, options: Options) -> None:
        game, playing = split_options(options)
        self.boards = Boards(game)
        self.threads = playing.get("threads")
        self._best = self._adviser = _Remembering(self.threads)
        # The person's own opener is for advice. Reviews and the tree stand by the best one.
        if opener := playing.get("opener"):
            self._adviser = _Remembering(self.threads, self.boards.start().lexicon.spell(opener))

    def setup(self, query: Query) -> Json:
        board = query.board()
        return {
            **context_json(board, Best.name),
            "lexicon": query.get("lexicon") or self.boards.default,
            "lexicons": list(self.boards.names),
            "length": board.lexicon.length,
            "alphabet": board.lexicon.alphabet,
            "max_rows": MAX_ROWS,
        }

    def suggest(self, query: Query) -> Json:
        adviser = self._adviser.afresh if query.amends_words else self._adviser
        advice = advise(query.position(), adviser, query.top())
        chances = [float(f"{chance:.4g}") for chance in exploring.chances(advice.position)]
        return advice_json(advice) | {"chances": chances, "solved": advice.position.won}

    def split(self, query: Query) -> Json:
        return split_json(playable(query.position()), query.require("guess"), Best.name)

    def explore(self, query: Query) -> Json:
        node = exploring.explore(query.position(), self._best)
        return node_json(node) | {"solved": node.advice.position.won}

    def review(self, query: Query) -> Json:
        share, any_word = query.get("share") or None, query.flag("any_word")
        review = reviewing.review(
            *query.reviewed_rows(),
            answer=query.get("answer") or None,
            share=share,
            any_word=any_word,
            # A share names its own day, and so its own lexicon.
            strategy=self._best.afresh if share or any_word else self._best,
            **query.options(),
        )
        return review_json(review)

    def deal(self, query: Query) -> Json:
        board = query.board()
        return context_json(board, Best.name) | {"game": practice.new_game(board.lexicon)}

    def play(self, query: Query) -> Json:
        position, answer = practice.replay(query)
        over = practice.is_over(position)
        return {
            **game_json(Game(position, Best.name)),
            "over": over,
            "answer": answer if over else None,
            "share": share_text(position) if over else None,
        }

    def hints(self, query: Query) -> Json:
        position, _ = practice.replay(query)
        steps = hints.hints(advise(position, self._adviser, 1))
        return context_json(position, Best.name) | {"hints": [asdict(hint) for hint in steps]}
