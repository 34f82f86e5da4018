"""Numba kernels and the exact search: arrays in, arrays out."""
