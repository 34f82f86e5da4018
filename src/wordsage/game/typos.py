"""Guess what a mistyped word was meant to be."""

from collections.abc import Iterator


def one_slip_away(word: str, alphabet: str) -> Iterator[str]:
    """Each spelling one slip from `word`: two letters swapped, or one wrong, extra or missing."""
    for i in range(len(word) - 1):
        yield word[:i] + word[i + 1] + word[i] + word[i + 2 :]
    for i in range(len(word)):
        yield from (word[:i] + letter + word[i + 1 :] for letter in alphabet)
    for i in range(len(word)):
        yield word[:i] + word[i + 1 :]
    for i in range(len(word) + 1):
        yield from (word[:i] + letter + word[i:] for letter in alphabet)
