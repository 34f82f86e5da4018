"""Trees in files: our own JSON, and Alex Selby's text."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, astuple, dataclass
from typing import Any, TypeVar

from wordsage.game.advice import Choice
from wordsage.game.errors import FileError, InputError, quoted
from wordsage.game.marks import Clue
from wordsage.game.notation import parse_clue
from wordsage.game.position import Position
from wordsage.game.rules import Rules
from wordsage.game.spelling import Spelling
from wordsage.game.tree import MAX_DEPTH, Tree
from wordsage.storage.atomic import PathLike, write_atomically
from wordsage.storage.decoding import file_name, read_text
from wordsage.storage.json_rows import parse_json
from wordsage.storage.limits import MAX_CELLS, MAX_ROWS, check_count
from wordsage.storage.text_trees import parse_text_tree

FORMAT, VERSION = "wordsage-tree", 1

_T = TypeVar("_T")


@dataclass(frozen=True)
class StoredTree:
    """A tree, and the game that it was made for as far as its file says."""

    tree: Tree
    lexicon: str | None = None
    fingerprint: str | None = None
    spelling: Spelling | None = None
    rules: Rules | None = None
    clues: tuple[Clue, ...] = ()


def write_tree(path: PathLike, tree: Tree, position: Position) -> None:
    """Save `tree`, which starts at `position`. A name that ends in `.gz` is compressed."""
    document = {
        "format": FORMAT,
        "version": VERSION,
        "lexicon": position.lexicon.name,
        "fingerprint": position.lexicon.fingerprint,
        "spelling": asdict(position.lexicon.spelling),
        "rules": asdict(position.rules),
        "clues": list(map(str, position.clues)),
        "tree": _node_json(tree),
    }
    data = (json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n").encode()
    write_atomically(path, _zipped(data) if str(path).lower().endswith(".gz") else data)


def read_tree(path: PathLike) -> StoredTree:
    """The tree in a file of either format. See `parse_tree`."""
    return parse_tree(read_text(path), file_name(path))


def parse_tree(text: str, name: str) -> StoredTree:
    """A tree from text. A JSON branch is unpacked, and so checked, when it is first followed."""
    check_count(text.count("\n"), MAX_ROWS, "lines", name)
    check_count(text.count(","), MAX_CELLS, "values", name)
    if not text.lstrip().startswith(("{", "[", "//")):
        return StoredTree(parse_text_tree(text, name))
    document = parse_json(text, name)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise FileError(f'{name} is JSON but not a tree: it lacks "format": "{FORMAT}"')
    if (version := _field(document, "version", int, name)) != VERSION:
        raise FileError(
            f"{name} is a tree of version {quoted(version)}, and this wordsage reads "
            f"version {VERSION}: upgrade wordsage"
        )
    return StoredTree(
        _node(document.get("tree"), name, 1),
        _field(document, "lexicon", str, name, "") or None,
        _field(document, "fingerprint", str, name, "") or None,
        _spelling(_field(document, "spelling", dict, name, {}), name),
        *_rules_and_clues(document, name),
    )


def _zipped(data: bytes) -> bytes:
    import gzip

    packed = bytearray(gzip.compress(data, mtime=0))
    # The header's tenth byte names the system, and differs between versions of Python.
    packed[9] = 255
    return bytes(packed)


def _node_json(tree: Tree) -> str | dict[str, Any]:
    """A bare word for a plain leaf. Otherwise an object, less the keys at their default."""
    node: dict[str, Any] = {"guess": tree.guess}
    if not tree.wins:
        node["wins"] = False
    if tree.proven:
        node["proven"] = True
    if tree.choices:
        node["choices"] = [astuple(choice) for choice in tree.choices]
    if tree.branches:
        node["branches"] = {m: _node_json(tree.branches[m]) for m in sorted(tree.branches)}
    return node if len(node) > 1 else tree.guess


def _node(node: object, name: str, depth: int) -> Tree:
    if isinstance(node, str):
        return Tree(node)
    if not isinstance(node, dict):
        raise FileError(f"{name}: a tree must be a word or an object, not {quoted(node)}")
    if depth > MAX_DEPTH:
        raise FileError(f"{name}: the tree is deeper than the limit of {MAX_DEPTH} guesses")
    return Tree(
        _field(node, "guess", str, name),
        _field(node, "wins", bool, name, True),
        _Branches(_field(node, "branches", dict, name, {}), name, depth + 1),
        tuple(_choice(choice, name) for choice in _field(node, "choices", list, name, [])),
        _field(node, "proven", bool, name, False),
    )


class _Branches(Mapping[str, Tree]):
    """Branches that become trees on demand: a book move needs a few nodes out of thousands."""

    def __init__(self, nodes: dict[str, object], name: str, depth: int) -> None:
        self._nodes, self._name, self._depth = nodes, name, depth

    def __getitem__(self, marks: str) -> Tree:
        if not isinstance(node := self._nodes[marks], Tree):
            node = self._nodes[marks] = _node(node, self._name, self._depth)
        return node

    def __iter__(self) -> Iterator[str]:
        return iter(self._nodes)

    def __len__(self) -> int:
        return len(self._nodes)


def _choice(choice: object, name: str) -> Choice:
    match choice:
        case [str(guess), int() | float() as mean, int() | float() as chance, bool(a), bool(b)]:
            return Choice(guess, mean, chance, candidate=a, exact=b)
    shape = "[guess, expected, win chance, candidate, exact]"
    raise FileError(f"{name}: a choice must be {shape}, not {quoted(choice)}")


def _spelling(spelling: dict[str, Any], name: str) -> Spelling:
    language = _field(spelling, "language", str, name, "")
    return Spelling(language or None, _field(spelling, "fold_accents", bool, name, False))


def _rules_and_clues(document: dict[str, Any], name: str) -> tuple[Rules, tuple[Clue, ...]]:
    given = _field(document, "rules", dict, name, {})
    clues = _field(document, "clues", list, name, [])
    try:
        rules = Rules(**{key: given.get(key, usual) for key, usual in asdict(Rules()).items()})
        return rules, tuple(parse_clue(str(clue)) for clue in clues)
    except InputError as error:
        raise FileError(f"{name}: {error}") from None


def _field(
    holder: dict[str, Any], key: str, kind: type[_T], name: str, default: _T | None = None
) -> _T:
    if (value := holder.get(key)) is None:
        value = default
    if type(value) is not kind:
        problem = "is missing" if value is None else f"cannot be {quoted(value)}"
        raise FileError(f'{name}: "{key}" {problem}')
    return value
