"""Games on several boards."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsage.game.boards import SPARE_GUESSES, Boards, checked_count
from wordsage.game.drawing import boards_html
from wordsage.game.errors import InputError
from wordsage.game.lexicon import Lexicon
from wordsage.game.strategy import Strategy
from wordsage.strategies.boards import BoardsPlayer
from wordsage.study.options import Options, prepare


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
    texts = [given] if isinstance(given, str) else given
    parts = (part for text in texts for part in ([text] if text in lexicon else text.split(",")))
    words = [word for word in parts if word.strip()]
    if len(words) != count:
        needs = "1 board needs 1 answer" if count == 1 else f"{count} boards need {count} answers"
        raise InputError(f"{needs}, not {len(words)}")
    return tuple(map(lexicon.spell, words))


def play_boards(boards: Boards, player: BoardsPlayer, answers: Sequence[str]) -> BoardsGame:
    """Play on until every one of `answers` is found, past the cap if need be."""
    while not boards.won:
        boards = boards.against(player.choose(boards), answers).playable()
    return BoardsGame(boards, player.strategy.name)
