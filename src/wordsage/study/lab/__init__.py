"""The strategy lab: simulate, compare, measure openers and evolve weights."""
