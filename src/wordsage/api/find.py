"""Find words from known letters."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Unpack

from wordsage.api.flags import Argument, Flag
from wordsage.api.options import Options
from wordsage.api.start import prepare
from wordsage.companion.appraiser import best_advice, everyday_choice, leading_choice
from wordsage.companion.finder import fitting
from wordsage.errors import listing
from wordsage.game.arguments import several
from wordsage.game.position import Position
from wordsage.game.result import NOT_JSON, GameResult, Rows, Tabular, json_property
from wordsage.words.daily.nyt import last_used

DEFAULT_LEXICON = "nyt"


@dataclass(frozen=True)
class Found(GameResult, Tabular):
    """The possible answers that fit, likeliest first, and the best `guess` to tell them apart.

    `suggested` is an everyday word if one is as good. `used` has the latest day of each past
    answer. If no listed answer fits, `others` has the accepted words that do.
    """

    position: Position = field(metadata=NOT_JSON)
    strategy: str
    words: tuple[str, ...]
    guess: str | None = None
    suggested: str | None = None
    others: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Found: {listing(self.words) or 'nothing'}>"

    @json_property
    def count(self) -> int:
        return len(self.words)

    @json_property
    def chances(self) -> tuple[float, ...]:
        weights = list(map(self.position.lexicon.weight, self.words))
        total = sum(weights)
        return tuple(weight / total for weight in weights)

    @json_property
    def used(self) -> Mapping[str, datetime.date]:
        return last_used(self.position.lexicon, self.words)

    def _rows(self) -> Rows:
        days = map(self.used.get, self.words)
        return ("word", "chance", "used"), zip(self.words, self.chances, days, strict=True)


def find(
    pattern: Annotated[
        str, Argument(str, "Letters in place, with . _ or ? for a blank: s..e.", "[PATTERN]")
    ] = "",
    *,
    has: Annotated[str, Flag(str, "Letters in the word. Twice means two copies.", "LETTERS")] = "",
    without: Annotated[
        str, Flag(str, "Letters not in it, or with no further copy if they are known.", "LETTERS")
    ] = "",
    not_at: Annotated[
        Iterable[str],
        Flag(list[str], "A letter in it, and a place where it is not: r2.", "LETTER+N"),
    ] = (),
    **options: Unpack[Options],
) -> Found:
    """The words that fit what is known, with no need for the rows that showed it."""
    board, strategy = prepare(DEFAULT_LEXICON, options | {"opener": None})
    lexicon, ids = board.lexicon, fitting(board.lexicon, pattern, has, without, several(not_at))
    if not (words := lexicon.words(ids[lexicon.weights[ids] > 0])):
        return Found(board, strategy.name, (), others=lexicon.words(ids))
    # A word that fits is legal in any mode.
    guesses = lexicon.guesses if board.rules.mode == "normal" else lexicon.words(ids)
    narrowed = lexicon if len(ids) == len(lexicon.guesses) else lexicon.narrowed(words, guesses)
    advice = best_advice(board.using(narrowed), strategy)
    suggested = leading_choice(advice, everyday_choice(advice, strategy))
    return Found(board, strategy.name, words, advice.guess, suggested.guess)
