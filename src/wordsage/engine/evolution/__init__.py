"""The fitness of letter weights: a whole simulation of `intersections` in one kernel."""
