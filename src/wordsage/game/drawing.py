"""Boards, advice, results and trees as HTML, for notebooks. Every word and name is escaped.

Styles are inline, because notebooks strip style sheets, and they suit light and dark themes.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

from wordsage.game.marks import GREEN, GREY, YELLOW

if TYPE_CHECKING:
    from wordsage.game.advice import Advice
    from wordsage.game.boards_advice import BoardsAdvice
    from wordsage.game.position import Position
    from wordsage.game.summary import Summary
    from wordsage.game.tree import Tree

_TILES = {
    GREY: ("#6b6f73", "#fff", "absent"),
    YELLOW: ("#e6c34a", "#000", "elsewhere"),
    GREEN: ("#3d8138", "#fff", "in place"),
}
_WORDS_SHOWN = 12
# A notebook keeps its outputs, so a tree is drawn only as deep as this many branches allow.
_BRANCHES_SHOWN = 400


def position_html(position: Position, note: str | None = None) -> str:
    """The rows so far, and under them `note` or else the candidates."""
    rows = "".join(f"<div>{_tiles(word, marks, 2)}</div>" for word, marks in position.clues)
    if note is None:
        possible = f"{position.remaining:,} possible in {position.lexicon.name}"
        note = "Solved." if position.won else f"{possible}: {listing(position.candidates)}"
    return f"<div>{rows}<p>{escape(note)}</p></div>"


def boards_html(positions: Iterable[Position]) -> str:
    cells = "".join(f'<div style="max-width:16em">{position_html(at)}</div>' for at in positions)
    return f'<div style="display:flex;flex-wrap:wrap;gap:1.5em">{cells}</div>'


def advice_html(advice: Advice) -> str:
    return position_html(advice.position) + choices_html(advice)


def choices_html(advice: Advice | BoardsAdvice) -> str:
    rows = [
        (c.guess, f"{c.expected:.4f}", f"{c.win_chance:.1%}", "yes" if c.candidate else "no")
        for c in advice.alternatives
    ]
    caption = f"{advice.strategy} plays {advice.guess}{', proven best' if advice.proven else ''}"
    headings = ("Guess", "Expected guesses", "Chance to win", "Could be the answer")
    return table_html(caption, headings, rows)


def summary_html(summary: Summary, title: str = "") -> str:
    tallest = max(summary.distribution, default=1)
    bars = "".join(
        f'<div style="white-space:nowrap"><span style="display:inline-block;width:2em">{turn}'
        f'</span><span style="display:inline-block;height:.9em;background:{_TILES[GREEN][0]};'
        f'width:{20 * games / tallest:.2f}em"></span> {games:,}</div>'
        for turn, games in enumerate(summary.distribution, 1)
    )
    figures = f"{summary.games:,} games, mean {summary.mean:.4f}, {percent_won(summary)} won"
    words = {"Hardest": summary.hardest, "Unsolved": summary.unsolved}
    notes = "".join(
        f"<p>{name}: {escape(listing(some))}</p>" for name, some in words.items() if some
    )
    return f"<div><p><b>{escape(title)}</b> {figures}</p>{bars}{notes}</div>"


def tree_html(tree: Tree) -> str:
    """Branches that fold open."""
    depth, level, shown = 1, list(tree.branches.values()), len(tree.branches)
    while level := [branch for node in level for branch in node.branches.values()]:
        if (shown := shown + len(level)) > _BRANCHES_SHOWN:
            break
        depth += 1
    return _node_html(tree, "", depth)


def table_html(caption: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td>{escape(c)}</td>' for c in row)}</tr>" for row in rows)
    title = f"<p><b>{escape(caption)}</b></p>"
    return f"{title}<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def listing(words: Sequence[str], limit: int = _WORDS_SHOWN) -> str:
    """The first words, and how many more there are."""
    more = f" and {len(words) - limit:,} more" if len(words) > limit else ""
    return ", ".join(words[:limit]) + more


def percent_won(summary: Summary) -> str:
    """The win rate, which reads 100% only if no game was lost."""
    return f"{min(summary.win_rate, 0.9999):.2%}" if summary.losses else "100%"


def _node_html(tree: Tree, clue: str, depth: int) -> str:
    answers = sum(1 for _ in tree.games())
    label = f"{clue} <b>{escape(tree.guess)}</b>" + f" ({answers:,} answers)" * (answers > 1)
    if not tree.branches or not depth:
        return f'<div style="margin-left:2.1em">{label}</div>'
    branches = "".join(
        _node_html(branch, _tiles(tree.guess, marks, 1.3), depth - 1)
        for marks, branch in tree.branches.items()
    )
    return f'<details style="margin-left:1em"><summary>{label}</summary>{branches}</details>'


def _tiles(word: str, marks: str, size: float) -> str:
    shape = f"display:inline-block;width:{size}em;line-height:{size}em;margin:1px;text-align:center"
    return "".join(
        f'<b title="{meaning}" style="{shape};background:{paper};color:{ink}">{escape(letter)}</b>'
        for letter, (paper, ink, meaning) in zip(word, map(_TILES.__getitem__, marks), strict=True)
    )
