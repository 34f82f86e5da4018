"""Write out `best` as an opening book, with far more effort than advice can afford."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from wordsage.engine.threads import thread_count
from wordsage.game.advice import Advice, Choice
from wordsage.game.lexicon import Lexicon
from wordsage.game.position import Position
from wordsage.game.tree import Tree, join
from wordsage.strategies.searching import search
from wordsage.study.options import Progress
from wordsage.study.proofs.proving import rank

CHOICES = 5
# Enough that every position below a proven opener is proven too.
_PROVING_EFFORT = 1000


def make_book(
    position: Position,
    effort: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Tree:
    """The book of an empty board: proven, or searched with `effort` times the budget of advice."""
    if effort is None:
        first = _proven_openers(position, threads)
    else:
        first = _searched_openers(position, effort, threads)
    groups = {marks: at for marks, at in position.split(first.guess).items() if not at.won}
    largest_first = sorted(groups, key=lambda marks: -groups[marks].remaining)
    branches: dict[str, Tree] = {}
    with ThreadPoolExecutor(thread_count(threads)) as pool:
        pages = pool.map(lambda m: _page(groups[m], effort or _PROVING_EFFORT), largest_first)
        for marks, page in zip(largest_first, pages, strict=True):
            branches[marks] = page
            if progress:
                progress(len(branches), len(groups))
    return _annotated(first, branches)


def make_opener_book(position: Position, effort: int, threads: int | None = None) -> Tree:
    """A book of the first move alone, for a lexicon whose weights move."""
    first = search(position, CHOICES, threads, effort)
    estimates = tuple(replace(choice, exact=False) for choice in first.alternatives)
    return Tree(first.guess, position.is_candidate(first.guess), {}, estimates)


def _proven_openers(position: Position, threads: int | None) -> Advice:
    ranked = rank(top=CHOICES, lexicon=position.lexicon, threads=threads, **vars(position.rules))
    choices = tuple(
        Choice(proof.guess, proof.mean, 1.0, position.is_candidate(proof.guess), exact=True)
        for proof in ranked.openers
        if proof.guess and proof.mean
    )
    return Advice(position, "best", choices, True) if choices else search(position, CHOICES)


def _searched_openers(position: Position, effort: int, threads: int | None) -> Advice:
    """Shortlist openers while forgiving the odd loss that a beam makes, then search each alone."""
    lexicon = position.lexicon
    weights = {word: lexicon.weight(word) for word in lexicon.answers}
    forgiving = Lexicon(weights, lexicon.guesses, spelling=lexicon.spelling, loss_penalty=10)
    shortlist = search(position.using(forgiving), CHOICES, threads, effort).alternatives
    choices = [search(position, 1, threads, effort, c.guess).alternatives[0] for c in shortlist]
    ranked = sorted(choices, key=lambda choice: (-choice.win_chance, choice.expected))
    return Advice(position, "best", tuple(ranked))


def _page(position: Position, effort: int) -> Tree:
    if position.remaining == 1:
        return Tree(position.candidates[0])
    advice = search(position, CHOICES, 1, effort)
    groups = position.split(advice.guess).items()
    return _annotated(advice, {marks: _page(at, effort) for marks, at in groups if not at.won})


def _annotated(advice: Advice, branches: dict[str, Tree]) -> Tree:
    """The tree with its runners-up, and with its own figures for the guess that it plays."""
    tree = join(advice.position, advice.guess, branches)
    if advice.remaining <= 2:
        return tree
    summary = tree.summary(advice.position)
    first, *others = advice.alternatives
    played = replace(first, expected=summary.mean, win_chance=summary.win_rate)
    return replace(tree, choices=(played, *others), proven=advice.proven)
