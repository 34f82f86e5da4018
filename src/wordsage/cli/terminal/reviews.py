"""A review on the screen."""

from collections.abc import Iterator

from rich.console import Console
from rich.table import Table
from rich.text import Text

from wordsage.cli.terminal.tiles import squares, tiles
from wordsage.reports.reviews import remarks
from wordsage.study.daily.reviewing import Review, Turn

_WIDE_ENOUGH = 50


def show_review(console: Console, review: Review) -> None:
    """Print the turns, what stood out, the account and the summary to share."""
    console.print(_table(console, review))
    console.print()
    for turn in review.turns:
        for remark in remarks(turn):
            console.print(remark, style="warning")
    for sentence in _account(review):
        console.print(sentence)
    console.print("\nTo share, with no spoilers:\n", style="quiet")
    console.print(squares(console, review.share))


def _table(console: Console, review: Review) -> Table:
    gap = 2 if console.width >= _WIDE_ENOUGH else 1
    table = Table(box=None, padding=(0, gap, 0, 0), pad_edge=False, header_style="quiet")
    for heading in ("Guess", "Left", "Best", "Cost", "Luck"):
        table.add_column(heading, justify="left" if heading in {"Guess", "Best"} else "right")
    for turn in review.turns:
        table.add_row(
            tiles(console, review.position.lexicon, turn.guess, turn.marks),
            f"{turn.remaining:,}",
            Text(turn.best.upper(), "good" if turn.best == turn.guess else "word"),
            _cost(turn),
            f"{turn.luck:+z.2f}",
        )
    return table


def _cost(turn: Turn) -> Text:
    if turn.best == turn.guess:
        return Text("0.00", "good")
    return Text(f"{'' if turn.exact else '~'}{turn.cost:z.2f}", "warning" if turn.risked else "")


def _account(review: Review) -> Iterator[Text]:
    played = len(review.turns)
    if review.position.won:
        outcome = f"Solved in {played}" + ("." if review.won else ", too late.")
    else:
        outcome = "Lost." if review.position.turns_left <= 0 else "Not finished."
        outcome += f" The answer was {review.answer.upper()}." if review.answer else ""
        outcome += f" The best play would expect to need {review.score - played:.2f} more."
    yield Text(outcome, "good" if review.won else "")
    cost = f"{'+' if review.cost > -0.005 else '-'} cost {abs(review.cost):.2f}"
    luck = (
        f"- good luck {review.luck:.2f}" if review.luck > 0 else f"+ bad luck {-review.luck:z.2f}"
    )
    yield Text(f"Par {review.expected:.2f} {cost} {luck} = {review.score:.2f} guesses.")
    if any(turn.best != turn.guess and not turn.exact for turn in review.turns):
        yield Text("A cost marked ~ is an estimate.", "quiet")
