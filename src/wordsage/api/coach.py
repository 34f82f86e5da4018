"""A strategy at a person's side: advice, hints, warnings and the review."""

import datetime
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial

from wordsage.api.variants import Variant
from wordsage.companion.hints import FamilyWarning, Hint, family_warning, hints
from wordsage.companion.record import as_saved, keep
from wordsage.companion.review import Review
from wordsage.companion.reviewer import review_position
from wordsage.files.saved_games import saved_games
from wordsage.files.spool import JsonObject
from wordsage.game.advice import AnyAdvice
from wordsage.game.boards import Boards
from wordsage.game.progress import Progress
from wordsage.words.daily.nyt import without_history


class Coach:
    """Remembers its advice, so that an undo is instant, and how many hints it has given.

    `day` is that of a daily game.
    """

    def __init__(self, variant: Variant, top: int = 1, day: datetime.date | None = None) -> None:
        self.variant, self.day = variant, day
        self.advise = lru_cache(None)(partial(variant.advise, top=top))
        self._hints_given = Counter[Boards]()

    def hints(self, boards: Boards, answers: Sequence[str] = ()) -> tuple[Hint, ...]:
        """`answers` are those of a practice game. An opponent that dodges has none yet."""
        return hints(self.advise(boards), answers if self.variant.has_secrets else ())

    def hint(self, boards: Boards, answers: Sequence[str] = ()) -> Hint:
        """The next step of help. The last step repeats."""
        steps = self.hints(boards, answers)
        self._hints_given[boards] += 1
        return steps[min(self._hints_given[boards], len(steps)) - 1]

    def rate(self, boards: Boards, guess: str) -> AnyAdvice:
        return self.variant.rate(self.advise(boards), guess)

    def warning(self, boards: Boards, guess: str) -> FamilyWarning | None:
        if not self.variant.is_classic:
            return None
        return family_warning(boards.positions[0], guess, self.variant.strategy)

    def review(
        self, boards: Boards, answer: str | None, advised: bool, progress: Progress | None = None
    ) -> Review:
        """Advice knows the past answers, so a game that was `advised` is judged with them."""
        (position,), judge = boards.positions, self.variant.judge
        if not advised:
            position = position.using(without_history(position.lexicon))
        return review_position(position, judge, answer=answer, day=self.day, progress=progress)


class Keeper:
    """Keeps a game in the person's record as it ends, and mends the entry if the game is mended."""

    def __init__(self) -> None:
        self._kept: JsonObject | None = None

    def has_other_game_of(self, day: datetime.date) -> bool:
        others = [game for game in saved_games() if (game.date, game.lexicon) == (str(day), "nyt")]
        return bool(others) and not self._kept

    def keep(self, review: Review) -> None:
        game = as_saved(review.to_dict())
        keep([game], instead_of=self._kept)
        self._kept = game
