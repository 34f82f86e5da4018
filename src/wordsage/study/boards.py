"""Games on several boards."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from wordsage.engine.threads import thread_count
from wordsage.game.arguments import whole
from wordsage.game.boards import SPARE_GUESSES, Boards, checked_count
from wordsage.game.drawing import boards_html
from wordsage.game.errors import InputError, StrategyError
from wordsage.game.lexicon import Lexicon
from wordsage.game.strategy import Strategy
from wordsage.strategies.boards import BoardsPlayer
from wordsage.study.options import Options, prepare

USUAL_GAMES, MAX_GAMES = 1000, 1_000_000
_REDRAWS = 100
_GAMES_PER_BATCH = 256


@dataclass(frozen=True)
class BoardsGame:
    """A game that a strategy played until every board was solved."""

    boards: Boards
    strategy: str

    def __repr__(self) -> str:
        return f"<BoardsGame {' '.join(self.guesses)}>"

    def _repr_html_(self) -> str:
        return boards_html(self.boards.positions)

    @property
    def guesses(self) -> tuple[str, ...]:
        return self.boards.guesses

    @property
    def marks(self) -> tuple[tuple[str, ...], ...]:
        """For each guess, each board's marks: empty once that board is solved."""
        return self.boards.marks

    @property
    def turns(self) -> int:
        return len(self.guesses)

    @property
    def won(self) -> bool:
        """Whether every answer was found within the cap."""
        return self.boards.won and self.boards.turns_left >= 0


def prepare_boards(default_lexicon: str, count: int, options: Options) -> tuple[Boards, Strategy]:
    """The empty boards and the strategy that `options` describe."""
    if options.get("max_guesses") is None:
        options = {**options, "max_guesses": checked_count(count) + SPARE_GUESSES}
    position, strategy = prepare(default_lexicon, options)
    return Boards.of(position, count), strategy


def read_answers(given: str | Sequence[str], lexicon: Lexicon, count: int) -> tuple[str, ...]:
    """An accepted word for each of `count` boards, given apart or with commas between them."""
    texts = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    parts = (
        part for text in texts for part in ([text] if text in lexicon else str(text).split(","))
    )
    words = [word for word in parts if word.strip()]
    if len(words) != count:
        needs = "1 board needs 1 answer" if count == 1 else f"{count} boards need {count} answers"
        raise InputError(
            f"{needs}, not {len(words)}: give the number of boards and a word for each"
        )
    return tuple(map(lexicon.spell, words))


def play_boards(boards: Boards, player: BoardsPlayer, answers: Sequence[str]) -> BoardsGame:
    """Play on until every one of `answers` is found, past the cap if need be."""
    while not boards.won:
        boards = boards.against(player.choose(boards), answers).playable()
    return BoardsGame(boards, player.strategy.name)


def deal(boards: Boards, games: int | None, seed: int) -> list[tuple[str, ...]]:
    """The answers of each game, drawn by weight. They differ, unless the list is too short."""
    games = USUAL_GAMES if games is None else whole(games, "the number of games", 1, MAX_GAMES)
    luck, answers = random.Random(int(seed)), boards.lexicon.answers
    ladder = list(accumulate(boards.positions[0].weights.tolist()))

    def draw() -> tuple[str, ...]:
        dealt: list[str] = []
        for _ in boards.positions:
            tries = (luck.choices(answers, cum_weights=ladder)[0] for _ in range(_REDRAWS))
            fresh = next((word for word in tries if word not in dealt), None)
            dealt.append(fresh or luck.choice(answers))
        return tuple(dealt)

    return [draw() for _ in range(games)]


class Outcome(NamedTuple):
    """Where a game ended: with every board solved, or else at the strategy's `fault`."""

    answers: tuple[str, ...]
    end: Boards
    fault: StrategyError | None


def play_deals(
    empty: Boards, strategy: Strategy, deals: Sequence[tuple[str, ...]], threads: int | None
) -> Iterator[Outcome]:
    """Play each deal, and give the outcomes in order."""
    from concurrent.futures import ThreadPoolExecutor

    # The opener, at least, recurs in every game.
    choose = lru_cache(1000)(BoardsPlayer(strategy, empty.lexicon).choose)

    def play(answers: tuple[str, ...]) -> Outcome:
        boards = empty
        try:
            while not boards.won:
                boards = boards.against(choose(boards), answers)
        except StrategyError as fault:
            return Outcome(answers, boards, fault)
        return Outcome(answers, boards, None)

    yield play(deals[0])
    if not strategy.thread_safe:
        yield from map(play, deals[1:])
        return
    with ThreadPoolExecutor(thread_count(threads)) as pool:
        for first in range(1, len(deals), _GAMES_PER_BATCH):
            yield from pool.map(play, deals[first : first + _GAMES_PER_BATCH])
