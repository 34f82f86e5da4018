"""Strategies, comparisons, openers and evolutions on the screen."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from wordsage.cli.terminal.phrases import counted
from wordsage.game.drawing import listing
from wordsage.game.errors import printable
from wordsage.reports.simulations import game_name
from wordsage.study.lab.comparing import Comparison, beats
from wordsage.study.lab.evolving import Evolution
from wordsage.study.lab.opening import Opener, Openers

_OPENER_HEADINGS = ("Guess", "Entropy", "Exp. size", "Groups", "Largest", "Letters", "Words")
_WORDS_SHOWN = 6
_GAP = "  "


def show_strategies(console: Console, strategies: Iterable[Mapping[str, str | None]]) -> None:
    for strategy in strategies:
        opener = f"  opens with {strategy['opener']}" if strategy["opener"] else ""
        console.print(Text.assemble((str(strategy["name"]), "command"), (opener, "quiet")))
        console.print(Padding(str(strategy["rule"]), (0, 0, 0, 2), expand=False), soft_wrap=False)
    console.print("\nGive one to --strategy, or name your own as module:object.")


def show_comparison(console: Console, comparison: Comparison) -> None:
    first, last = comparison.strategies[0], comparison.strategies[-1]
    console.print(f"Strategies on {game_name(first.position)}", style="word")
    console.print(f"{counted(first.games, 'game')} each\n")
    _print_table(console, comparison.table(), texts=2, essential=[0, 2])
    console.print(f"\n{comparison.verdict}")
    if len(comparison.strategies) == 2:
        for winner, loser in ((last, first), (first, last)):
            words = beats(winner, loser)
            count = counted(len(words), "word")
            examples = f": {listing(words, _WORDS_SHOWN)}" if words else ""
            console.print(
                printable(f"{winner.strategy} beats {loser.strategy} on {count}{examples}")
            )


def show_openers(console: Console, result: Openers, top: int) -> None:
    title = f"Openers on {game_name(result.position)}, by {result.sort.replace('_', ' ')}\n"
    console.print(title, style="word")
    ranks = {opener.guess: f"{rank:,}" for rank, opener in enumerate(result.openers, 1)}
    shown = dict.fromkeys([*result.openers[:top], *result.marked])
    rows = [["#", *_OPENER_HEADINGS], *([ranks.get(o.guess, "-"), *o.cells()] for o in shown)]
    _print_table(console, rows, texts=2, essential=[1, 1 + Opener._fields.index(result.sort)])
    console.print("\nLetters and Words count intersections with the answers.", style="quiet")


def show_evolution(console: Console, evolution: Evolution, out: Path | None) -> None:
    opener = f" from {evolution.opener}" if evolution.opener else ""
    console.print(f"intersections{opener} on {game_name(evolution.position)}", style="word")
    console.print(
        f"Mean {evolution.mean:.4f} guesses ({evolution.total:,} in all) "
        f"at epoch {evolution.epochs:,}, from {evolution.history[0].best:.4f} at the start\n"
    )
    weights = (f"{letter} {weight:.2f}" for letter, weight in evolution.weights.items())
    console.print(Columns(weights, padding=(0, 3)))
    advice = f"Play them with --weights {out}" if out else "Keep them with --out FILE"
    console.print(f"\n{printable(advice)}", style="quiet")


def _print_table(
    console: Console, table: Sequence[Sequence[str]], texts: int, essential: Sequence[int]
) -> None:
    """Print headings and rows: `texts` columns of text, and then numbers.

    On a narrow screen columns go, the last first, since a number cut short would mislead.
    """
    rows = [[printable(cell) for cell in row] for row in table]
    columns = enumerate(zip(*rows, strict=True))
    widths = {i: max(map(cell_len, cells)) for i, cells in columns if any(cells[1:])}
    for i in [i for i in reversed(widths) if i not in essential and console.is_terminal]:
        if sum(widths.values()) + len(_GAP) * (len(widths) - 1) > console.width:
            del widths[i]
    for number, row in enumerate(rows):
        spaces = {i: " " * (width - cell_len(row[i])) for i, width in widths.items()}
        cells = (row[i] + space if i < texts else space + row[i] for i, space in spaces.items())
        console.print(_GAP.join(cells).rstrip(), style="" if number else "quiet")
