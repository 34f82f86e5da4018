"""A strategy at the person's side: advice, hints, warnings and the review."""

from collections import Counter
from contextlib import AbstractContextManager

from rich.console import Console

from wordsage.cli.terminal.console import progress
from wordsage.cli.terminal.reviews import show_review
from wordsage.cli.terminal.waiting import WarmUp, spinner
from wordsage.game.advice import Advice
from wordsage.game.position import Position
from wordsage.game.strategy import Strategy
from wordsage.study.advising import advise
from wordsage.study.hints import FamilyWarning, Hint, family_warning, hints
from wordsage.study.reviewing import review_position


class Coach:
    """Remembers its advice, so that an undo is instant, and how many hints it has given."""

    def __init__(self, console: Console, strategy: Strategy, top: int = 1) -> None:
        self.strategy = strategy
        self.warm_up = WarmUp()
        self._console = console
        self._top = top
        self._advice: dict[Position, Advice] = {}
        self._hints_given = Counter[Position]()

    def advise(self, position: Position) -> Advice:
        if position not in self._advice:
            with self._thinking():
                self._advice[position] = advise(position, self.strategy, self._top)
        return self._advice[position]

    def hint(self, position: Position) -> Hint:
        """The next step of help. The last step repeats."""
        steps = hints(self.advise(position))
        self._hints_given[position] += 1
        return steps[min(self._hints_given[position], len(steps)) - 1]

    def warning(self, position: Position, guess: str) -> FamilyWarning | None:
        with self._thinking():
            return family_warning(position, guess, self.strategy)

    def review(self, position: Position, answer: str | None) -> None:
        with progress("Reviewing") as update:
            review = review_position(position, self.strategy, answer=answer, progress=update)
        self._console.print()
        show_review(self._console, review)

    def _thinking(self) -> AbstractContextManager[None]:
        doing = "Getting the solver ready" if self.warm_up.running else "Thinking"
        return spinner(self._console, doing)
