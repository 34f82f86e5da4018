"""The game itself: marks, rules, words, positions and trees. No Numba and no I/O."""
