"""Boards, advice, results and trees as HTML, for notebooks. Every word and name is escaped.

Styles are inline, because notebooks strip style sheets, and they suit light and dark themes.
"""

from collections.abc import Iterable, Sequence
from functools import singledispatch
from html import escape

from wordsage.api.compare import Comparison
from wordsage.api.openers import Opener, Openers
from wordsage.api.prove import Proof
from wordsage.api.rank import Ranking
from wordsage.companion.review import Review
from wordsage.errors import listing
from wordsage.game.advice import AnyAdvice
from wordsage.game.boards import Boards
from wordsage.game.explanation import Explanation
from wordsage.game.marks import GREEN, GREY, YELLOW
from wordsage.game.position import Position
from wordsage.game.spelling import split_into
from wordsage.game.summary import Summary, percent_won
from wordsage.game.transcript import AnyGame
from wordsage.game.tree import Tree
from wordsage.strategies.evolution import Evolution
from wordsage.strategies.simulation import Simulation
from wordsage.words.builtin import list_name

_TILES = {
    GREY: ("#6b6f73", "#fff", "absent"),
    YELLOW: ("#e6c34a", "#000", "elsewhere"),
    GREEN: ("#3d8138", "#fff", "in place"),
}
_OPENERS_SHOWN = 10
# A notebook keeps its outputs, so a tree is drawn only as deep as this many branches allow.
_BRANCHES_SHOWN = 400


@singledispatch
def html(thing: object) -> str | None:
    return None


@html.register
def _position(position: Position) -> str:
    rows = "".join(f"<div>{_tiles(word, marks, 2)}</div>" for word, marks in position.clues)
    possible = f"{position.remaining:,} possible in {list_name(position.lexicon)}"
    note = "Solved." if position.won else f"{possible}: {listing(position.candidates)}"
    return f"<div>{rows}<p>{escape(note)}</p></div>"


@html.register
def _boards(boards: Boards) -> str:
    cells = "".join(f'<div style="flex:1 0 12em">{_position(at)}</div>' for at in boards.positions)
    return f'<div style="display:flex;flex-wrap:wrap;gap:1.5em">{cells}</div>'


@html.register
def _advice(advice: AnyAdvice) -> str:
    rows = [
        (c.guess, f"{c.expected:.4f}", f"{c.win_chance:.1%}", "yes" if c.candidate else "no")
        for c in advice.alternatives
    ]
    caption = f"{advice.strategy} plays {advice.guess}{', proven best' if advice.proven else ''}"
    headings = ("Guess", "Expected guesses", "Chance to win", "Could be the answer")
    return _boards(advice.boards) + _table(caption, headings, rows)


@html.register
def _game(game: AnyGame) -> str:
    outcome = f"{game.strategy} took {game.turns}{'' if game.won else ', too many'}."
    return f"{_boards(game.boards)}<p>{escape(outcome)}</p>"


@html.register
def _explanation(known: Explanation) -> str:
    counts = (
        f"{letter}: {'exactly' if letter in known.exact else 'at least'} {copies}"
        for letter, copies in known.required.items()
    )
    gap = "" if isinstance(known.absent, str) else " "
    rows = [("Required", ", ".join(counts)), ("Absent", " ".join(known.absent))]
    rows += [(f"Place {n}", gap.join(letters)) for n, letters in enumerate(known.places, 1)]
    return _table(known.regex, ("", "Letters"), rows)


@html.register
def _review(review: Review) -> str:
    rows = [
        (t.reason, t.suggested, str(t.skill), str(t.luck_score), f"{cost:z.2f}", f"{luck:+z.2f}")
        for t, cost, luck in zip(review.turns, *review.printed[-2:], strict=True)
    ]
    table = _table(
        f"Skill {review.skill}, luck {review.luck_score}",
        ("Verdict", "Best", "Skill", "Luck", "Cost", "Saved"),
        rows,
    )
    return _position(review.position) + table


@html.register
def _ranking(ranking: Ranking) -> str:
    rows = [
        (f"{proof.opener or proof.guess}", f"{proof.mean or proof.win_rate or 0:.4f}")
        for proof in ranking.openers
    ]
    figure = f"Share {ranking.objective}" if ":" in ranking.objective else "Mean guesses"
    caption = "Proven by exact search" if rows else "Proven infeasible: no play is sure to win"
    return _position(ranking.position) + _table(caption, ("Guess", figure), rows)


@html.register
def _proof(proof: Proof) -> str:
    return _ranking(Ranking(proof.position, (proof,) if proof.feasible else (), proof.objective))


@html.register
def _summary(summary: Summary, title: str = "") -> str:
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


@html.register
def _simulation(simulation: Simulation) -> str:
    words = list_name(simulation.position.lexicon)
    return _summary(simulation, f"{simulation.strategy} on {words}:")


@html.register
def _comparison(comparison: Comparison) -> str:
    headings, *rows = comparison.table()
    return _table(comparison.verdict, headings, rows)


@html.register
def _openers(result: Openers) -> str:
    shown = dict.fromkeys([*result.openers[:_OPENERS_SHOWN], *result.marked])
    return _table(f"The best openers by {result.sort}", Opener._fields, map(Opener.cells, shown))


@html.register
def _evolution(evolution: Evolution) -> str:
    first, weights = evolution.history[0].best, evolution.weights
    caption = f"Mean {first:.4f} at first, {evolution.mean:.4f} at epoch {evolution.epochs}"
    return _table(caption, list(weights), [[f"{weight:.2f}" for weight in weights.values()]])


@html.register
def _tree(tree: Tree) -> str:
    """Branches that fold open."""
    depth, level, shown = 1, list(tree.branches.values()), len(tree.branches)
    while level := [branch for node in level for branch in node.branches.values()]:
        if (shown := shown + len(level)) > _BRANCHES_SHOWN:
            break
        depth += 1
    return _node_html(tree, "", depth)


def _table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td>{escape(c)}</td>' for c in row)}</tr>" for row in rows)
    title = f"<p><b>{escape(caption)}</b></p>"
    return f"{title}<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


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
    shape = f"display:inline-block;min-width:{size}em;line-height:{size}em;margin:1px"
    letters, looks = split_into(word, len(marks)) or word, map(_TILES.__getitem__, marks)
    return "".join(
        f'<b title="{meaning}" style="{shape};text-align:center;'
        f'background:{paper};color:{ink}">{escape(letter)}</b>'
        for letter, (paper, ink, meaning) in zip(letters, looks, strict=True)
    )
