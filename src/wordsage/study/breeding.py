"""The genetic algorithm's moves. A genome is a weight for each letter of the alphabet."""

import math
import random
from collections.abc import Sequence

Genome = tuple[float, ...]

# Only the ratios of weights matter, so changes multiply. These are standard deviations of the
# logarithm, tuned on the classic answers: rare, bold mutations beat frequent, timid ones.
_FIRST_SPREAD = 0.3
_MUTATION_SPREAD = 0.5
_DIGITS = 4


def random_genome(letters: int, luck: random.Random) -> Genome:
    return _tidy([luck.lognormvariate(0, _FIRST_SPREAD) for _ in range(letters)])


def child(parents: Sequence[Genome], mutation: float, luck: random.Random) -> Genome:
    """Each letter's weight from one of two `parents`, and then mutated."""
    crossed = [luck.choice(pair) for pair in zip(*luck.sample(parents, 2), strict=True)]
    return mutant(crossed, mutation, luck)


def mutant(genome: Sequence[float], chance: float, luck: random.Random) -> Genome:
    """`genome` with each weight changed at this `chance`."""
    factors = (
        luck.lognormvariate(0, _MUTATION_SPREAD) if luck.random() < chance else 1 for _ in genome
    )
    return _tidy([weight * factor for weight, factor in zip(genome, factors, strict=True)])


def _tidy(weights: list[float]) -> Genome:
    """Scaled to average 1, so that parents are comparable, and rounded, so that files are short."""
    scale = math.fsum(map(abs, weights)) / len(weights) or 1
    return tuple(round(weight / scale, _DIGITS) for weight in weights)
