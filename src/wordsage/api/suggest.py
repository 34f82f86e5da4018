"""Clues in, advice out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal, Unpack, overload

from wordsage.api.flags import Flag
from wordsage.api.options import (
    MAX_TOP,
    USUAL_TOP,
    Adversary,
    AnyWord,
    BoardCount,
    Clues,
    Exclude,
    Image,
    Options,
)
from wordsage.api.variants import set_up
from wordsage.companion.hints import Hints, hints
from wordsage.engine.jobs import watched
from wordsage.errors import IllegalGuessError, MarksError
from wordsage.game.advice import Advice, AnyAdvice, BoardsAdvice
from wordsage.game.arguments import several
from wordsage.game.boards import Boards
from wordsage.game.notation import as_pair
from wordsage.game.progress import Progress
from wordsage.game.repairs import repairs_of_breach

DEFAULT_LEXICON = "nyt"


class AdviceOptions(Options, total=False):
    """The keywords of `suggest`, less the two that decide the type of its result."""

    top: Annotated[int, Flag(int, f"Guesses to rank. Default: {USUAL_TOP}.", bounds=(1, MAX_TOP))]
    exclude: Exclude
    any_word: AnyWord
    explain: Annotated[bool, Flag(bool, "Say what the clues mean and what the guess does.")]
    image: Image
    rate: Annotated[str | None, Flag(str, "Rate your own idea for the next guess.", "WORD")]
    adversary: Adversary
    progress: Progress | None


@overload
def suggest(
    *clues: Clues,
    no_spoilers: Literal[False] = False,
    boards: None = None,
    **options: Unpack[AdviceOptions],
) -> Advice: ...
@overload
def suggest(
    *clues: Clues, no_spoilers: Literal[False] = ..., boards: int, **options: Unpack[AdviceOptions]
) -> BoardsAdvice: ...
@overload
def suggest(
    *clues: Clues,
    no_spoilers: Literal[True],
    boards: int | None = None,
    **options: Unpack[AdviceOptions],
) -> Hints: ...
def suggest(
    *clues: Clues,
    no_spoilers: Annotated[bool, Flag(bool, "Give hints, and name no word.")] = False,
    boards: BoardCount = None,
    **options: Unpack[AdviceOptions],
) -> AnyAdvice | Hints:
    """The best next guesses after `clues`, such as `"raise:00210"`, or in a position.

    With `boards`, a clue has marks for each: `"raise:00210,10000"`. `no_spoilers` gives `Hints`
    alone. `help(AdviceOptions)` explains the other keywords.
    """
    own = AdviceOptions.__annotations__.keys() - Options.__annotations__.keys()
    shared = {name: value for name, value in options.items() if name not in own}
    variant, rows = set_up(DEFAULT_LEXICON, shared, boards, options.get("adversary", False), clues)
    image, rate, top = options.get("image"), options.get("rate"), options.get("top", USUAL_TOP)
    if image is not None:
        from wordsage.api.read import with_pictured

        rows = with_pictured(image, variant.start, rows)
    lexicon = variant.start.lexicon.without(several(options.get("exclude", ())))
    if options.get("any_word"):
        played = [*variant.start.guesses, *(as_pair(row)[0] for row in rows)]
        lexicon = lexicon.accepting([*played, *filter(None, [rate])])
    with watched(options.get("progress")):
        advice = variant.advise(_after(variant.start.using(lexicon), rows), top)
    if rate is not None:
        advice = variant.rate(advice, rate)
    if no_spoilers:
        steps = () if advice.boards.won else hints(advice)[:-1]
        judged = (advice.rating.reason, advice.rating.skill) if advice.rating else ()
        return Hints(advice.boards, advice.strategy, steps, *judged)
    return replace(advice, explained=True) if options.get("explain") else advice


def _after(start: Boards, rows: Sequence[Any]) -> Boards:
    """If a row breaks hard mode, yet the game took it, an earlier row was probably miscopied."""
    try:
        return start.after(rows)
    except IllegalGuessError as error:
        if error.row and len(start) == 1:
            (before,) = start.after(rows[: error.row - 1]).positions
            with suppress(MarksError):
                breach = before.observe(*as_pair(rows[error.row - 1]))
                error.repairs = tuple(repairs_of_breach(breach))
        if error.repairs:
            row, marks, _ = error.repairs[0]
            error.args = (f"{error}. Did row {row} show {before.clues[row - 1].word}:{marks}?",)
        raise
