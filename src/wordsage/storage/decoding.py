"""From a file, however it was saved, to its text. Every reader starts here."""

import codecs
import logging
import re
import zlib
from pathlib import Path

from wordsage.game.errors import FileError, printable
from wordsage.storage.atomic import PathLike
from wordsage.storage.limits import MAX_FILE_BYTES

WESTERN = "windows-1252"

_log = logging.getLogger("wordsage")

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_GZIP = b"\x1f\x8b"
_OTHER_FORMATS = {
    b"PK\x03\x04": "a workbook (.xlsx), a document or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_FENCE = re.compile(r"^```[a-z]*$", re.MULTILINE)
# Marks that pasting and joining files leave behind, and that nobody can see.
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060\xad]")


def read_text(path: PathLike, *, limit: int = MAX_FILE_BYTES, code_page: str = WESTERN) -> str:
    """The text of a file of at most `limit` bytes, which may be gzipped. See `decode`."""
    name = file_name(path)
    try:
        if Path(path).is_dir():
            raise FileError(f"{name} is a folder, not a file")
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise FileError(f"cannot read {name}: no such file") from None
    except (OSError, ValueError) as error:
        raise FileError(f"cannot read {name}: {getattr(error, 'strerror', error)}") from error
    return decode(data, name, limit=limit, code_page=code_page)


def decode(data: bytes, name: str, *, limit: int = MAX_FILE_BYTES, code_page: str = WESTERN) -> str:
    """UTF-8, UTF-16, UTF-32 or else `code_page`, as text whose lines end in LF.

    `name` stands for the data in messages.
    """
    if data.startswith(_GZIP) and len(data) <= limit:
        data = _unzipped(data, name, limit)
    if len(data) > limit:
        raise FileError(f"{name} is too large: the limit is {limit / 2**20:g} MB")
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise FileError(f"{name} is {kind}: save it as CSV or plain text")
    # DOS ends a file with Ctrl-Z.
    text = _decoded(data, name, code_page).rstrip("\x00\x1a")
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise FileError(f"{name} is not a text file: line {line} holds binary data")
    if not text.isascii() or any(end in text for end in "\r\v\f"):
        text = _INVISIBLE.sub("", _LINE_END.sub("\n", text))
    # Text copied from a chat or a README comes in a Markdown fence.
    return _FENCE.sub("", text) if "```" in text else text


def file_name(path: PathLike) -> str:
    """`path` as messages show it."""
    return printable(str(path))


def _unzipped(data: bytes, name: str, limit: int) -> bytes:
    """At most `limit + 1` bytes, however many the data would swell to."""
    stream = zlib.decompressobj(zlib.MAX_WBITS | 16)
    try:
        plain = stream.decompress(data, limit + 1)
    except zlib.error as error:
        raise FileError(f"{name} is a damaged gzip file") from error
    if len(plain) <= limit and (not stream.eof or stream.unused_data.strip(b"\0")):
        raise FileError(f"{name} is a gzip file that is cut short or has several parts")
    return plain


def _decoded(data: bytes, name: str, code_page: str) -> str:
    marked = (encoding for mark, encoding in _BYTE_ORDER_MARKS.items() if data.startswith(mark))
    encoding = next(marked, None) or _wide_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        if encoding or _mostly_utf8(data):
            kind = (encoding or "utf-8").removesuffix("-sig").upper()
            raise FileError(f"{name}, line {line}: damaged {kind}; save the file again") from None
    return _in_code_page(data, name, code_page)


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32 with no byte order mark, told by the zeros beside ASCII characters."""
    head = data[:4096]
    if b"\0" not in head.rstrip(b"\0"):
        return None
    if not any(head[3::4]) and set(head[2::4]) <= {0, 1, 2}:
        return "utf-32-le"
    if not any(head[0::4]) and set(head[1::4]) <= {0, 1, 2}:
        return "utf-32-be"
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) < len(head) / 32 or min(even, odd) > max(even, odd) / 4:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _mostly_utf8(data: bytes) -> bool:
    """Whether this is UTF-8 with a few bad bytes, which a code page would garble throughout."""
    text = data.decode("utf-8", "replace")
    foreign = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") <= foreign


def _in_code_page(data: bytes, name: str, code_page: str) -> str:
    text = data.decode(code_page, "replace")
    if _CONTROL.search(text.rstrip("\x00\x1a")):
        raise FileError(f"{name} is not a text file: it holds binary data")
    # Western words have few accents. Long runs of them are another alphabet, misread.
    if "\ufffd" in text or (code_page == WESTERN and re.search(r"[^\x00-\x7f\W]{5}", text)):
        raise FileError(f"{name} is neither Unicode nor {code_page.title()}: save it as UTF-8")
    _log.info("%s is not UTF-8, so it was read as %s.", name, code_page.title())
    return text
