"""From a file, however it was saved, to its text. Every reader starts here."""

import codecs
import gzip
import io
import logging
import re
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wordsage.errors import FileError, printable
from wordsage.files.atomic import PathLike
from wordsage.files.limits import MAX_FILE_BYTES, check_size

WESTERN = "windows-1252"

_WIDE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
_UNICODE = ["utf-8", "utf-8-sig", *_WIDE]
_BLOCK = 2**22
_OTHER_FORMATS = {
    b"PK\x03\x04": "a workbook, a document or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
}
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
# What pasting and joining files leave behind: marks that nobody can see, and Markdown's fences.
_LEFTOVERS = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060\xad]|^```[a-z]*$", re.MULTILINE)
# No encoding yields a lone surrogate, so one can mark the place of a byte that does not belong.
_NO_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\udfff]")
codecs.register_error("wordsage.mark", lambda error: ("\udfff", error.end))

_log = logging.getLogger("wordsage")


def file_name(path: PathLike) -> str:
    """`path` as messages show it."""
    return printable(str(path))


def read_text(path: PathLike, *, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a file of at most `limit` bytes, which may be gzipped."""
    with opened(path, limit) as file:
        return "".join(text_blocks(file, file_name(path), limit))


def read_bytes(path: PathLike, limit: int) -> bytes:
    """A file's bytes, up to one past the `limit`."""
    with opened(path, limit) as file:
        return file.read(limit + 1)


def read_stdin() -> str:
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
    file: Any = io.BufferedReader(io.BytesIO(data), len(data) + 1)
    return "".join(text_blocks(file, "the input", MAX_FILE_BYTES))


def read_line(limit: int) -> str:
    """The next line of stdin, cut short at `limit` bytes. Raises EOFError when there is none."""
    if sys.stdin is None or not (line := sys.stdin.buffer.readline(limit)):
        raise EOFError
    rest = line
    while rest and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(limit)
    return line.decode(_encoding(line, "that line", [WESTERN]), "replace").strip()


@contextmanager
def opened(path: PathLike, limit: int | None) -> Iterator[io.BufferedReader]:
    """A file, unzipped if need be, in which one can peek past the `limit`."""
    name = file_name(path)
    try:
        if Path(path).is_dir():
            raise FileError(f"{name} is a folder, not a file")
        with Path(path).open("rb") as file:
            plain: Any = gzip.open(file) if file.peek(2).startswith(b"\x1f\x8b") else file  # noqa: SIM115
            yield io.BufferedReader(plain, (limit or _BLOCK) + 1)
    except FileNotFoundError:
        raise FileError(f"cannot read {name}: no such file") from None
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise FileError(f"{name} is a gzip file that is damaged or cut short") from error
    except OSError as error:
        raise FileError(f"cannot read {name}: {error.strerror}") from error


def text_blocks(
    file: io.BufferedReader, name: str, limit: int | None, code_pages: Sequence[str] = (WESTERN,)
) -> Iterator[str]:
    """Tidy text, whose lines end in LF: one block, or with no `limit` many blocks of whole lines.

    In a file of no limit, a byte that does not belong spoils only its own line.
    """
    start = file.peek()
    check_size(len(start) if limit else 0, limit or 0, name)
    for signature, kind in _OTHER_FORMATS.items():
        if start.startswith(signature):
            raise FileError(f"{name} is {kind}: save it as CSV or plain text")
    encoding = _encoding(start, name, code_pages)
    text = io.TextIOWrapper(file, encoding, "wordsage.mark", newline="")
    while block := text.read(limit or _BLOCK) + text.readline(MAX_FILE_BYTES):
        # DOS ends a file with Ctrl-Z.
        block = _LEFTOVERS.sub("", _LINE_END.sub("\n", block.rstrip("\x00\x1a")))
        if limit and (found := _NO_TEXT.search(block)):
            line = block.count("\n", 0, found.start()) + 1
            what = f"damaged {encoding.upper()}" if found[0] == "\udfff" else "binary data"
            raise FileError(f"{name} is not a text file: line {line} holds {what}")
        yield block if limit else _NO_TEXT.sub("\ufffd", block)


def _encoding(data: bytes, name: str, code_pages: Sequence[str]) -> str:
    # chardet, unlike charset_normalizer, never takes a short list of words for other text.
    import chardet

    choices = ["ascii", *_UNICODE, *code_pages]
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=choices, no_match_encoding="utf-8"
    )
    encoding = (found["encoding"] or "utf-8").lower().replace("ascii", "utf-8")
    if encoding not in _UNICODE:
        cure = "If its letters come out wrong, save it as UTF-8, or give a word list's --language"
        _log.warning("%s is not UTF-8, so it was read as %s. %s.", name, encoding.title(), cure)
    return encoding
