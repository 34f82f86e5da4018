"""Ways to choose a guess, and the one table of their names."""
