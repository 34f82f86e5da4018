"""A game in which a person guesses, at the terminal or on the page."""

import datetime
import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Unpack

from wordsage.api.coach import Coach
from wordsage.api.flags import Argument, Flag
from wordsage.api.options import Adversary, AnyWord, BoardCount, Options
from wordsage.api.variants import Answers, set_up
from wordsage.game.arguments import several
from wordsage.game.match import Match
from wordsage.game.share import boards_share_text
from wordsage.words.daily.calendar import as_date
from wordsage.words.daily.nyt import is_daily

DEFAULT_LEXICON = "nyt"

_SEEDS = 10**6


@dataclass(frozen=True)
class Practice:
    """A match, and the options with which the same secrets are `dealt` again."""

    match: Match
    coach: Coach
    dealt: Mapping[str, Any]

    @property
    def share(self) -> str:
        return boards_share_text(self.match.boards)

    def again(self) -> "Practice":
        """A new game, with other secrets."""
        return _deal(self.coach, self.match.any_word, self.dealt.get("date"), None, ())


def play(
    *played: Annotated[str, Argument(list[str], "Guesses already made.", "[GUESS]...")],
    secret: Annotated[
        Answers, Flag(list[str], "The answer, or one a board. Default: drawn at random.", "WORD")
    ] = (),
    any_word: AnyWord = False,
    boards: BoardCount = None,
    adversary: Adversary = False,
    **options: Unpack[Options],
) -> Practice:
    """The game after the guesses `played`."""
    variant, _ = set_up(DEFAULT_LEXICON, options, boards, adversary)
    lexicon = variant.start.lexicon
    if any_word:
        unlisted = ",".join(several(secret)).replace(",", " ").split()
        variant = replace(variant, start=variant.start.using(lexicon.accepting(unlisted)))
    # The day sets the weights, and so the word that a seed draws.
    named = options.get("date") if is_daily(lexicon) else None
    date = as_date(named) if named else lexicon.day
    practice = _deal(Coach(variant), any_word, date, options.get("seed"), secret)
    return replace(practice, match=practice.match.after(played))


def _deal(
    coach: Coach, any_word: bool, date: datetime.date | None, seed: int | None, secret: Answers
) -> Practice:
    variant, seed = coach.variant, random.randrange(_SEEDS) if seed is None else seed
    drawn = () if secret else variant.draw(seed, date)
    match = Match(variant.start, variant.opponent(secret or drawn), any_word)
    # A seed resumes the game without spelling out its answer.
    dealt = {"seed": seed, "secret": None} if drawn else {"secret": secret and match.answers}
    return Practice(match, coach, {"date": date, **dealt})
