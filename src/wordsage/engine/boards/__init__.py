"""Kernels for several boards, and for the opponent that dodges."""
