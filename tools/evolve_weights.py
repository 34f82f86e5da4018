"""Evolve the letter weights of the strategy `evolved`: python tools/evolve_weights.py"""

from wordsage.storage.weights import write_weights
from wordsage.strategies.weights import EVOLVED
from wordsage.study.lab.evolving import evolve

RECIPE = {"opener": "slate", "epochs": 400, "population": 600, "cutoff": 200, "seed": 2}


def main() -> None:
    evolution = evolve(lexicon="original", **RECIPE)
    write_weights(EVOLVED, evolution.weights, recipe=RECIPE, total=evolution.total)
    print(evolution)


if __name__ == "__main__":
    main()
