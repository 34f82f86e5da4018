"""Remember the search of an empty board, which is the slowest and the most often repeated."""

import contextlib
import hashlib
from collections.abc import Callable

from wordsage.engine.cache import sources_hash
from wordsage.errors import FileError
from wordsage.files.folders import cache_folder
from wordsage.files.trees import unpack_tree, write_tree
from wordsage.game.advice import Advice
from wordsage.game.position import Position
from wordsage.game.tree import Tree

# A smaller list is searched in less time than it takes to read a file of its own.
_MIN_ANSWERS = 100


def remembered(position: Position, question: object, search: Callable[[], Advice]) -> Advice:
    """What `search` answers to this `question`. A cache that fails only costs time."""
    if position.remaining < _MIN_ANSWERS:
        return search()
    name = repr((position.lexicon.fingerprint, position.rules, question, sources_hash("search")))
    path = cache_folder() / "openers" / f"{hashlib.sha256(name.encode()).hexdigest()[:32]}.json"
    with contextlib.suppress(OSError, ValueError):
        tree = unpack_tree(path.read_bytes(), path.name).tree
        if tree.choices and all(choice.guess in position.lexicon for choice in tree.choices):
            return Advice(position, "best", tree.choices, tree.proven)
    advice = search()
    # With no guess to name, there is nothing to keep.
    with contextlib.suppress(FileError, OSError, IndexError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_tree(
            path, Tree(advice.guess, False, {}, advice.alternatives, advice.proven), position
        )
    return advice
