"""The best openers, with their exact totals."""

from rich.console import Console

from wordsage.api.bounds import Bounds
from wordsage.api.rank import Ranking
from wordsage.render.terminal.bounds import show_bounds


def show(console: Console, ranking: Ranking | Bounds) -> None:
    if isinstance(ranking, Bounds):
        show_bounds(console, ranking)
        return
    if not ranking.openers:
        console.print(f"Proven infeasible: no play finds all {ranking.answers:,} answers in time.")
        return
    # A line at a time, since a weighted total takes a search of its own.
    headings, rows = ranking._rows()
    width = max(10, len(ranking.openers[0].opener or ""))
    figures = "".join(f" {heading.replace('win_rate', 'share'):>8}" for heading in headings[1:])
    console.print(f"{'rank':>5}  {headings[0]:<{width}}{figures}", style="quiet")
    for place, (proof, row) in enumerate(zip(ranking.openers, rows, strict=True), 1):
        figures = "".join(f" {n:>8.4f}" if isinstance(n, float) else f" {n:>8,}" for n in row[1:])
        console.print(f"{place:>5}  {proof.opener or proof.guess:<{width}}{figures}")
