"""A sentence on each opener, and then the exact figures."""

from rich.console import Console

from wordsage.api.opener import OpenerRanks
from wordsage.render.terminal.columns import columns

_HEADINGS = ("Rank", "Guess", "Total", "Mean", "Cost")


def show(console: Console, result: OpenerRanks) -> None:
    for each in result.openers:
        console.print(each.verdict)
    rows = [
        (f"{each.rank:,}", each.guess, f"{each.total:,}", f"{each.mean:.4f}", f"{each.cost:+.4f}")
        for each in sorted({result.best, *result.openers}, key=lambda each: (each.rank, each.guess))
    ]
    console.print()
    console.print(columns(console, [_HEADINGS, *rows], "><>>>", essential=[0, 1, 4]))
    elsewhere = "For another list or mode, use `wordsage prove --opener WORD`."
    console.print(f"\n{result.note} {elsewhere}", style="quiet")
