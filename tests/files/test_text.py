import codecs
import gzip
import io

import pytest

from wordsage import FileError, start
from wordsage.files.limits import MAX_FILE_BYTES
from wordsage.files.text import WESTERN, read_text, text_blocks
from wordsage.words.alphabets import code_pages
from wordsage.words.languages import commonest_words

UNICODE = ["utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be"))]


def decode(data, name, limit=MAX_FILE_BYTES, code_page=WESTERN):
    file = io.BufferedReader(io.BytesIO(data), limit + 1)
    return "".join(text_blocks(file, name, limit, [code_page]))


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["señor\nœuvre\n", "слово\nжиття\n", "crane"])
def test_unicode_is_read_with_or_without_a_byte_order_mark(text, encoding):
    assert decode(text.encode(encoding), "f") == text


def test_big_endian_marks():
    assert decode(codecs.BOM_UTF16_BE + "añil".encode("utf-16-be"), "f") == "añil"
    assert decode(codecs.BOM_UTF32_BE + "añil".encode("utf-32-be"), "f") == "añil"


def test_a_code_page_is_the_last_resort_and_is_announced(caplog):
    caplog.set_level("INFO", "wordsage")
    assert decode("señor œuvre".encode("cp1252"), "f") == "señor œuvre"
    assert all(part in caplog.text for part in ("Windows-1252", "save it as UTF-8", "--language"))
    assert decode("слово".encode("cp1251"), "f", code_page="windows-1251") == "слово"


@pytest.mark.parametrize("count", [30, 1000])
@pytest.mark.parametrize("language", ["es", "pt", "fr", "de", "sv", "pl", "cs", "ru", "el", "tr"])
def test_a_list_in_a_code_page_reads_without_its_language(tmp_path, language, count):
    (page,) = code_pages(language)
    words = [w for w in commonest_words(language, 5) if len(w.encode(page, "ignore")) == 5][:count]
    (tmp_path / "list").write_bytes("\r\n".join(words).encode(page))
    assert set(start(answers=tmp_path / "list").candidates) == set(words)


@pytest.mark.parametrize(
    ("data", "language"),
    [
        ("crane\ndueño\n".encode("cp1252") + "aquí\n".encode(), None),
        ("dueño,5\n".encode("cp1252") + "único,7\n".encode(), "es"),
    ],
)
def test_a_list_in_two_encodings_is_refused_and_its_encoding_named(
    tmp_path, caplog, data, language
):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(FileError):
        start(answers=tmp_path / "list", language=language)
    assert "save it as UTF-8" in caplog.text


def test_a_garbled_stray_in_a_long_list_is_named(tmp_path, caplog):
    words = start(lexicon="original").candidates[:200]
    (tmp_path / "list").write_text("\n".join([*words, "seÃ±or"]), encoding="utf-8")
    assert start(answers=tmp_path / "list").candidates == words
    (notice,) = caplog.messages
    assert "'seÃ±or' (line 201): not a word" in notice


@pytest.mark.parametrize(
    "words", ["VÍŠ PÍŠ", "üçü ara iki", "óþýð þáðu sæði", "IRMÃ MAÇÃ", "Ні Ці"]
)
def test_real_words_are_not_taken_for_garbled(tmp_path, words):
    (tmp_path / "list").write_text(words, encoding="utf-8")
    for language in (None, "uk"):
        found = start(answers=tmp_path / "list", language=language).candidates
        assert set(found) == set(words.lower().split())


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "text", ["12+3=15\n#@#@#\n", "“crane”\n", "crane\n" * 50_000 + "señor\n"], ids=len
)
def test_symbols_and_a_late_accent_do_not_mislead(text, encoding):
    assert decode(text.encode(encoding), "f") == text


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\u2028", "\x85"])
def test_every_line_end_becomes_lf(end):
    assert decode(f"a{end}b{end}".encode(), "f") == "a\nb\n"


def test_what_joining_and_pasting_leave_behind_is_dropped():
    assert decode("```csv\na\n\ufeffb\u200b\n```\x1a".encode(), "f") == "\na\nb\n"


def test_gzip_is_opened(tmp_path):
    (tmp_path / "f").write_bytes(gzip.compress(b"crane\r\n"))
    assert read_text(tmp_path / "f") == "crane\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04 workbook", "workbook.*save it as CSV"),
        (b"{\\rtf1 crane}", "rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"crane\n\x1b[31mslate", "line 2 holds binary"),
        ("señor\nañ".encode()[:-1], "line 2 holds damaged UTF-8"),
        ("crane\nslate".encode("utf-16")[:-1], "line 2 holds damaged UTF-16"),
        (gzip.compress(b"crane" * 9)[:-6], "cut short"),
        (b"\x1f\x8b nonsense", "gzip file that is damaged"),
        (gzip.compress(bytes(5000)), "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "f").write_bytes(data)
    with pytest.raises(FileError, match=cause):
        read_text(tmp_path / "f", limit=1000)


def test_what_cannot_be_read(tmp_path):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(MAX_FILE_BYTES + 1)
    for name, cause in {"absent": "no such file", "": "is a folder", "huge": "32 MB"}.items():
        with pytest.raises(FileError, match=cause):
            read_text(tmp_path / name)
