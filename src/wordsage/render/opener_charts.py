"""Openers as charts: by a measure of their marks, or by their exact means."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from wordsage.api.openers import MEASURES, Opener, Openers
from wordsage.api.rank import Ranking
from wordsage.errors import counted
from wordsage.render.figures import ACCENT, QUIET, WON, literal, new_chart, position_name

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_LEADERS = 30
_AXES = {
    "entropy": "Entropy: bits in the marks",
    "expected_size": "Answers left, on average",
    "groups": "Different marks",
    "largest": "Answers left, at worst",
}
_AIMS = {
    "mean": "Mean guesses, with the best play afterwards",
    "worst": "Mean guesses, with the best play that keeps to the worst case",
    "within": "Share of games won within {}, with the best play afterwards",
}


class _Dot(NamedTuple):
    name: str
    value: float
    figure: str
    marked: bool = False


def openers_chart(result: Openers) -> Figure:
    """The leaders by the measure that sorted them. The two intersections are drawn together."""
    words = "words" if result.all_guesses else "answers"
    title = f"The {words} of {position_name(result.position)} as openers"
    if result.sort not in _AXES:
        return _intersections_chart(result, title)
    column = Opener._fields.index(result.sort)
    dots = [
        _Dot(
            f"{place:,}. {each.guess}" if place else each.guess,
            getattr(each, result.sort),
            each.cells()[column],
            each in result.marked,
        )
        for row, (place, each) in enumerate(result._shown())
        if row < _MOST_LEADERS or each in result.marked
    ]
    better = "More" if MEASURES[result.sort] else "Fewer"
    subtitle = f"The leaders among {len(result._every):,}. {better} is better"
    return _dot_chart(title, subtitle, _AXES[result.sort], dots)


def ranking_chart(ranking: Ranking) -> Figure:
    dots = []
    for place, proof in enumerate(ranking.openers[:_MOST_LEADERS], 1):
        value = proof.mean or proof.win_rate or 0
        figure = f"{proof.worst} at worst, {value:.4f}" if proof.worst else f"{value:.4f}"
        # A longer worst case may have a lower mean, and must not look like the leader.
        marked = proof.worst != ranking.openers[0].worst
        dots.append(_Dot(f"{place}. {', '.join(proof.guesses)}", value, figure, marked))
    kind, _, turns = ranking.objective.partition(":")
    subtitle = f"Proven by exact search over {counted(ranking.answers, 'answer')}"
    if len(dots) < len(ranking.openers):
        subtitle += f": the first {len(dots)} of {len(ranking.openers):,}"
    best = "pairs" if ranking.pairs else "worst cases" if kind == "worst" else "guesses"
    return _dot_chart(
        f"The best {best} on {position_name(ranking.position)}",
        subtitle if dots else "Proven infeasible: no play is sure to win",
        _AIMS[kind].format(turns),
        dots,
    )


def _dot_chart(title: str, subtitle: str, measure: str, dots: Sequence[_Dot]) -> Figure:
    """Dots rather than bars, for leaders differ too little to show on an axis from zero."""
    figure, axes = new_chart(title, subtitle, 1.6 + 0.24 * len(dots))
    if not dots:
        axes.set_axis_off()
        return figure
    rows = range(len(dots))
    colours = [ACCENT if dot.marked else WON for dot in dots]
    axes.scatter([dot.value for dot in dots], rows, color=colours, zorder=3)
    axes.set_yticks(rows, [literal(dot.name) for dot in dots])
    figures = axes.secondary_yaxis("right")
    figures.set_yticks(rows, [dot.figure for dot in dots])
    figures.tick_params(length=0)
    axes.ticklabel_format(axis="x", useOffset=False)
    axes.grid(axis="y", alpha=0.3)
    axes.set(ylim=(len(dots) - 0.4, -0.6), xlabel=measure)
    return figure


def _intersections_chart(result: Openers, title: str) -> Figure:
    """Letter against word intersections, with the marked words named, or else the leader."""
    figure, axes = new_chart(title, "Letters shared in place with the answers", 5.5)
    points = np.array([(o.word_intersections, o.letter_intersections) for o in result._every])
    axes.scatter(points[:, 0], points[:, 1], s=12, color=WON, alpha=0.35, linewidths=0)
    named = sorted(result.marked or result.openers[:1], key=lambda o: o.letter_intersections)
    width, height = np.maximum(np.ptp(points, axis=0), 1)
    level = np.inf
    # The cloud is a rising diagonal. Names go to its left, each below the one before.
    for opener in reversed(named):
        x, y = opener.word_intersections, opener.letter_intersections
        level = min(y + 0.04 * height, level - 0.05 * height)
        axes.scatter(x, y, s=40, color=ACCENT, edgecolors="black", zorder=3)
        axes.update_datalim([(x - 0.25 * width, level)])
        axes.annotate(
            literal(opener.guess),
            (x, y),
            xytext=(x - 0.2 * width, level),
            ha="right",
            va="center",
            fontweight="bold",
            arrowprops={"arrowstyle": "-", "color": QUIET, "shrinkB": 4},
        )
    axes.margins(0.06)
    axes.set_xlabel("Word intersections: answers that share a letter in place")
    axes.set_ylabel("Letter intersections: letters shared in place")
    return figure
