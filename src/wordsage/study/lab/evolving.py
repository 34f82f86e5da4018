"""Evolve letter weights for `intersections`."""

from __future__ import annotations

import logging
import random
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from statistics import fmean
from typing import Any, NamedTuple, Unpack

import numpy as np

from wordsage.engine.threads import in_slices
from wordsage.game.arguments import whole
from wordsage.game.drawing import table_html
from wordsage.game.errors import InputError, quoted
from wordsage.game.position import Position
from wordsage.storage.atomic import PathLike, check_writable
from wordsage.storage.decoding import file_name
from wordsage.storage.folders import data_folder
from wordsage.storage.weights import Weights, read_population, write_weights
from wordsage.strategies.names import takes_weights
from wordsage.strategies.weights import checked_weights, weights_file
from wordsage.study.lab.breeding import Genome, child, mutant, random_genome
from wordsage.study.options import Options, Progress, prepare

MAX_EPOCHS = 1_000_000
# The least is two parents and a child.
MIN_POPULATION, USUAL_POPULATION, MAX_POPULATION = 3, 30, 10_000
_SECONDS_BETWEEN_SAVES = 2.0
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
class Evolution:
    """The best `weights` found, and how they play. `history` starts with the first population."""

    position: Position
    opener: str | None
    weights: Weights
    mean: float
    total: int
    history: tuple[Epoch, ...]

    def __repr__(self) -> str:
        return f"<Evolution of {self.epochs:,} epochs: mean {self.mean:.4f}>"

    def _repr_html_(self) -> str:
        caption = (
            f"Mean {self.history[0].best:.4f} at first, {self.mean:.4f} at epoch {self.epochs}"
        )
        return table_html(
            caption, list(self.weights), [[f"{w:.2f}" for w in self.weights.values()]]
        )

    @property
    def epochs(self) -> int:
        return len(self.history) - 1


def evolve(
    *,
    epochs: int = 50,
    population: int | None = None,
    cutoff: int | None = None,
    mutation: float = 0.1,
    out: PathLike | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Evolution:
    """Breed letter weights for the fewest mean guesses.

    Each epoch the worst `cutoff` members (default: a third) give way to children of the best. A
    `population` (default: 30) starts at random, or from the `weights` option. `out` is kept up to
    date, Ctrl-C included; given as `weights`, it continues the run as if it had never stopped.
    """
    if not takes_weights(options.get("strategy") or "intersections"):
        raise InputError("only the weights of the strategy 'intersections' can be evolved")
    source = options.pop("weights", None)
    board, strategy = prepare("original", options | {"strategy": "intersections"})
    founders, record = _founders(source, board)
    if population is None:
        population = len(founders) if len(founders) >= MIN_POPULATION else USUAL_POPULATION
    size = whole(population, "the population", MIN_POPULATION, MAX_POPULATION)
    cutoff = max(1, size // 3) if cutoff is None else cutoff
    _check(epochs, size, cutoff, mutation)
    if out is not None:
        check_writable(out)
    farm = _Farm(board, strategy.opening(board), options.get("seed") or 0, options.get("threads"))
    farm.found(founders, size, record)
    saved = time.monotonic()
    try:
        for done in range(1, epochs + 1):
            farm.breed(cutoff, mutation)
            if progress:
                progress(done, epochs)
            if out is not None and time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                farm.save(out)
                saved = time.monotonic()
    except KeyboardInterrupt:
        _rescue(farm, out)
        raise
    if out is not None:
        farm.save(out)
    return farm.result()


class _Farm:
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
            self.history = list(_epochs(record.get("history")))[:-1]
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
        answers, chances = lexicon.letters[lexicon.answer_ids], self.board.weights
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


def _founders(
    source: PathLike | Mapping[str, float] | None, board: Position
) -> tuple[list[Genome], dict[str, Any]]:
    """The genomes that `source` holds, and its record of an earlier run."""
    lexicon = board.lexicon
    if source is None:
        return [], {}
    if isinstance(source, Mapping):
        members, record, name = [dict(source)], dict[str, Any](), "the weights"
    else:
        members, record = read_population(weights_file(source), lexicon.spelling)
        name = file_name(source)
    checked = (checked_weights(member, lexicon, name) for member in members[:MAX_POPULATION])
    return [tuple(w.get(letter, 1.0) for letter in lexicon.alphabet) for w in checked], record


def _epochs(history: Any) -> Iterator[Epoch]:
    for entry in history if isinstance(history, list) else ():
        match entry:
            case [float(best), float(average)]:
                yield Epoch(best, average)


def _check(epochs: int, population: int, cutoff: int, mutation: float) -> None:
    whole(epochs, "the number of epochs", 0, MAX_EPOCHS)
    if not 1 <= whole(cutoff, "the cutoff") <= population - 2:
        raise InputError(
            f"the cutoff must be 1 to {population - 2}, not {quoted(cutoff)}: "
            f"a population of {population} has to keep two parents"
        )
    if not isinstance(mutation, Real) or not 0 <= float(mutation) <= 1:
        raise InputError(f"the chance of mutation must be 0 to 1, not {quoted(mutation)}")


def _rescue(farm: _Farm, out: PathLike | None) -> None:
    if out is None:
        data_folder().mkdir(parents=True, exist_ok=True)
        out = data_folder() / "evolution.json"
    farm.save(out)
    logging.getLogger("wordsage").warning(
        "Stopped after epoch %d, at a mean of %.4f. To go on, evolve with --weights %s",
        len(farm.history) - 1,
        farm.members[0].mean,
        file_name(out),
    )
