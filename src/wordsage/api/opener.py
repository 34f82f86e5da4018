"""How good an opener is, from the table of proven totals."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, Unpack

from wordsage.api.flags import Several
from wordsage.api.options import GameOptions
from wordsage.api.start import empty_board
from wordsage.errors import InputError, counted, quoted
from wordsage.game.position import Position
from wordsage.game.result import NOT_JSON, GameResult, Rows, Tabular, json_property
from wordsage.strategies.books.totals import TABLED_LEXICON, totals_for

DEFAULT_LEXICON = TABLED_LEXICON

_TABLE_NOTE = (
    "Proven for the New York Times's 2,309 answers of 2022, in normal mode, "
    "with the best play after the opener."
)
_NO_TABLE = (
    f"openers are ranked for one game only: {TABLED_LEXICON} in normal mode, with six guesses. "
    "For another, `wordsage prove --opener WORD` finds a word's exact total"
)
_NO_PAIRS = "is several words: give them apart, or to `wordsage prove --opener` as a fixed opening"
# "Every 2 games" would stand for anything from 0.4 to 0.67 of a guess.
_FEWEST_GAMES = 3


class RankedOpener(NamedTuple):
    """An opener with the best play after it. `tied` other words share its `rank`.

    `cost` is its `mean` less the best opener's, in guesses a game. `verdict` says it in words.
    """

    guess: str
    rank: int
    tied: int
    total: int
    mean: float
    cost: float
    verdict: str


@dataclass(frozen=True)
class OpenerRanks(GameResult, Tabular):
    """The `openers` asked about and the `best`, among the `ranked` words that the game accepts.

    `note` is a sentence on the game that the figures are for.
    """

    strategy = "best"

    position: Position = field(metadata=NOT_JSON)
    best: RankedOpener
    openers: tuple[RankedOpener, ...]
    proven: bool = True
    note: str = _TABLE_NOTE

    def __repr__(self) -> str:
        ranks = ", ".join(f"{each.guess} {each.rank:,}" for each in self.openers)
        return f"<OpenerRanks among {self.ranked:,} on {self.lexicon}: {ranks}>"

    @json_property
    def answers(self) -> int:
        return self.position.remaining

    @json_property
    def ranked(self) -> int:
        return len(self.position.lexicon.guesses)

    def _rows(self) -> Rows:
        return RankedOpener._fields, self.openers


def opener(
    *words: Annotated[str, Several(list[str], "A first guess to look up.", "WORD...")],
    **options: Unpack[GameOptions],
) -> OpenerRanks:
    """The exact rank and cost of each word as an opener, with no search.

    The table is for `nyt2022` in normal mode. Options that describe another game are refused.
    """
    board = empty_board(DEFAULT_LEXICON, options)
    if not words:
        raise InputError("name an opener to look up")
    if (totals := totals_for(board)) is None:
        raise InputError(_NO_TABLE)
    lexicon, answers, ordered = board.lexicon, board.remaining, sorted(totals)
    best = lexicon.guesses[totals.index(ordered[0])]

    def ranked(word: str) -> RankedOpener:
        if isinstance(word, str) and "," in word.strip(","):
            raise InputError(f"{quoted(word)} {_NO_PAIRS}")
        word, total = lexicon.spell(word), totals[lexicon.id(word)]
        rank, extra = bisect_left(ordered, total) + 1, total - ordered[0]
        tied = bisect_right(ordered, total) - rank
        level = f", level with {counted(tied, 'other')}" if tied else ""
        place = _ordinal(rank) if extra else "the best"
        verdict = f"{word.upper()} is {place} of {len(totals):,} openers{level}."
        if extra:
            verdict += f" It costs {_price(extra, answers)} against the best, {best.upper()}."
        return RankedOpener(word, rank, tied, total, total / answers, extra / answers, verdict)

    return OpenerRanks(board, ranked(best), tuple(dict.fromkeys(map(ranked, words))))


def _ordinal(rank: int) -> str:
    ending = None if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10)
    return f"{rank:,}{ending or 'th'}"


def _price(extra: int, answers: int) -> str:
    """`extra` guesses in a game for each of the `answers`, as whole numbers."""
    if (games := round(answers / extra)) >= _FEWEST_GAMES:
        return f"one extra guess every {games:,} games"
    return f"{round(10 * extra / answers)} extra guesses every 10 games"
