"""Write certificates. `wordsage/checker.py` reads them, and docs/certificates.md has the format."""

import gzip
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from wordsage.errors import JobError
from wordsage.files.atomic import PathLike, write_atomically
from wordsage.game.position import Position
from wordsage.game.tree import Tree

FORMAT, VERSION = "wordsage-certificate", 1
# The bound of a position in which no play is sure to win.
NO_WIN = 0
MAX_BYTES = 2**28


class LayerClaims(NamedTuple):
    """One layer, as the file has it."""

    parents: list[int]
    guesses: list[int]
    marks: list[int]
    bounds: list[int]


class LowerBound(msgspec.Struct):
    """A proof. Each core is a layer, a claim of it, and the ids of the answers that suffice."""

    layers: list[LayerClaims] = []
    cores: list[tuple[int, int, list[int]]] = []


def is_certificate(path: PathLike) -> bool:
    """Whether the file starts as one. A pipe is left unread, for whoever reads it next."""
    with suppress(OSError, EOFError, zlib.error, ValueError):
        if Path(path).is_file():
            with gzip.open(path) as file:
                return FORMAT.encode() in file.read(len(FORMAT) + 16)
    return False


def game_of(position: Position, weights: Sequence[int]) -> dict[str, Any]:
    """The part of a certificate that says which game it is about. Words are as they are marked."""
    lexicon = position.lexicon
    keys = map(lexicon.key, lexicon.guesses)
    return {
        "rules": asdict(position.rules),
        "clues": [[_name(position, word), marks] for word, marks in position.clues],
        "words": [key if isinstance(key, str) else list(key) for key in keys],
        "weights": list(weights),
    }


def write_certificate(
    path: PathLike,
    position: Position,
    weights: Sequence[int],
    *,
    opener: Sequence[str],
    objective: str,
    tree: Tree | None,
    proof: LowerBound,
    sooner: LowerBound | None,
) -> None:
    lexicon = position.lexicon

    def packed(tree: Tree) -> list[object]:
        branches = {marks: packed(branch) for marks, branch in tree.branches.items()}
        return [_name(position, tree.guess), branches]

    document = {
        "format": FORMAT,
        "version": VERSION,
        "source": {"lexicon": lexicon.name, "spelling": lexicon.spelling, "date": lexicon.day},
        "objective": objective,
        "opener": [_name(position, word) for word in opener],
        **game_of(position, weights),
        "tree": tree and packed(tree),
        "proof": proof,
        "sooner": sooner,
    }
    if len(data := msgspec.json.encode(document)) >= MAX_BYTES:
        raise JobError(f"it would unpack to more than the limit of {MAX_BYTES:,} bytes")
    write_atomically(path, gzip.compress(data, 6, mtime=0))


def _name(position: Position, word: str) -> str:
    return "".join(position.lexicon.key(word))
