"""A sentence on each opener, and then the figures."""

from rich.console import Console

from wordsage.api.opener import OpenerRanks, RankedOpener
from wordsage.render.terminal.columns import columns
from wordsage.render.terminal.phrases import percent, setting


def show(console: Console, result: OpenerRanks) -> None:
    known = ["past answers known"] if result.with_history else []
    console.print(setting(console, [result.position], *known), end="\n\n")
    for each in result.openers:
        console.print(each.verdict)
    others = sorted({*result.openers} - {result.best}, key=lambda x: (x.rank or 0, x.cost, x.guess))
    rows = [("Rank", "Guess", "Total", "Mean", "Cost", "Wins"), *map(_row, [result.best, *others])]
    kept = [i for i, cell in enumerate(rows[1]) if cell]
    table = [[row[i] for i in kept] for row in rows]
    essential = [kept.index(i) for i in (0, 1, 4) if i in kept]
    console.print()
    console.print(columns(console, table, "".join("><>>>>"[i] for i in kept), essential=essential))
    console.print(f"\n{result.note}", style="quiet")


def _row(each: RankedOpener) -> tuple[str, ...]:
    rank, total = (f"{figure:,}" if figure else "" for figure in (each.rank, each.total))
    digits = 4 if each.exact else 3
    about = "" if each.exact else "~"
    mean, wins = f"{about}{each.mean:.{digits}f}", percent(each.win_chance, 2)
    return (
        rank,
        each.guess,
        total,
        mean,
        f"{each.cost:+.{digits}f}",
        about * (wins == "100%") + wins,
    )
