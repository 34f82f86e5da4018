"""The journal of a long ranking: a header line, then a line for each opener as it is finished."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from wordsage.errors import FileError, quoted
from wordsage.files.atomic import PathLike, write_atomically
from wordsage.files.documents import versioned
from wordsage.files.text import file_name, read_text
from wordsage.game.position import Position

FORMAT, VERSION = "wordsage-journal", 1


class OpenerBound(NamedTuple):
    """An opener's weighted total if `exact`, and otherwise a lower bound on it."""

    guess: str
    cost: int
    exact: bool


class Limits(NamedTuple):
    """What an opener's total can be, short of a search. That of `dominator` is no higher."""

    least: int
    most: int
    dominator: str


class Journal:
    """Opens or starts the journal of a position. `entries` is what earlier runs finished."""

    def __init__(self, path: PathLike, position: Position) -> None:
        self._path, self._name = Path(path), file_name(path)
        header = {
            "format": FORMAT,
            "version": VERSION,
            "lexicon": position.lexicon.name,
            "fingerprint": position.lexicon.fingerprint,
            "rules": asdict(position.rules),
            "clues": list(map(str, position.clues)),
        }
        if lines := _lines_in(path):
            self._check_header(_parsed(lines[0]), header)
        self.entries = self._entries(lines[1:], position)
        # Writing it afresh drops a line that a kill cut short, and undoes an editor's encoding.
        write_atomically(path, json.dumps(header) + "\n" + _lines(self.entries))

    def append(self, entries: Iterable[OpenerBound]) -> None:
        if text := _lines(entries):
            try:
                with self._path.open("ab") as file:
                    file.write(text.encode())
                    file.flush()
                    os.fsync(file.fileno())
            except OSError as error:
                raise FileError(f"cannot write {self._name}: {error.strerror}") from error

    def check(self, limits: Mapping[str, Limits]) -> None:
        """Refuse a total that is impossible, in itself or beside another line."""
        numbered = list(enumerate(self.entries, 2))
        highest = {e.guess: (n, e) for n, e in sorted(numbered, key=lambda line: line[1].cost)}
        totals = [(number, entry) for number, entry in numbered if entry.exact]
        for number, entry in totals:
            least, most, _ = limits[entry.guess]
            if not least <= entry.cost <= most:
                span = f"is {least:,} to {most:,}" if least <= most else "does not exist"
                raise FileError(
                    f"{self._name} is damaged: remove {_named(number, entry)}, "
                    f"since the total of {entry.guess} {span}"
                )
        for number, entry in totals:
            for rival in (entry.guess, limits[entry.guess].dominator):
                if rival in highest and highest[rival][1].cost > entry.cost:
                    raise FileError(
                        f"{self._name} is damaged: {_named(number, entry)} contradicts "
                        f"{_named(*highest[rival])}: remove both"
                    )

    def _check_header(self, found: Any, wanted: dict[str, Any]) -> None:
        if not isinstance(found, dict) or found.get("format") != FORMAT:
            raise FileError(f"{self._name} is not a journal: name a new file for one")
        versioned(found, dict, VERSION, self._name)
        for key, what in (("fingerprint", "word lists"), ("rules", "rules"), ("clues", "clues")):
            if found.get(key) != wanted[key]:
                theirs = json.dumps(found.get("lexicon" if key == "fingerprint" else key))
                theirs = theirs.translate(dict.fromkeys(b'{}[]"')) or "none"
                raise FileError(
                    f"{self._name} is a journal for other {what} ({quoted(theirs, 80)}): "
                    "give the same options, or name a new file"
                )

    def _entries(self, lines: list[str], position: Position) -> list[OpenerBound]:
        entries, legal = [], set(position.legal_guesses)
        for line in lines:
            match _parsed(line):
                case [str(guess), int(cost), bool(exact)] if guess in legal and 0 < cost < 2**63:
                    entries.append(OpenerBound(guess, cost, exact))
                case None if line is lines[-1] and "]" not in line:
                    pass
                case _:
                    raise FileError(f"{self._name} is damaged: remove the line {quoted(line)}")
        return entries


def is_journal_of(path: PathLike, position: Position) -> bool:
    """Whether a journal is for the words of `position`, as one that is yet to start is."""
    header = _parsed(lines[0]) if (lines := _lines_in(path)) else None
    return not isinstance(header, dict) or header.get("fingerprint") == position.lexicon.fingerprint


def _lines_in(path: PathLike) -> list[str]:
    started = (file := Path(path)).exists() and (file.is_dir() or file.stat().st_size > 0)
    return [line for line in read_text(path).split("\n") if line.strip()] if started else []


def _named(number: int, entry: OpenerBound) -> str:
    return f"line {number} ({quoted(json.dumps(entry), 80)})"


def _parsed(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _lines(entries: Iterable[OpenerBound]) -> str:
    return "".join(json.dumps(entry) + "\n" for entry in entries)
