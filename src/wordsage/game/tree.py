"""A strategy written out for every answer. Proofs, books and simulations are all trees."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from wordsage.errors import InputError, StrategyError
from wordsage.game.advice import Choice
from wordsage.game.drawable import Drawable
from wordsage.game.marks import Clue
from wordsage.game.position import Position
from wordsage.game.summary import Summary, summarise

MAX_DEPTH = 200

Chooser = Callable[[Position], str]
FaultHandler = Callable[[Position, StrategyError], None]


@dataclass(frozen=True)
class Tree(Drawable):
    """A guess, whether it `wins` for one answer, and the tree to follow for each other marks.

    In an opening book `choices` holds the guess and its runners-up, and `proven` is as in advice.
    """

    guess: str
    wins: bool = True
    branches: Mapping[str, Tree] = field(default_factory=dict)
    choices: tuple[Choice, ...] = ()
    proven: bool = False

    def __repr__(self) -> str:
        return f"<Tree {self.guess}: {sum(1 for _ in self.games()):,} answers>"

    def games(self) -> Iterator[tuple[str, ...]]:
        """The guesses of each game, which end with its answer."""
        if self.wins:
            yield (self.guess,)
        for branch in self.branches.values():
            yield from ((self.guess, *rest) for rest in branch.games())

    def follow(self, clues: Iterable[Clue]) -> Tree | None:
        """The subtree that these clues lead to, or None if they leave the tree."""
        node = self
        for word, marks in clues:
            if word != node.guess or marks not in node.branches:
                return None
            node = node.branches[marks]
        return node

    def summary(self, position: Position) -> Summary:
        """The statistics of playing this tree from `position`, in further guesses."""
        turns = {game[-1]: len(game) for game in self.games()}
        answers = position.lexicon.words(position.ids)
        taken = [turns.get(answer) for answer in answers]
        return summarise(answers, taken, position.turns_left, position.id_weights.tolist())


def next_guess(position: Position, choose: Chooser) -> str:
    """What `choose` plays here, provided that it is legal and the game is getting somewhere."""
    guess = choose(position)
    try:
        guess = position.check(guess)
    except InputError as error:
        raise StrategyError(f"the strategy played an illegal word: {error}") from error
    if any(guess == clue.word for clue in position.clues):
        raise StrategyError(f"the strategy loops: it played '{guess}' twice in one game")
    if len(position.clues) >= MAX_DEPTH:
        raise StrategyError(f"the strategy had not won after {MAX_DEPTH} guesses")
    return guess


def grow(position: Position, choose: Chooser, on_fault: FaultHandler | None = None) -> Tree | None:
    """Write out `choose` from `position`.

    A strategy's fault is raised, unless `on_fault` takes it: that branch is then left out.
    """
    try:
        guess = next_guess(position, choose)
    except StrategyError as fault:
        if on_fault is None:
            raise
        on_fault(position, fault)
        return None
    if position.remaining == 1 and position.is_candidate(guess):
        return Tree(guess)
    groups = position.split(guess).items()
    return join(position, guess, {m: grow(g, choose, on_fault) for m, g in groups if not g.won})


def join(position: Position, guess: str, branches: Mapping[str, Tree | None]) -> Tree:
    """The tree that plays `guess` here and goes on with those of `branches` that exist."""
    grown = {marks: branch for marks, branch in branches.items() if branch}
    return Tree(guess, position.is_candidate(guess), grown)


def played_out(
    position: Position, guess: str, choose: Chooser, on_fault: FaultHandler | None = None
) -> Choice:
    """The outlook of playing `guess` now, and `choose` afterwards."""
    guess = position.check(guess)
    tree = grow(position, lambda at: guess if at is position else choose(at), on_fault)
    summary = (tree or Tree(guess)).summary(position)
    return Choice(guess, summary.mean, summary.win_rate, position.is_candidate(guess))
