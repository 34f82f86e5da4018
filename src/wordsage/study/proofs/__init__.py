"""Exact optima, and the trees that bear them out."""
