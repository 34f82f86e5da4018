"""Trees in files: our own JSON and Alex Selby's text, and for other programs, CSV and DOT."""

import gzip
import logging
from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass, replace
from typing import Any, Literal, get_args

import msgspec

from wordsage.errors import FileError, InputError, quoted
from wordsage.files.atomic import PathLike, write_atomically
from wordsage.files.documents import parse_json, shaped, versioned
from wordsage.files.limits import MAX_CELLS, MAX_ROWS, check_count
from wordsage.files.text import file_name, read_text
from wordsage.game.advice import Choice
from wordsage.game.marks import Clue
from wordsage.game.notation import parse_clue
from wordsage.game.position import Position
from wordsage.game.rules import Rules
from wordsage.game.spelling import HEBREW_FINALS, Spelling
from wordsage.game.tree import MAX_DEPTH, Tree

# Version 2 has tiles, and matches Hebrew finals. A tree that needs neither is still written as 1.
FORMAT, VERSION = "wordsage-tree", 2

Format = Literal["json", "selby", "csv", "dot"]

_log = logging.getLogger("wordsage")


class _StoredMove(msgspec.Struct, omit_defaults=True):
    """A branch is left unread, and so unchecked, until it is first followed."""

    guess: str
    wins: bool = True
    proven: bool = False
    choices: list[tuple[str, float, float, bool, bool]] = []
    branches: dict[str, Any] = {}


class _Document(msgspec.Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    lexicon: str | None = None
    fingerprint: str | None = None
    spelling: Spelling = Spelling()
    rules: Rules = Rules()
    clues: list[str] = []
    tree: str | _StoredMove


@dataclass(frozen=True)
class StoredTree:
    """A tree, and the game that it was made for as far as its file says."""

    tree: Tree
    lexicon: str | None = None
    fingerprint: str | None = None
    spelling: Spelling | None = None
    rules: Rules | None = None
    clues: tuple[Clue, ...] = ()


def write_tree(
    path: PathLike, tree: Tree, position: Position, format: Format | None = None
) -> None:
    """Save `tree`, which starts at `position`, as JSON unless another `format` is named.

    A name that ends in `.gz` is compressed.
    """
    from wordsage.files.tree_exports import csv_tree, dot_tree

    writers = {"json": _json_tree, "selby": _selby_tree, "csv": csv_tree, "dot": dot_tree}
    data = writers[checked_format(format)](tree, position).encode()
    write_atomically(path, _zipped(data) if str(path).lower().endswith(".gz") else data)


def checked_format(format: Format | None) -> Format:
    if format not in (None, *get_args(Format)):
        formats = ", ".join(get_args(Format))
        raise InputError(f"the tree format {quoted(format)} is none of {formats}")
    return format or "json"


def _selby_tree(tree: Tree, position: Position) -> str:
    """The format has no quotes, so a first word such as `[1]` or `gg1` would be misread."""
    from wordsage.files.selby_trees import text_tree

    text = text_tree(tree, position)
    try:
        parse_tree(text.partition("\n")[0], "")
    except FileError:
        problem = f"Selby's text cannot hold a tree that starts with {quoted(tree.guess)}"
        raise FileError(f"{problem}: write it as json") from None
    return text


def _json_tree(tree: Tree, position: Position) -> str:
    finals = not set("".join(position.lexicon.guesses)).isdisjoint(HEBREW_FINALS)
    document = _Document(
        version=VERSION if finals or position.lexicon.spelling.tiles != "letters" else 1,
        lexicon=position.lexicon.name,
        fingerprint=position.lexicon.fingerprint,
        spelling=position.lexicon.spelling,
        rules=position.rules,
        clues=list(map(str, position.clues)),
        tree=_packed(tree),
    )
    return msgspec.json.encode(document).decode() + "\n"


def read_tree(path: PathLike) -> StoredTree:
    """The tree in a file of JSON, or of Selby's text."""
    return parse_tree(read_text(path), file_name(path))


def parse_tree(text: str, name: str) -> StoredTree:
    if '"wordsage-certificate"' in text[:64]:
        raise FileError(f"{name} is a certificate and no tree. `verify` reads one if it is gzipped")
    check_count(text.count("\n"), MAX_ROWS, "lines", name)
    check_count(text.count(","), MAX_CELLS, "values", name)
    if not text.lstrip().startswith(("{", "[", "//")):
        from wordsage.files.selby_trees import parse_text_tree

        return StoredTree(parse_text_tree(text, name))
    stored = _stored(document := parse_json(text, name), name)
    may_be_hebrew = not text.isascii() or "\\u05" in text
    return _migrated(stored, name) if may_be_hebrew and document["version"] == 1 else stored


def unpack_tree(data: bytes, name: str) -> StoredTree:
    """A tree that no person has touched, such as a book, which spares the forgiving readers."""
    return _stored(msgspec.json.decode(data), name)


def _stored(value: object, name: str) -> StoredTree:
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise FileError(f'{name} is JSON but not a tree: it lacks "format": "{FORMAT}"')
    found = versioned(value, _Document, VERSION, name)
    try:
        clues = tuple(map(parse_clue, found.clues))
    except InputError as error:
        raise FileError(f"{name}: {error}") from None
    tree = _unpacked(found.tree, name, 1)
    return StoredTree(tree, found.lexicon, found.fingerprint, found.spelling, found.rules, clues)


def _migrated(stored: StoredTree, name: str) -> StoredTree:
    from wordsage.files.hebrew_trees import remarked

    tree = remarked(stored.tree, stored.spelling or Spelling(), stored.rules or Rules())
    if tree is None:
        return stored
    if tree is not stored.tree:
        _log.warning(
            "%s was made when Hebrew final letters did not match their ordinary forms. "
            "Its branches were marked again, so it may no longer be the best tree.",
            name,
        )
    # The fingerprint was of the words as they were marked then.
    return replace(stored, tree=tree, fingerprint=None)


def _zipped(data: bytes) -> bytes:
    packed = bytearray(gzip.compress(data, mtime=0))
    # The header's tenth byte names the system, and differs between versions of Python.
    packed[9] = 255
    return bytes(packed)


def _packed(tree: Tree) -> str | _StoredMove:
    """A bare word for a plain leaf."""
    branches = {marks: _packed(tree.branches[marks]) for marks in sorted(tree.branches)}
    node = _StoredMove(
        tree.guess, tree.wins, tree.proven, list(map(astuple, tree.choices)), branches
    )
    return tree.guess if node == _StoredMove(tree.guess) else node


def _unpacked(value: object, name: str, depth: int) -> Tree:
    if isinstance(value, str):
        return Tree(value)
    if depth > MAX_DEPTH:
        raise FileError(f"{name}: the tree is deeper than the limit of {MAX_DEPTH} guesses")
    node = shaped(value, _StoredMove, name)
    choices = tuple(Choice(*choice) for choice in node.choices)
    return Tree(
        node.guess, node.wins, _Branches(node.branches, name, depth + 1), choices, node.proven
    )


class _Branches(Mapping[str, Tree]):
    """Branches that become trees on demand: a book move needs a few nodes out of thousands."""

    def __init__(self, nodes: dict[str, object], name: str, depth: int) -> None:
        self._nodes, self._name, self._depth = nodes, name, depth

    def __getitem__(self, marks: str) -> Tree:
        if not isinstance(node := self._nodes[marks], Tree):
            node = self._nodes[marks] = _unpacked(node, self._name, self._depth)
        return node

    def __iter__(self) -> Iterator[str]:
        return iter(self._nodes)

    def __len__(self) -> int:
        return len(self._nodes)
