"""A population of letter weights for `intersections`, bred for the fewest guesses."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from wordsage.engine.threads import in_slices
from wordsage.files.atomic import PathLike
from wordsage.files.documents import shaped
from wordsage.files.weights import Weights, write_weights
from wordsage.game.position import Position
from wordsage.game.result import NOT_JSON, GameResult, Rows, Tabular, json_property
from wordsage.strategies.genomes import Genome, child, mutant, random_genome

# Below this many games a slice, starting a thread costs more than it saves.
_GAMES_PER_SLICE = 10_000


class Epoch(NamedTuple):
    """The mean guesses of the best member, and their average over the population."""

    best: float
    average: float


class _Member(NamedTuple):
    mean: float
    total: int
    genome: Genome


@dataclass(frozen=True)
class Evolution(GameResult, Tabular):
    """The best `weights` found, and how they play. `history` starts with the first population.

    `out` is the file that they were saved in.
    """

    strategy = "intersections"

    position: Position = field(metadata=NOT_JSON)
    opener: str | None
    weights: Weights
    mean: float
    total: int
    history: tuple[Epoch, ...]
    out: str | None = field(default=None, compare=False, metadata=NOT_JSON)

    def __repr__(self) -> str:
        return f"<Evolution of {self.epochs:,} epochs: mean {self.mean:.4f}>"

    @json_property
    def epochs(self) -> int:
        return len(self.history) - 1

    def _rows(self) -> Rows:
        return ("epoch", *Epoch._fields), ((i, *epoch) for i, epoch in enumerate(self.history))


class Breeder:
    """A population, best first, and its history."""

    def __init__(self, board: Position, opener: str | None, seed: int, threads: int | None) -> None:
        self.board, self.opener, self.seed, self.threads = board, opener, seed, threads
        self.members: list[_Member] = []
        self.history: list[Epoch] = []
        # All that fitness depends on. A history means nothing in another game.
        self.game = [board.lexicon.fingerprint, board.rules.marking, opener]

    def found(self, founders: Sequence[Genome], size: int, record: Mapping[str, Any]) -> None:
        """Start from the best `founders`. Any room is filled with their mutants, or at random."""
        luck, letters = self._luck(), len(self.board.lexicon.alphabet)
        others = [
            mutant(luck.choice(founders), 0.3, luck) if founders else random_genome(letters, luck)
            for _ in range(size - len(founders))
        ]
        if record.get("game") == self.game:
            self.history = shaped(
                record.get("history", []), list[Epoch], "the history of the weights"
            )[:-1]
        self._settle(self._tested([*founders, *others]), size)

    def breed(self, cutoff: int, mutation: float) -> None:
        luck, survivors = self._luck(), self.members[:-cutoff]
        parents = [member.genome for member in survivors[: max(2, len(self.members) // 3)]]
        children = [child(parents, mutation, luck) for _ in range(cutoff)]
        # Children come first, so that they win ties and the search drifts across plateaus.
        self._settle([*self._tested(children), *survivors], len(self.members))

    def result(self) -> Evolution:
        mean, total, genome = self.members[0]
        weights = self._named(genome)
        return Evolution(self.board, self.opener, weights, mean, total, tuple(self.history))

    def save(self, path: PathLike) -> None:
        write_weights(
            path,
            self._named(self.members[0].genome),
            mean=self.members[0].mean,
            game=self.game,
            others=[self._named(member.genome) for member in self.members[1:]],
            history=self.history,
        )

    def _luck(self) -> random.Random:
        """Each epoch has its own generator, so that a checkpoint need not hold one's state."""
        return random.Random(f"{self.seed} {len(self.history)}")

    def _settle(self, members: list[_Member], size: int) -> None:
        members = sorted(members, key=lambda member: member.mean)[:size]
        epoch = Epoch(members[0].mean, fmean(member.mean for member in members))
        self.members = members
        self.history.append(epoch)

    def _tested(self, genomes: Sequence[Genome]) -> list[_Member]:
        from wordsage.engine.evolution.fitness import count_turns

        lexicon, naive = self.board.lexicon, self.board.rules.marking == "naive"
        answers, chances = lexicon.letters[lexicon.answer_ids], self.board.id_weights
        opener = lexicon.letters[[lexicon.id(self.opener)] if self.opener else []].ravel()
        tested: dict[int, _Member] = {}

        def test(part: slice) -> None:
            turns = np.empty(len(answers), np.int64)
            for i in range(part.start, part.stop):
                count_turns(answers, opener, np.array(genomes[i]), naive, turns)
                mean = int(turns @ chances) / int(chances.sum())
                tested[i] = _Member(mean, int(turns.sum()), genomes[i])

        in_slices(test, len(genomes), 1 + _GAMES_PER_SLICE // len(answers), self.threads)
        return [tested[i] for i in range(len(genomes))]

    def _named(self, genome: Genome) -> Weights:
        return dict(zip(self.board.lexicon.alphabet, genome, strict=True))
