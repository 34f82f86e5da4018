"""Simulation and evolution as whole processes.

    python benchmarks/lab.py [PATH_TO_DODDLE]

doddle 1.6.0 needs `numpy<2`, so give it an environment of its own. It takes a minute or more.
"""

import json
import sys

from timing import WORDSAGE, numba_import, run, wall

SIMULATE = [WORDSAGE, "simulate", "--strategy", "entropy", "--json"]
EVOLVE = [WORDSAGE, "evolve", "--epochs=50", "--population=30", "--cutoff=10", "--seed=1", "--json"]


def main(doddle: str | None = None) -> None:
    # These first runs also fill the cache of compiled kernels.
    means = [json.loads(run(command).stdout)["mean"] for command in (SIMULATE, EVOLVE)]
    yardstick = numba_import()
    print(f"import numba: {yardstick:.2f} s")
    jobs = zip(("entropy simulation", "evolution"), (SIMULATE, EVOLVE), means, (5, 8), strict=True)
    for name, command, mean, target in jobs:
        seconds = wall(command)
        ratio = f"{seconds / yardstick:.1f} times the import (target: at most {target})"
        print(f"{name}, mean {mean:.4f}: {seconds:.2f} s, {ratio}")
    if doddle:
        ours = wall([*SIMULATE, "--opener", "salet"])
        theirs = run([doddle, "benchmark", "--guess", "salet", "--solver", "entropy"]).seconds
        ratio = f"{theirs / ours:.0f} times faster (target: at least 30)"
        print(
            f"entropy simulation from salet: {ours:.2f} s against doddle's {theirs:.1f} s, {ratio}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
