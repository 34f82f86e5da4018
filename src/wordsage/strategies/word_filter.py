"""Keep slurs and obscenities out of advice."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from wordsage.game.advice import Advice, BoardsAdvice
from wordsage.words.everyday import unfit_to_advise

Given = TypeVar("Given", bound=Advice | BoardsAdvice)


def without_unfit_words(advise: Callable[[int], Given], top: int) -> Given:
    """The `top` guesses that are fit to show, of as many as `advise` must be asked for."""
    asked = top
    while True:
        advice = advise(asked)
        choices, positions = advice.alternatives, advice.boards.positions
        fit = [choice for choice in choices if not unfit_to_advise(choice.guess, positions)]
        if len(fit) >= top or len(choices) < asked:
            break
        asked += top - len(fit)
    # A person's own opener is all that there is to show.
    if len(fit) in (0, len(choices)):
        return advice
    as_good = (fit[0].expected, fit[0].win_chance) == (advice.expected, advice.win_chance)
    return replace(advice, alternatives=tuple(fit), proven=advice.proven and as_good)
