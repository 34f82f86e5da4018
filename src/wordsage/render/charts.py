"""The chart of each kind of study."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from wordsage.api.backtest import Backtest
from wordsage.api.bounds import Bounds
from wordsage.api.compare import Comparison, ranked
from wordsage.api.openers import Openers
from wordsage.api.prove import Proof
from wordsage.api.rank import Ranking
from wordsage.companion.record import Stats
from wordsage.companion.tally import Reviews
from wordsage.files.atomic import PathLike
from wordsage.game.result import Result
from wordsage.game.tree import Tree
from wordsage.render.figures import (
    ACCENT,
    LOST,
    WON,
    literal,
    new_chart,
    save_chart,
    summary_chart,
)
from wordsage.render.opener_charts import openers_chart, ranking_chart
from wordsage.render.record_chart import groups_chart, record_chart
from wordsage.render.titles import backtest_title, game_name, simulation_title
from wordsage.render.tree_chart import proof_chart, tree_chart
from wordsage.strategies.evolution import Evolution
from wordsage.strategies.simulation import Simulation

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MAX_BANDS = 8
_LONGEST_NAME = 32
# A band narrower than this percentage has no room for its figure.
_LABELLED_SHARE = 4


def chart(result: Result | Tree, path: PathLike | None = None) -> Figure:
    """Draw a study, a record, a ranking, or the top of a tree or a proof. `path` saves it."""
    match result:
        case Simulation():
            figure = summary_chart(result, simulation_title(result), result.position.turns_left)
        case Backtest():
            figure = summary_chart(result, backtest_title(result), result.position.turns_left)
        case Comparison():
            figure = _comparison_chart(result)
        case Openers():
            figure = openers_chart(result)
        case Ranking():
            figure = ranking_chart(result)
        case Proof():
            figure = proof_chart(result)
        case Bounds():
            figure = tree_chart(result.tree, f"The tree from {result.guess}")
        case Tree():
            figure = tree_chart(result, f"The tree from {result.guess}")
        case Evolution():
            figure = _evolution_chart(result)
        case Stats():
            figure = record_chart(result)
        case Reviews():
            figure = groups_chart(result)
        case _:
            raise TypeError(f"a {type(result).__name__} has no chart")
    if path is not None:
        save_chart(figure, path)
    return figure


def _comparison_chart(comparison: Comparison) -> Figure:
    """A bar for each strategy, in bands by the guess that won."""
    from matplotlib import colormaps

    rows = ranked(comparison.strategies)
    board = rows[0].position
    subtitle = comparison.verdict if comparison.optimum else f"{rows[0].games:,} games each"
    boards = f", {rows[0].boards} boards" if (rows[0].boards or 1) > 1 else ""
    figure, axes = new_chart(
        f"Strategies on {game_name(board)}{boards}", subtitle, 1.9 + 0.32 * len(rows)
    )
    bands = _bands(rows, board.turns_left)
    shades = colormaps["Blues"](np.linspace(0.12, 0.95, max(len(bands) - 1, 1)))
    left = np.zeros(len(rows))
    for i, (name, counts) in enumerate(bands.items()):
        shares = 100 * np.array(counts) / rows[0].games
        colour = LOST if name == "lost" else shades[i]
        bars = axes.barh(range(len(rows)), shares, left=left, color=colour, label=name)
        figures = [f"{share:.0f}" if share >= _LABELLED_SHARE else "" for share in shares]
        ink = "black" if 2 * i < len(bands) - 1 else "white"
        axes.bar_label(bars, figures, label_type="center", color=ink, fontsize=8)
        left += shares
    axes.set_yticks(range(len(rows)), [literal(_shortened(row.strategy)) for row in rows])
    means = axes.secondary_yaxis("right")
    means.set_yticks(range(len(rows)), [_mean_and_gap(comparison, row) for row in rows])
    means.tick_params(length=0)
    axes.set(
        xlim=(0, 100), ylim=(len(rows) - 0.4, -0.6), xlabel="Percent of games, by winning guess"
    )
    figure.legend(loc="outside lower center", ncols=len(bands), frameon=False, columnspacing=1.2)
    return figure


def _bands(rows: list[Simulation], cap: int) -> dict[str, list[int]]:
    """For each guess up to the cap, and for losses, the games of each strategy."""
    longest = min(cap, max(row.worst for row in rows))
    # On many boards, no game is won early.
    first = min((i for r in rows for i, won in enumerate(r.distribution) if won), default=0)
    single = longest if longest - first <= _MAX_BANDS else first + _MAX_BANDS - 1
    turns = range(first, single)
    bands = {str(i + 1): [sum(r.distribution[i : i + 1]) for r in rows] for i in turns}
    if single < longest:
        bands[f"{single + 1}+"] = [sum(row.distribution[single:cap]) for row in rows]
    return bands | {"lost": [row.losses for row in rows]}


def _shortened(name: str) -> str:
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[-half:]}"


def _mean_and_gap(comparison: Comparison, row: Simulation) -> str:
    if row.unsolved:
        return f"{len(row.unsolved):,} unsolved"
    gap = comparison.gap(row)
    return f"mean {row.mean:.3f}" + ("" if gap is None else f" ({gap:+z.3f})")


def _evolution_chart(evolution: Evolution) -> Figure:
    from matplotlib.ticker import MaxNLocator

    opener = f" from {evolution.opener}" if evolution.opener else ""
    title = f"Evolving letter weights{opener} on {game_name(evolution.position)}"
    gain = f"The best mean went from {evolution.history[0].best:.4f} to {evolution.mean:.4f}"
    figure, axes = new_chart(title, gain)
    best, average = zip(*evolution.history, strict=True)
    dot = "" if evolution.epochs else "o"
    axes.plot(average, color=ACCENT, marker=dot, label="Average of the population")
    axes.plot(best, color=WON, marker=dot, linewidth=2, label="Best member")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.set(xlabel="Epoch", ylabel="Mean guesses")
    axes.grid(axis="y", alpha=0.3)
    axes.legend(frameon=False)
    return figure
