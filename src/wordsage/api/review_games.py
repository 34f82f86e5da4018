"""Review a file of games, which is `review(games=...)`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wordsage.api.options import split_options
from wordsage.api.start import empty_board
from wordsage.companion.days import day_of, loss_note, missed_answer
from wordsage.companion.reviewer import review_moves
from wordsage.companion.tally import Reviews
from wordsage.companion.transcripts import replay
from wordsage.engine.threads import parallel_map
from wordsage.errors import FileError, InputError, UnknownWordError, WordsageError, quoted
from wordsage.files.atomic import PathLike
from wordsage.files.spool import Entry, Spool
from wordsage.files.text import file_name
from wordsage.files.transcripts import read_games
from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position
from wordsage.game.progress import Progress, tracked
from wordsage.game.result import Json
from wordsage.game.strategy import Strategy
from wordsage.strategies.names import make_strategy
from wordsage.words.daily.calendar import as_date
from wordsage.words.daily.nyt import is_daily


def review_games(
    path: PathLike,
    any_word: bool,
    with_history: bool,
    progress: Progress | None,
    options: Mapping[str, Any],
) -> Reviews:
    if not (games := Spool(read_games(path))):
        raise FileError(f"{file_name(path)} holds no games")
    game, player = split_options(options)
    grader = _Grader(game, player, any_word, with_history)
    threads = player["threads"] if grader.strategy.thread_safe else 1
    return Reviews(Spool(tracked(parallel_map(grader.grade, games, threads), len(games), progress)))


class _Grader:
    """Games share one strategy, and so whatever it remembers of the positions that recur."""

    def __init__(
        self, game: Mapping[str, Any], player: Mapping[str, Any], any_word: bool, with_history: bool
    ) -> None:
        self._options, self._any_word = game, any_word
        self._board = empty_board("nyt", game, with_history)
        self._daily = is_daily(self._board.lexicon) and not isinstance(game.get("lexicon"), Lexicon)
        self.strategy: Strategy = make_strategy(self._board.lexicon, **player)

    def grade(self, game: Entry) -> Json:
        try:
            if "error" in game:
                raise InputError(game.error)
            return self._review(game)
        except WordsageError as error:
            return {"error": f"row {game.row}: {error}", "row": game.row, "id": game.id}

    def _review(self, game: Entry) -> Json:
        board, note = self._board, None
        day, answer = as_date(game.date) if game.date else None, game.answer or game.guesses[-1]
        if self._daily:
            chosen = day is not None or "date" in self._options
            day, words = day or as_date(self._options.get("date")), [*map(str.lower, game.guesses)]
            may_be_lost = chosen and not game.answer and len(words) >= board.rules.max_guesses
            if may_be_lost and (missed := missed_answer(words, day, chosen)):
                answer, note = missed, loss_note(missed, words[-1], day)
            else:
                day, note = day_of(answer.lower(), day, chosen)
            if board.lexicon.day not in (None, day):
                board = empty_board("nyt", {**self._options, "date": day})
        if game.mode:
            board = Position(board.lexicon, replace(board.rules, mode=game.mode))
        board = self._admitting(board, [answer, *game.guesses]) if self._any_word else board
        if answer not in board.lexicon:
            cure = "" if game.answer else ": give the game's answer"
            raise UnknownWordError(f"the answer {quoted(answer)} is not an accepted word{cure}")
        answer = board.lexicon.spell(answer)
        review = review_moves(
            replay(board, game.guesses, answer), self.strategy, answer, day if self._daily else None
        )
        notes = (*review.notes, *filter(None, [note]))
        return replace(review, id=game.id, date=day, notes=notes).to_dict()

    @staticmethod
    def _admitting(board: Position, words: list[str]) -> Position:
        lexicon = board.lexicon
        whole = [w for w in words if w.isalnum() and lexicon.spelling.size(w) == lexicon.length]
        return board.using(lexicon.accepting(whole))
