"""Advice for a person to read."""

from collections.abc import Sequence
from itertools import combinations

from rich.console import Console
from rich.text import Text

from wordsage.companion.hints import Hints
from wordsage.errors import counted, printable
from wordsage.game.advice import AnyAdvice, Choice
from wordsage.game.boards import Boards
from wordsage.game.position import Position
from wordsage.game.repairs import offers_of, suspected_slips
from wordsage.render.terminal.candidates import candidate_columns
from wordsage.render.terminal.columns import columns
from wordsage.render.terminal.console import glyph
from wordsage.render.terminal.phrases import percent, setting, solved, warn_if_widened
from wordsage.render.terminal.repairs import show_offers
from wordsage.render.terminal.tiles import grid

_FEW_CANDIDATES, _FEW_ON_A_BOARD = 24, 5
_MOST_DECIMALS = 8


def show(console: Console, advice: AnyAdvice | Hints) -> None:
    boards = advice.boards
    console.print(setting(console, boards.positions, advice.strategy), end="\n\n")
    if boards.guesses:
        console.print(grid(console, boards), end="\n\n")
    if boards.won:
        console.print(solved(len(boards.guesses), boards.turns_left >= 0))
        return
    if boards.turns_left <= 0:
        console.print("No guess is left, but play can go on.", style="warning")
    if isinstance(advice, Hints):
        for sentence in filter(None, [*map(str, advice.hints), advice.reason]):
            console.print(sentence)
        return
    show_advice(console, advice)
    if advice.rated:
        console.print()
        show_rating(console, advice)
    if advice.explained:
        from wordsage.render.terminal.explain import show_explanation

        show_explanation(console, boards, advice.guess)
    if offers := offers_of(suspected_slips(at, len(boards)) for at in boards.positions):
        console.print()
        show_offers(console, boards, offers, numbered=False)


def show_advice(console: Console, advice: AnyAdvice) -> None:
    """The count, the candidates when they are few, and the suggestion among its runners-up."""
    warn_if_widened(console, advice.boards)
    if len(advice.boards) == 1:
        _show_possible(console, *advice.boards.positions)
    else:
        _show_nearly_solved(console, advice.boards)
    console.print(_suggestion(advice))
    if len(advice.alternatives) > 1:
        console.print(_ranking(console, advice.alternatives))
        if reason := _reason_for_order(advice):
            console.print(reason, style="quiet")


def show_rating(console: Console, advice: AnyAdvice, spoilers: bool = True) -> None:
    """What the person's own idea is worth."""
    from wordsage.render.terminal.review import verdict

    if rating := advice.rating:
        console.print(verdict(rating) if spoilers else rating.reason)
    if rated := advice.rated:
        skill = f"skill {rating.skill} of 99, " if rating else ""
        outlook = f"{_expected(rated)} guesses expected, {_win(rated)} to win"
        console.print(f"{rated.guess}: {skill}{outlook}", style="quiet" if rating else "")


def possible(position: Position) -> Text:
    return Text.assemble((counted(position.remaining, "word"), "word"), " possible")


def _show_possible(console: Console, position: Position) -> None:
    console.print(possible(position))
    if 1 < position.remaining <= _FEW_CANDIDATES:
        lexicon, words = position.lexicon, position.candidates
        console.print(candidate_columns(console, lexicon, words, _FEW_CANDIDATES))
    console.print()


def _show_nearly_solved(console: Console, boards: Boards) -> None:
    """The boards' captions give the counts, once there is a row to show."""
    if not boards.guesses:
        console.print(possible(boards.positions[0]).append(" on each board"), end="\n\n")
        return
    lines = [
        Text.assemble((f"#{number} ", "quiet"), "  ".join(position.candidates))
        for number, position in enumerate(boards.positions, 1)
        if not position.won and position.remaining <= _FEW_ON_A_BOARD
    ]
    if lines:
        console.print(Text("\n").join(lines), end="\n\n")


def _suggestion(advice: AnyAdvice) -> Text:
    if [at.candidates for at in advice.boards.positions] == [(advice.guess,)]:
        return Text.assemble("It must be ", (advice.guess, "good"), ".")
    line = Text.assemble("Play ", (advice.guess, "good"))
    if advice.proven:
        line.append(" (proven best)", "quiet")
    if advice.everyday and advice.everyday.guess != advice.guess:
        price = _price_of_everyday(advice, advice.everyday)
        line += Text.assemble(", or the everyday word ", (advice.everyday.guess, "good"), price)
    if len(advice.alternatives) == 1:
        best = advice.alternatives[0]
        line.append(f"\n{_expected(best)} guesses expected, {_win(best)} to win")
    return line


def _price_of_everyday(advice: AnyAdvice, everyday: Choice) -> str:
    if advice.familiar_leads:
        return ", which is as good"
    cost, risk = advice.everyday_cost or 0, advice.win_chance - everyday.win_chance
    if cost < 0.005:
        return f" (no slower{', but riskier' * (risk > 0)})"
    return f" ({cost:.2f} of a guess slower{' and riskier' * (risk > 1e-4)})"


def _expected(choice: Choice) -> str:
    """A tilde marks an estimate."""
    return f"{'' if choice.exact else '~'}{choice.expected:.3f}"


def _win(choice: Choice, decimals: int = 1) -> str:
    """An estimate of certainty is not certainty."""
    about = "" if choice.exact or choice.win_chance < 1 else "~"
    return about + percent(choice.win_chance, decimals)


def _overtaken(choices: Sequence[Choice]) -> list[tuple[float, float]]:
    """The chances to win of each pair in which the lower guess shows as the quicker."""
    return [
        (upper.win_chance, lower.win_chance)
        for upper, lower in combinations(choices, 2)
        if round(lower.expected, 3) < round(upper.expected, 3)
    ]


def _decimals(choices: Sequence[Choice]) -> int:
    """Enough to show each risk that has put a quicker guess lower."""
    gap = min((upper - lower for upper, lower in _overtaken(choices) if upper > lower), default=1)
    return next((n for n in range(1, _MOST_DECIMALS) if gap * 10 ** (n + 2) > 1), _MOST_DECIMALS)


def _reason_for_order(advice: AnyAdvice) -> str | None:
    if not (pairs := _overtaken(advice.alternatives)):
        return None
    if all(upper > lower for upper, lower in pairs):
        return "A quicker guess stands lower when it is likelier to lose."
    return f"This is the order in which {printable(advice.strategy)} ranks them."


def _ranking(console: Console, choices: Sequence[Choice]) -> Text:
    rows: list[Sequence[str | Text]] = [("  guess", "expected", "   win", "answer?")]
    decimals = _decimals(choices)
    for place, choice in enumerate(choices):
        pointer, style = (" ", "") if place else (glyph(console, "▸", ">"), "word")
        cells = (
            f"{pointer} {choice.guess}",
            _expected(choice),
            _win(choice, decimals),
            "maybe" if choice.candidate else "no",
        )
        rows.append([Text(cell, style) for cell in cells])
    return columns(console, rows, "<>><")
